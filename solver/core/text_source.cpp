#include "solver/core/text_source.h"

#include <boost/locale/utf.hpp>

#include <iterator>
#include <optional>
#include <utility>

#include "solver/core/input_file.h"
#include "solver/core/integer_parser.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

class Utf16Decoder {
public:
    explicit Utf16Decoder(bool bigEndian) : m_lowByte(bigEndian ? 1 : 0) {}

    /// Only a file's last piece can be of odd length.
    std::string_view decode(std::string_view piece) {
        namespace utf = boost::locale::utf;
        if (piece.size() % 2 != 0) refuse();
        for (std::size_t at = 0; at < piece.size(); at += 2)
            m_pending += static_cast<char16_t>(static_cast<std::uint8_t>(piece[at + m_lowByte]) |
                                               static_cast<std::uint8_t>(piece[at + 1 - m_lowByte]) << 8);
        m_text.clear();
        auto done = m_pending.begin();
        for (auto at = done; at != m_pending.end(); done = at) {
            const utf::code_point code = utf::utf_traits<char16_t>::decode(at, m_pending.end());
            if (code == utf::illegal) refuse();
            // A character that is cut between two pieces waits for the next.
            if (code == utf::incomplete) break;
            utf::utf_traits<char>::encode(code, std::back_inserter(m_text));
        }
        m_pending.erase(m_pending.begin(), done);
        return m_text;
    }

    void finish() const {
        if (!m_pending.empty()) refuse();
    }

private:
    [[noreturn]] static void refuse() {
        throw InputError(Message("the file starts as UTF-16 text, but is damaged"));
    }

    std::size_t m_lowByte;
    std::u16string m_pending;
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
                    (piece.starts_with("\xFF\xFE") || piece.starts_with("\xFE\xFF"))) {
                    decoder.emplace(piece[0] == '\xFE');
                    piece.remove_prefix(2);
                }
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
    if (!piece.empty() && std::exchange(m_afterReturn, false) && piece[0] == '\n') piece.remove_prefix(1);
    while (!piece.empty()) {
        const std::string_view rest = piece;
        const std::string_view part = takeLine(piece);
        if (m_unfinished.size() + part.size() > kLongestLine)
            refuseLine(m_lines + 1,
                       Message("it is too long: the limit is %1 bytes", roundNumber(kLongestLine)));
        if (part.size() == rest.size()) {
            m_unfinished += part;
            return;
        }
        m_take(++m_lines, m_unfinished.empty() ? part : m_unfinished.append(part));
        m_unfinished.clear();
        m_afterReturn = piece.empty() && rest.ends_with('\r');
    }
}

void LineCutter::finish() {
    if (!m_unfinished.empty()) m_take(++m_lines, std::exchange(m_unfinished, {}));
}

void refuseLine(std::uint64_t line, const Message& cause, const std::string& parameter) {
    throw InputError(Message("line %1: %2", line, cause), parameter);
}

}  // namespace fliphop
