#include "solver/core/input_file.h"

#include <system_error>
#include <vector>

#include "solver/core/errors.h"
#include "solver/core/integer.h"
#include "solver/platform/platform.h"

namespace fliphop {
namespace {

/// Falls short only at the end, or after a stop.
std::size_t fill(std::span<char> piece, const platform::Input& input, const RunContext& context) {
    std::size_t filled = 0;
    for (std::size_t count = 1; count != 0 && filled < piece.size(); filled += count)
        count = input.read(piece.subspan(filled), context.stopToken());
    return filled;
}

}  // namespace

void readPieces(const std::string& path, std::size_t mostBytes,
                const std::function<void(std::string_view)>& take, const RunContext& context) {
    const auto cannotRead = [&](const Message& cause) {
        return InputError(path == "-" ? Message("cannot read standard input: %1", cause)
                                      : Message("cannot read %1: %2", path, cause));
    };
    const auto requireSmall = [&](std::uintmax_t bytes) {
        if (bytes > mostBytes)
            throw cannotRead(Message("it is too large: the limit is %1 bytes", roundNumber(mostBytes)));
    };
    const auto orRefuse = [&](const auto& call) {
        try {
            return call();
        } catch (const std::system_error& error) {
            throw cannotRead(systemCause(error.code().message()));
        }
    };

    const platform::Input input = orRefuse([&] { return platform::Input(path); });
    const std::uint64_t size = input.size().value_or(0);
    requireSmall(size);
    std::vector<char> piece(std::size_t{1} << 17);
    for (std::size_t total = 0, filled = piece.size(); filled == piece.size();) {
        filled = orRefuse([&] { return fill(piece, input, context); });
        requireSmall(total += filled);
        context.advance(size < total || size == 0 ? 0 : static_cast<double>(total) / size);
        if (filled != 0) take({piece.data(), filled});
    }
}

std::string readFile(const std::string& path, std::size_t mostBytes, const RunContext& context) {
    std::string bytes;
    readPieces(path, mostBytes, [&](std::string_view piece) { bytes += piece; }, context);
    return bytes;
}

}  // namespace fliphop
