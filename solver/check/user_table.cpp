#include "solver/check/user_table.h"

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>

#include "solver/check/cell.h"
#include "solver/check/row_parser.h"
#include "solver/core/errors.h"
#include "solver/core/input_file.h"
#include "solver/core/integer_parser.h"

namespace fliphop {
namespace {

/// Room for two of the longest numbers, grouped.
constexpr std::size_t kLongestLine = 4 * kMostDigits;

bool holdsWord(std::string_view line) {
    const auto letters = [](char one, char next) { return isLetter(one) && isLetter(next); };
    return std::ranges::adjacent_find(line, letters) != line.end();
}

/// Cuts pieces of text into lines at LF, CRLF or CR, and reads them.
class LineReader {
public:
    explicit LineReader(const std::function<void(const UserRow&)>& take) : m_take(take) {}

    void feed(std::string_view piece) {
        while (!piece.empty()) {
            if (std::exchange(m_afterReturn, false) && piece.front() == '\n') piece.remove_prefix(1);
            const std::size_t end =
                std::ranges::find_if(piece, [](char c) { return c == '\n' || c == '\r'; }) - piece.begin();
            if (m_unfinished.size() + end > kLongestLine)
                refuseLine(m_row.line + 1,
                           Message("it is too long: the limit is %1 bytes", roundNumber(kLongestLine)));
            if (end == piece.size()) break;
            read(m_unfinished.empty() ? piece.substr(0, end) : m_unfinished.append(piece, 0, end));
            m_unfinished.clear();
            m_afterReturn = piece[end] == '\r';
            piece.remove_prefix(end + 1);
        }
        m_unfinished += piece;
    }

    void finish() {
        if (!m_unfinished.empty()) read(m_unfinished);
        refuseAnyDoubt();
        if (m_anyRow) return;
        if (m_row.line == 0)
            throw InputError(Message("the table is empty; it needs rows of n and its value"));
        refuseLine(m_row.line, Message("the table ends with no rows of n and its value, such as \"5 8\""));
    }

private:
    /// A line such as "2024 results", which is a title if a header follows, and else may be a damaged row.
    struct Doubt {
        std::uint64_t line;
        Message cause;
    };

    void refuseAnyDoubt() const {
        if (m_doubt) refuseLine(m_doubt->line, m_doubt->cause);
    }

    void read(std::string_view line) {
        ++m_row.line;
        try {
            if (!m_parser.read(line, m_row.key, m_row.value)) {
                if (m_parser.sawHeader()) m_doubt.reset();
                return;
            }
        } catch (const InputError& error) {
            refuseAnyDoubt();
            if (m_anyRow || m_parser.sawHeader() || !holdsWord(line)) refuseLine(m_row.line, error.message());
            const bool advised = dynamic_cast<const NotARow*>(&error) != nullptr;
            m_doubt = {m_row.line,
                       advised ? error.message()
                               : Message("%1; if the line is a title, put # before it", error.message())};
            return;
        }
        refuseAnyDoubt();
        m_anyRow = true;
        m_take(m_row);
    }

    const std::function<void(const UserRow&)>& m_take;
    RowParser m_parser;
    UserRow m_row;
    std::optional<Doubt> m_doubt;
    std::string m_unfinished;
    bool m_afterReturn = false;
    bool m_anyRow = false;
};

}  // namespace

TextSource fileText(std::string path) {
    return [path = std::move(path)](const ByteSink& sink, const RunContext& context) {
        readPieces(path, std::numeric_limits<std::size_t>::max(), sink, context);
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

void readUserTable(const TextSource& text, const std::function<void(const UserRow&)>& take,
                   const RunContext& context) {
    LineReader reader(take);
    text([&](std::string_view piece) { reader.feed(piece); }, context);
    reader.finish();
}

void refuseLine(std::uint64_t line, const Message& cause) {
    throw InputError(Message("line %1: %2", line, cause));
}

}  // namespace fliphop
