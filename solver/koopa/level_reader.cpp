#include "solver/koopa/level_reader.h"

#include <algorithm>
#include <bit>
#include <cctype>
#include <filesystem>
#include <utility>

#include "solver/core/errors.h"
#include "solver/core/integer_parser.h"
#include "solver/core/text.h"
#include "solver/core/text_source.h"

namespace fliphop::koopa {
namespace {

/// Room for a comma and a space after each cell, and for the longest number in grouped binary.
constexpr std::size_t kMostRowBytes = 4 * kMostCells;
constexpr std::size_t kMostNumberBytes = 5 * kMostDigits;

void requireWithin(std::int64_t cells, std::int64_t mostCells) {
    if (cells > mostCells)
        throw InputError(Message("the level is too long: the limit is %1 cells", roundNumber(mostCells)));
}

[[noreturn]] void refuseSecondLevel(std::int64_t line) {
    throw InputError(
        Message("line %1 seems to start a second level: give one level, and end each line that it goes on "
                "from with a backslash",
                line));
}

[[noreturn]] void refuseSecondWord(std::string_view word) {
    throw InputError(
        Message("%1 may be a second level or an answer: a file holds one level, so group its digits with _",
                inQuotes(word)));
}

/// Packs a row that arrives in pieces, cut anywhere.
class RowReader {
public:
    /// In a file, blanks and commas may only stand between all of three or more cells.
    RowReader(std::int64_t mostCells, std::uintmax_t expectedBytes, bool file)
        : m_mostCells(mostCells), m_file(file) {
        m_words.reserve(std::min<std::uintmax_t>(expectedBytes, mostCells) / kWordCells + 2 * kBlockWords);
    }

    void read(std::string_view text) {
        m_words.resize((m_cells + text.size()) / kWordCells + 2);
        while (!text.empty()) {
            std::size_t taken = 1;
            if (m_character.empty() && (text[0] == '0' || text[0] == '1')) {
                if (m_ended) refuseSecondLevel(m_line);
                taken = packCells(text, m_words.data(), m_cells);
                if (m_file) countWords(text.substr(0, taken));
                m_cells += taken;
                m_afterReturn = false;
                m_continued = false;
            } else {
                skip(text[0]);
            }
            text.remove_prefix(taken);
        }
        requireWithin(m_cells, m_mostCells);
    }

    Level finish(const Message& whenEmpty) {
        read("\n");
        if (m_cells == 0) throw InputError(whenEmpty);
        if (m_parts != 0 && (m_parts + 1 != m_cells || m_cells == 2)) refuseSecondWord(m_secondWord);
        return {std::move(m_words), m_cells};
    }

private:
    void countWords(std::string_view cells) {
        constexpr std::size_t kQuoted = 100;
        m_parts += std::exchange(m_parted, false) && m_cells != 0 ? 1 : 0;
        if (m_parts == 1 && m_secondWord.size() < kQuoted) m_secondWord += cells.substr(0, kQuoted);
    }

    void skip(char byte) {
        if (std::exchange(m_afterReturn, byte == '\r') && byte == '\n') return;
        if (m_character.empty() && (byte == '\r' || byte == '\n')) {
            m_ended = m_ended || (!std::exchange(m_continued, false) && m_cells != 0);
            ++m_line;
            m_lineStart = m_cells;
            return;
        }
        m_character += byte;
        // The leading ones of a UTF-8 character's first byte count its bytes.
        const std::size_t bytes = std::countl_one(static_cast<unsigned char>(m_character[0]));
        const bool ascii = (byte & 0x80) == 0;
        if (m_character.size() < bytes && bytes <= 4 && !ascii) return;
        if (m_character == "\\")
            m_continued = true;
        else if (m_character != "," && m_character != "_" && leadingBlank(m_character) == 0)
            refuse(bytes == 0 ? byte >= ' ' : bytes == m_character.size() && bytes > 1 && !ascii);
        m_parted = m_parted || (m_character != "_" && !m_continued);
        m_character.clear();
    }

    [[noreturn]] void refuse(bool printable) const {
        const std::int64_t cell = m_cells - m_lineStart + 1;
        const std::int64_t line = m_line;
        if (!printable)
            throw InputError(
                line > 1 ? Message("a row holds only 0 and 1, but on line %1 cell %2 is not UTF-8 text", line,
                                   cell)
                         : Message("a row holds only 0 and 1, but cell %1 is not UTF-8 text", cell));
        throw InputError(
            line > 1 ? Message("a row holds only 0 and 1, but on line %1 cell %2 is %3", line, cell,
                               inQuotes(m_character))
                     : Message("a row holds only 0 and 1, but cell %1 is %2", cell, inQuotes(m_character)));
    }

    std::int64_t m_mostCells;
    bool m_file;
    std::vector<std::uint64_t> m_words;
    std::int64_t m_cells = 0;
    std::int64_t m_lineStart = 0;
    std::string m_character;  ///< The bytes so far of a character that is not a cell.
    bool m_continued = false;
    bool m_afterReturn = false;
    std::int64_t m_line = 1;
    bool m_ended = false;   ///< A line of the level has ended with no backslash.
    bool m_parted = false;  ///< A blank or a comma has come since the last cell.
    std::int64_t m_parts = 0;
    std::string m_secondWord;
};

std::string unwrapped(std::string_view text) {
    requireText(text);
    std::string joined;
    bool ended = false;
    for (std::int64_t number = 1; !text.empty(); ++number) {
        std::string_view line = trimmed(takeLine(text));
        if (ended && !line.empty()) refuseSecondLevel(number);
        const bool continued = line.ends_with('\\');
        line.remove_suffix(continued ? 1 : 0);
        // The parser refuses a title for what it is, before the level below it can pass for a second one.
        if (joined.empty() && !line.empty() && !isDigit(line.front())) parseInteger(line);
        joined += line;
        ended = !continued && !joined.empty();
    }
    return joined;
}

/// Spaces and commas are sure to group digits only if some group starts with a 0, which no number does.
void requireOneNumber(std::string_view text) {
    std::string_view second;
    for (std::size_t gap = text.find_first_of(" ,\t"); gap != kNowhere;
         gap = text.find_first_of(" ,\t", gap + 1)) {
        const std::string_view rest = text.substr(gap + 1);
        if (rest.size() >= 3 && rest[0] == '0' && isDigit(rest[1]) && !text.starts_with('0')) return;
        const bool afterSign = gap != 0 && (text[gap - 1] == '^' || text[gap - 1] == '*');
        if (second.empty() && !rest.empty() && std::isxdigit(static_cast<unsigned char>(rest[0])) != 0 &&
            !afterSign)
            second = rest.substr(0, rest.find_first_of(" ,\t"));
    }
    if (!second.empty()) refuseSecondWord(second);
}

Level levelOf(const Integer& number, std::int64_t mostCells) {
    Level level(number);
    requireWithin(level.cells(), mostCells);
    return level;
}

}  // namespace

Level parseLevel(std::string_view text, Notation notation, std::int64_t mostCells) {
    if (notation == Notation::Row) {
        RowReader reader(mostCells, text.size(), false);
        reader.read(text);
        return reader.finish(Message("a row of 0 and 1 is needed here"));
    }
    return levelOf(parseInteger(unwrapped(text)), mostCells);
}

Level readLevel(const std::string& path, Notation notation, const RunContext& context,
                std::int64_t mostCells) {
    const auto emptyFile = Message("the file is empty, but a level is needed");
    if (notation == Notation::Number) {
        std::string text;
        fileText(path, kMostNumberBytes)([&](std::string_view piece) { text += piece; }, context);
        if (trimmed(text).empty()) throw InputError(emptyFile);
        const std::string number = unwrapped(text);
        requireOneNumber(number);
        return levelOf(parseWritten(number), mostCells);
    }
    std::error_code sizeUnknown;
    const std::uintmax_t bytes = std::filesystem::file_size(path, sizeUnknown);
    RowReader reader(mostCells, sizeUnknown ? 0 : bytes, true);
    fileText(path, kMostRowBytes)([&](std::string_view piece) { reader.read(piece); }, context);
    return reader.finish(emptyFile);
}

}  // namespace fliphop::koopa
