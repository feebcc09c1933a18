#include "solver/check/columns.h"

#include <algorithm>

#include "solver/check/cell.h"
#include "solver/check/names.h"
#include "solver/core/integer_parser.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

/// The index of the only item that is so, if there is just one.
template <class Is>
std::optional<std::size_t> theOnly(const std::vector<std::string_view>& names, Is is) {
    if (std::ranges::count_if(names, is) != 1) return std::nullopt;
    return std::ranges::find_if(names, is) - names.begin();
}

std::optional<std::size_t> keyAmong(const std::vector<std::string_view>& names) {
    const bool plain =
        std::ranges::any_of(names, [](std::string_view name) { return keyRank(name) == kPlainName; });
    return theOnly(
        names, [plain](std::string_view name) { return keyRank(name) == (plain ? kPlainName : kOtherName); });
}

/// Whether a number after "name(" is n, as in "W(5) = 8". It is not in "(5, np.int64(8))" or "W(5, 5) = 8".
bool isArgument(const Tokens& row, std::size_t index) {
    const Token& number = row.all()[index];
    const std::string_view rest(number.text.data() + number.text.size(),
                                row.text().data() + row.text().size());
    if (!rest.starts_with(')') && !rest.starts_with(']')) return false;
    return row.all()[index - 1].text.size() == 1 ||
           (std::ranges::any_of(rest, isDigit) && rest[1] != ',' && rest[1] != ')');
}

Message ambiguity(const Tokens& row) {
    return Message::counted(
        "%2 has %1 number; say which are n and the value with --columns I,J, or if it holds values alone, "
        "give the first n with --from",
        "%2 has %1 numbers; say which are n and the value with --columns I,J, or if it holds values alone, "
        "give the first n with --from",
        row.numbers(), inQuotes(trimmed(row.text())));
}

}  // namespace

Columns parseColumns(std::string_view text) {
    const std::vector<std::string_view> pieces = split(text, ',');
    if (pieces.size() != 2)
        throw InputError(Message("%1 is not two columns; write it like 1,3", inQuotes(text)));

    const Columns columns = {parseBounded(pieces[0], 1, kMostColumns) - 1,
                             parseBounded(pieces[1], 1, kMostColumns) - 1};
    if (columns.key == columns.value)
        throw InputError(Message("the columns of n and of the value must differ"));
    return columns;
}

AmbiguousColumns::AmbiguousColumns(std::uint64_t line, const Tokens& row)
    : InputError(Message("line %1: %2", line, ambiguity(row)), "columns") {
    for (const Token& token : row.all())
        if (token.isNumber()) numbers.emplace_back(token.text);
}

std::optional<Columns> labelledColumns(const Tokens& row) {
    const std::vector<Token>& tokens = row.all();
    std::vector<std::string_view> labels;
    bool afterCall = false;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (!tokens[index].isNumber()) continue;
        const bool worded = index != 0 && tokens[index - 1].isWord();
        const std::string_view gap = worded ? gapBetween(tokens[index - 1], tokens[index]) : "";
        const bool call = (gap == "(" || gap == "[") && isArgument(row, index);
        // The n of "W(n) = 8" labels the value.
        const bool ofCall = worded && index >= 2 && (gap.starts_with(')') || gap.starts_with(']')) &&
                            keyRank(tokens[index - 1].text) != kNoName;
        labels.push_back(call                               ? "n"
                         : ofCall || (afterCall && !worded) ? "value"
                         : worded                           ? tokens[index - 1].text
                                                            : "");
        afterCall = call;
    }
    const std::optional<std::size_t> key = keyAmong(labels);
    const std::optional<std::size_t> value = theOnly(labels, namesValue);
    if (key && labels.size() == 2) return Columns{*key, 1 - *key};
    return key && value ? std::optional(Columns{*key, *value}) : std::nullopt;
}

/// Separators between double quotes are text.
void Header::split(std::string_view line) {
    m_cells.clear();
    bool quoted = false;
    for (std::size_t start = 0, at = 0; at <= line.size(); ++at) {
        if (at < line.size()) {
            quoted ^= line[at] == '"';
            const bool ends = m_separator.empty()
                                  ? line[at] == ' '
                                  : line[at] == m_separator[0] && line.substr(at).starts_with(m_separator);
            if (quoted || !ends) continue;
        }
        if (at > start || !m_separator.empty()) m_cells.push_back(line.substr(start, at - start));
        at += std::max<std::size_t>(m_separator.size(), 1) - 1;
        start = at + 1;
    }
}

std::optional<Header> Header::of(std::string_view line, std::string_view row) {
    Header header;
    for (const std::string_view separator : {",", "│", "|", ";", "\t"})
        if (line.contains(separator)) header.m_separator = separator;
    header.split(line);
    std::vector<std::string_view> names = header.m_cells;
    for (std::string_view& name : names) name = unquoted(name);
    header.split(row);
    header.m_count = header.m_cells.size();
    // A data frame gives its index no name.
    if (header.m_count == names.size() + 1 && header.m_separator != ",") names.insert(names.begin(), "");
    const std::optional<std::size_t> key = keyAmong(names);
    if (!key || header.m_count != names.size()) return std::nullopt;

    const std::string_view keyName = names[*key];
    std::optional<std::size_t> value = theOnly(names, namesValue);
    // Two words, such as "Small n", may be a title.
    if (!value && (!header.m_separator.empty() || names.size() > 2))
        value = theOnly(
            names, [keyName](std::string_view name) { return name != keyName && !namesSomethingElse(name); });
    const auto named = std::ranges::count_if(names, [](std::string_view name) { return !name.empty(); });
    const auto filled =
        std::ranges::count_if(header.m_cells, [](std::string_view cell) { return !unquoted(cell).empty(); });
    if (!value || (*key < *value && named == 2 && filled == 2)) return std::nullopt;
    header.m_columns = {*key, *value};
    return header;
}

std::pair<std::string_view, std::string_view> Header::cellsOf(std::string_view row) {
    split(row);
    if (m_cells.size() != m_count)
        throw InputError(Message::counted("%2 has %1 column, but the header has %3",
                                          "%2 has %1 columns, but the header has %3", m_cells.size(),
                                          inQuotes(trimmed(row)), m_count));
    return {unquoted(m_cells[m_columns.key]), unquoted(m_cells[m_columns.value])};
}

}  // namespace fliphop
