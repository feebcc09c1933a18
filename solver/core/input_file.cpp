#include "solver/core/input_file.h"

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>
#include <vector>

#include "solver/core/errors.h"
#include "solver/core/integer.h"

namespace fliphop {

void readPieces(const std::string& path, std::size_t mostBytes,
                const std::function<void(std::string_view)>& take, const RunContext& context) {
    const bool standardInput = path == "-";
    const auto refuse = [&](const Message& cause) {
        throw InputError(standardInput ? Message("cannot read standard input: %1", cause)
                                       : Message("cannot read %1: %2", path, cause));
    };
    const auto requireSmall = [&](std::uintmax_t bytes) {
        if (bytes > mostBytes)
            refuse(Message("it is too large: the limit is %1 bytes", roundNumber(mostBytes)));
    };

    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> opened(
        standardInput ? nullptr : std::fopen(path.c_str(), "rb"), std::fclose);
    std::FILE* file = standardInput ? stdin : opened.get();
    if (file == nullptr) refuse(Message::plain(std::generic_category().message(errno)));
    std::error_code sizeUnknown;
    const std::uintmax_t size = std::filesystem::file_size(standardInput ? "/dev/stdin" : path, sizeUnknown);
    if (!sizeUnknown) requireSmall(size);

    std::vector<char> piece(std::size_t{1} << 17);
    std::size_t total = 0;
    while (const std::size_t count = std::fread(piece.data(), 1, piece.size(), file)) {
        requireSmall(total += count);
        context.advance(sizeUnknown || size < total ? 0 : static_cast<double>(total) / size);
        take({piece.data(), count});
    }
    if (std::ferror(file) != 0) refuse(Message::plain(std::generic_category().message(errno)));
}

std::string readFile(const std::string& path, std::size_t mostBytes, const RunContext& context) {
    std::string bytes;
    readPieces(
        path, mostBytes, [&](std::string_view piece) { bytes += piece; }, context);
    return bytes;
}

}  // namespace fliphop
