#include "solver/check/row_parser.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <vector>

#include "solver/check/cell.h"
#include "solver/core/errors.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

using Cells = std::vector<std::string_view>;

constexpr auto kNowhere = std::string_view::npos;
constexpr std::size_t kMostHeadings = 100;
/// Spreadsheets may save as many as this, all but two of them empty.
constexpr std::size_t kMostColumns = 16384;

/// Those that cannot be part of a number come first.
constexpr std::array<std::string_view, 11> kSeparators = {"\t", ";", "|", "=>", "->",    "→",
                                                          "=",  ":", ",", " ",  "\u00A0"};

/// Separators between double quotes are text, and a run of spaces is one separator.
Cells allCellsOf(std::string_view line, std::string_view separator) {
    Cells cells;
    bool quoted = false;
    for (std::size_t start = 0, at = 0; at <= line.size(); ++at) {
        if (at < line.size()) {
            quoted ^= line[at] == '"';
            if (quoted || line[at] != separator.front() || !line.substr(at).starts_with(separator)) continue;
        }
        if (at > start || separator != " ") cells.push_back(trimmed(line.substr(start, at - start)));
        if (cells.size() > kMostColumns)
            throw InputError(Message("it has more than %1 columns", kMostColumns));
        start = at + separator.size();
        at = start - 1;
    }
    return cells;
}

/// Those that are not empty.
Cells cellsOf(std::string_view line, std::string_view separator) {
    Cells cells = allCellsOf(line, separator);
    std::erase_if(cells, [](std::string_view cell) { return unquoted(cell).empty(); });
    return cells;
}

/// The separator that a line seems to use, or the last one when it has none.
std::string_view likelySeparator(std::string_view line) {
    return *std::find_if(kSeparators.begin(), kSeparators.end() - 1,
                         [&](std::string_view separator) { return cellsOf(line, separator).size() > 1; });
}

template <class Read>
bool accepts(Read read, std::string_view cell) {
    try {
        read(cell);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

/// Rules such as `|---|---|`, and rows of empty cells, say nothing.
bool saysSomething(std::string_view line) {
    return std::ranges::any_of(
        line, [](char c) { return isDigit(c) || (isLetter(c) && c != '_') || (c & 0x80) != 0; });
}

/// A spreadsheet's #REF! or #N/A starts like a comment, but stands where n should.
bool startsWithCellError(std::string_view line) {
    return std::ranges::any_of(std::array{"#N/A", "#REF!", "#VALUE!", "#NUM!", "#DIV/0!", "#NAME?"},
                               [&](std::string_view error) { return line.starts_with(error); });
}

/// Without its comment, and without the brackets of a list's item: `(5, 8),`.
std::string_view contentOf(std::string_view line) {
    line = trimmed(line);
    if (startsWithCellError(line)) return line;
    line = trimmed(line.substr(0, std::min(line.find('#'), line.find("//"))));
    const std::string_view item = line.substr(0, line.size() - (line.ends_with(',') ? 1 : 0));
    const bool bracketed =
        item.size() >= 2 && item.find_first_of("([{") == 0 && item.find_first_of(")]}") == item.size() - 1;
    return bracketed ? item.substr(1, item.size() - 2) : line;
}

bool namesKey(std::string_view cell) {
    const std::string name = lowerCase(unquoted(cell));
    return name == "n" || name == "level";
}

bool namesValue(std::string_view cell) {
    const std::string name = lowerCase(unquoted(cell));
    return name.ends_with("(n)") || name == "value" || name == "distance" || name == "w" || name == "m";
}

/// A row with other text on its line: `n=5 value=8 (slow)`, or the `rows = [(5, 8),` that opens a list.
bool holdsRow(std::string_view line) {
    const std::size_t label = line.find('=');
    if (label != kNowhere && namesKey(line.substr(0, label)) && line.find('=', label + 1) != kNowhere)
        return true;
    const std::size_t open = line.find_last_of("([{");
    if (open == kNowhere || !line.ends_with(',')) return false;
    const Cells item = cellsOf(contentOf(line.substr(open)), ",");
    return item.size() == 2 && accepts(readKeyCell, item[0]);
}

/// Whether a line above the first row is a title or a header. Whatever could be a damaged row is not.
bool isHeading(std::string_view line) {
    const std::string_view lead = line.substr(0, std::ranges::find_if(line, isDigit) - line.begin());
    if (lead.size() == line.size()) return true;
    const bool startsWithCall = (lead.ends_with('(') || lead.ends_with('[')) && lead.find(' ') == kNowhere;
    if (!saysSomething(lead) || startsWithCall || holdsRow(line)) return false;
    return std::ranges::none_of(kSeparators, [&](std::string_view separator) {
        const Cells cells = cellsOf(line, separator);
        if (cells.size() != 2) return false;
        // "Problem 459" and "Rows: 60" are titles, where "l 1" and "one,1" are rows with a slip.
        const bool prose = (separator == " " || separator == ":" || separator == "=") &&
                           cells[0].size() > 2 && std::ranges::none_of(cells[0], isDigit);
        return accepts(readKeyCell, cells[0]) || (!prose && accepts(readValueCell, cells[1]));
    });
}

bool readAs(std::string_view line, std::string_view separator, Integer& key, Integer& value) {
    const Cells cells = cellsOf(line, separator);
    const auto readBoth = [&](std::string_view) {
        key = readKeyCell(cells[0]);
        value = readValueCell(cells[1]);
    };
    return cells.size() == 2 && accepts(readBoth, line);
}

/// Two bare numbers with one separator between them, which is what nearly every line of a long table is.
bool readPlain(std::string_view line, char separator, Integer& first, Integer& second) {
    const char* const end = line.data() + line.size();
    std::uint64_t left = 0;
    std::uint64_t right = 0;
    const auto middle = std::from_chars(line.data(), end, left);
    if (middle.ec != std::errc() || middle.ptr == end || *middle.ptr != separator) return false;
    const auto last = std::from_chars(middle.ptr + 1, end, right);
    if (last.ec != std::errc() || last.ptr != end) return false;
    first = left;
    second = right;
    return true;
}

}  // namespace

bool RowParser::read(std::string_view line, Integer& key, Integer& value) {
    if (m_separator.size() == 1 && readPlain(line, m_separator.front(), key, value)) return true;
    requireText(line);
    const std::string_view content = contentOf(line);
    if (!saysSomething(content) || m_headings.contains(content)) return false;
    if (readNamed(content, key, value) || readSeparated(content, key, value)) return true;
    if (!m_separator.empty() || !isHeading(content)) refuse(content);
    noteHeading(content);
    return false;
}

bool RowParser::readSeparated(std::string_view line, Integer& key, Integer& value) {
    if (!m_separator.empty()) {
        if (readAs(line, m_separator, key, value)) return true;
        // Among rows with tabs, "12 345" is more likely an n whose value is missing than a row with a space.
        if (const Cells cells = cellsOf(line, m_separator);
            cells.size() == 1 && accepts(readKeyCell, cells[0]))
            return false;
    }
    const auto* separator = std::ranges::find_if(
        kSeparators, [&](std::string_view candidate) { return readAs(line, candidate, key, value); });
    if (separator == kSeparators.end()) return false;
    if (Integer otherKey, otherValue;
        *separator == "," && readAs(line, " ", otherKey, otherValue) && otherKey != key)
        throw InputError(Message("%1 is ambiguous: n may be %2 or %3; leave out the grouping of digits",
                                 inQuotes(line), key.get_str(), otherKey.get_str()));
    m_separator = *separator;
    return true;
}

bool RowParser::readNamed(std::string_view line, Integer& key, Integer& value) {
    if (!m_columns || !m_separator.empty()) return false;
    const Cells cells = allCellsOf(line, m_columns->separator);
    if (!m_columns->inUse &&
        (cells.size() != m_columns->count || !accepts(readKeyCell, cells[m_columns->key])))
        return false;
    if (cells.size() != m_columns->count)
        throw InputError(Message::counted("%2 has %1 column, but the header has %3",
                                          "%2 has %1 columns, but the header has %3", cells.size(),
                                          inQuotes(line), m_columns->count));
    m_columns->inUse = true;
    key = readKeyCell(cells[m_columns->key]);
    value = readValueCell(cells[m_columns->value]);
    return true;
}

void RowParser::noteHeading(std::string_view line) {
    // Joined files repeat their headings further down.
    if (m_headings.size() < kMostHeadings) m_headings.emplace(line);
    const std::string_view separator = likelySeparator(line);
    const Cells cells = allCellsOf(line, separator);
    if (std::ranges::count_if(cells, namesKey) != 1) return;
    m_sawHeader = true;
    const std::size_t key = std::ranges::find_if(cells, namesKey) - cells.begin();
    // Of two columns, the one before n is the value whatever its name; but two words may be a title.
    if (cells.size() == 2 && key == 1 && !unquoted(cells[0]).empty() && separator != " ")
        m_columns = {separator, 2, 1, 0};
    if (std::ranges::count_if(cells, namesValue) != 1) return;
    const std::size_t value = std::ranges::find_if(cells, namesValue) - cells.begin();
    if (key != 0 || cellsOf(line, separator).size() > 2) m_columns = {separator, cells.size(), key, value};
}

void RowParser::refuse(std::string_view line) const {
    Cells cells = cellsOf(line, m_separator.empty() ? likelySeparator(line) : m_separator);
    if (cells.size() == 1 && accepts(readKeyCell, cells[0]))
        throw InputError(Message("%1 is one number, but a row needs n and its value", inQuotes(line)));
    if (cells.size() == 1) cells = cellsOf(line, likelySeparator(line));
    const bool startsWithNumber = accepts(readKeyCell, cells.empty() ? line : cells[0]);
    if (cells.size() > 2 && startsWithNumber)
        throw InputError(Message::counted(
            "%2 has %1 column: keep only n and its value, or name them n and value in a header",
            "%2 has %1 columns: keep only n and its value, or name them n and value in a header",
            cells.size(), inQuotes(line)));
    if (cells.size() == 2 && std::ranges::any_of(cells[0], isDigit)) {
        readKeyCell(cells[0]);
        readValueCell(cells[1]);
    }
    throw NotARow(
        Message("%1 is not a row of n and its value; if it is a remark, put # before it", inQuotes(line)));
}

}  // namespace fliphop
