#include "solver/core/text_source.h"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <optional>
#include <system_error>
#include <utility>

#include "solver/core/input_file.h"
#include "solver/core/integer_parser.h"

namespace fliphop {
namespace {

class Utf16Decoder {
public:
    Utf16Decoder() : m_converter(iconv_open("UTF-8", "UTF-16")) {
        if (reinterpret_cast<std::intptr_t>(m_converter) == -1)
            throw std::system_error(errno, std::generic_category(), "cannot read UTF-16");
    }
    ~Utf16Decoder() { iconv_close(m_converter); }
    Utf16Decoder(const Utf16Decoder&) = delete;
    Utf16Decoder& operator=(const Utf16Decoder&) = delete;

    std::string_view decode(std::string_view piece) {
        m_pending += piece;
        m_text.resize(2 * m_pending.size());
        char* in = m_pending.data();
        char* out = m_text.data();
        std::size_t inLeft = m_pending.size();
        std::size_t outLeft = m_text.size();
        // A character that is cut between two pieces waits for the next.
        if (iconv(m_converter, &in, &inLeft, &out, &outLeft) == static_cast<std::size_t>(-1) &&
            errno != EINVAL)
            refuse();
        m_pending.erase(0, m_pending.size() - inLeft);
        return {m_text.data(), out};
    }

    void finish() const {
        if (!m_pending.empty()) refuse();
    }

private:
    [[noreturn]] static void refuse() {
        throw InputError(Message("the file starts as UTF-16 text, but is damaged"));
    }

    iconv_t m_converter;
    std::string m_pending;
    std::string m_text;
};

}  // namespace

TextSource fileText(std::string path, std::size_t mostBytes) {
    return [path = std::move(path), mostBytes](const ByteSink& sink, const RunContext& context) {
        std::optional<Utf16Decoder> decoder;
        bool first = true;
        readPieces(
            path, mostBytes,
            [&](std::string_view piece) {
                if (std::exchange(first, false) &&
                    (piece.starts_with("\xFF\xFE") || piece.starts_with("\xFE\xFF")))
                    decoder.emplace();
                sink(decoder ? decoder->decode(piece) : piece);
            },
            context);
        if (decoder) decoder->finish();
    };
}

TextSource givenText(std::string text) {
    return [text = std::move(text)](const ByteSink& sink, const RunContext& context) {
        constexpr std::size_t kPiece = 1 << 16;
        for (std::size_t at = 0; at < text.size(); at += kPiece) {
            context.advance(static_cast<double>(at) / text.size());
            sink(std::string_view(text).substr(at, kPiece));
        }
    };
}

void LineCutter::feed(std::string_view piece) {
    // Room for two of the longest numbers, grouped.
    constexpr std::size_t kLongestLine = 4 * kMostDigits;
    std::size_t nextFeed = piece.find('\n');
    std::size_t nextReturn = piece.find('\r');
    for (std::size_t start = 0; start < piece.size();) {
        if (std::exchange(m_afterReturn, false) && piece[start] == '\n') ++start;
        if (nextFeed < start) nextFeed = piece.find('\n', start);
        if (nextReturn < start) nextReturn = piece.find('\r', start);
        const std::size_t end = std::min({nextFeed, nextReturn, piece.size()});
        const std::string_view part = piece.substr(start, end - start);
        if (m_unfinished.size() + part.size() > kLongestLine)
            refuseLine(m_lines + 1,
                       Message("it is too long: the limit is %1 bytes", roundNumber(kLongestLine)));
        if (end == piece.size()) {
            m_unfinished += part;
            return;
        }
        m_take(++m_lines, m_unfinished.empty() ? part : m_unfinished.append(part));
        m_unfinished.clear();
        m_afterReturn = piece[end] == '\r';
        start = end + 1;
    }
}

void LineCutter::finish() {
    if (!m_unfinished.empty()) m_take(++m_lines, std::exchange(m_unfinished, {}));
}

void refuseLine(std::uint64_t line, const Message& cause, const std::string& parameter) {
    throw InputError(Message("line %1: %2", line, cause), parameter);
}

}  // namespace fliphop
