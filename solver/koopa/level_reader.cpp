#include "solver/koopa/level_reader.h"

#include <algorithm>
#include <bit>
#include <filesystem>
#include <utility>

#include "solver/core/errors.h"
#include "solver/core/input_file.h"
#include "solver/core/integer_parser.h"
#include "solver/core/text.h"

namespace fliphop::koopa {
namespace {

/// Room for a comma and a space after each cell, and for the longest number in grouped binary.
constexpr std::size_t kMostRowBytes = 4 * kMostCells;
constexpr std::size_t kMostNumberBytes = 5 * kMostDigits;

void requireWithin(std::int64_t cells, std::int64_t mostCells) {
    if (cells > mostCells)
        throw InputError(Message("the level is too long: the limit is %1 cells", roundNumber(mostCells)));
}

/// Tells one level wrapped over several lines from a list of levels.
class Wrapping {
public:
    std::int64_t line() const { return m_line; }

    /// `continued` says that the line ended in a backslash.
    void endLine(std::int64_t width, bool continued) {
        constexpr std::int64_t kNarrowest = 40;
        if (width > 0) {
            if (m_width == 0)
                m_width = width;
            else if (!m_continued && (!m_full || width > m_width))
                throw InputError(
                    Message("line %1 seems to start a second level: give one level, on one line "
                            "or wrapped in equal lines of %2 or more digits",
                            m_line, kNarrowest));
            m_continued = continued;
        }
        m_full = width == m_width && width >= kNarrowest;
        ++m_line;
    }

private:
    std::int64_t m_line = 1;
    std::int64_t m_width = 0;  ///< Of the first line that is not blank.
    bool m_full = false;       ///< The last line was as wide as the first.
    bool m_continued = false;
};

/// Packs a row that arrives in pieces, cut anywhere.
class RowReader {
public:
    RowReader(std::int64_t mostCells, std::uintmax_t expectedBytes) : m_mostCells(mostCells) {
        m_words.reserve(std::min<std::uintmax_t>(expectedBytes, mostCells) / kWordCells + 2 * kBlockWords);
    }

    void read(std::string_view text) {
        m_words.resize((m_cells + text.size()) / kWordCells + 2);
        while (!text.empty()) {
            std::size_t taken = 1;
            if (m_character.empty() && (text[0] == '0' || text[0] == '1')) {
                taken = packCells(text, m_words.data(), m_cells);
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
        return {std::move(m_words), m_cells};
    }

private:
    void skip(char byte) {
        if (std::exchange(m_afterReturn, byte == '\r') && byte == '\n') return;
        if (m_character.empty() && (byte == '\r' || byte == '\n')) {
            m_wrapping.endLine(m_cells - m_lineStart, std::exchange(m_continued, false));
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
        m_character.clear();
    }

    [[noreturn]] void refuse(bool printable) const {
        const std::int64_t cell = m_cells - m_lineStart + 1;
        const std::int64_t line = m_wrapping.line();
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
    std::vector<std::uint64_t> m_words;
    std::int64_t m_cells = 0;
    std::int64_t m_lineStart = 0;
    std::string m_character;  ///< The bytes so far of a character that is not a cell.
    bool m_continued = false;
    bool m_afterReturn = false;
    Wrapping m_wrapping;
};

std::string unwrapped(std::string_view text) {
    std::string joined;
    Wrapping wrapping;
    while (!text.empty()) {
        std::string_view line = trimmed(takeLine(text));
        const bool continued = line.ends_with('\\');
        line.remove_suffix(continued ? 1 : 0);
        // The parser refuses a title for what it is, before the level below it can pass for a second one.
        if (joined.empty() && !line.empty() && !isDigit(line.front())) parseInteger(line);
        wrapping.endLine(line.size(), continued);
        joined += line;
    }
    return joined;
}

}  // namespace

Level parseLevel(std::string_view text, Notation notation, std::int64_t mostCells) {
    if (notation == Notation::Row) {
        RowReader reader(mostCells, text.size());
        reader.read(text);
        return reader.finish(Message("a row of 0 and 1 is needed here"));
    }
    requireText(text);
    Level level(parseInteger(unwrapped(text)));
    requireWithin(level.cells(), mostCells);
    return level;
}

Level readLevel(const std::string& path, Notation notation, const RunContext& context,
                std::int64_t mostCells) {
    const Message emptyFile("the file is empty, but a level is needed");
    if (notation == Notation::Number) {
        const std::string text = readFile(path, kMostNumberBytes, context);
        if (trimmed(text).empty()) throw InputError(emptyFile);
        return parseLevel(text, notation, mostCells);
    }
    std::error_code sizeUnknown;
    const std::uintmax_t bytes = std::filesystem::file_size(path, sizeUnknown);
    RowReader reader(mostCells, sizeUnknown ? 0 : bytes);
    readPieces(
        path, kMostRowBytes, [&](std::string_view piece) { reader.read(piece); }, context);
    return reader.finish(emptyFile);
}

}  // namespace fliphop::koopa
