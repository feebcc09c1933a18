#include "solver/check/json_table.h"

#include <algorithm>
#include <utility>

#include "solver/check/names.h"
#include "solver/check/tokens.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

bool hasDigit(std::string_view text) {
    return std::ranges::any_of(text, isDigit);
}

/// "5", "M(5)" and "n=5" name a row, where "time_ms" and "M(n)^3" name a column.
bool namesRow(std::string_view name) {
    if (!hasDigit(name)) return false;
    if (isDigit(name.front())) return true;
    Tokens tokens;
    tokens.read(name);
    return tokens.numbers() != 0;
}

/// With nothing in it that would end a cell or start a comment.
void appendCell(std::string& record, std::string_view text) {
    const auto unsafe = [](char c) { return c == '#' || c == '/' || static_cast<unsigned char>(c) < ' '; };
    record += text.empty() ? "?" : text;
    if (std::ranges::any_of(text, unsafe))
        std::replace_if(record.end() - std::ssize(text), record.end(), unsafe, '?');
}

/// Walks through a column's cells.
struct Cursor {
    std::string_view rest;
    std::uint64_t line;

    std::string_view next() {
        for (; rest.front() == '\n'; rest.remove_prefix(1)) ++line;
        const std::string_view cell = rest.substr(0, rest.find('\t'));
        rest.remove_prefix(cell.size() + 1);
        return cell;
    }
};

}  // namespace

void JsonTable::Column::add(std::string_view cell, std::uint64_t cellLine) {
    if (cells.empty()) line = lastLine = cellLine;
    cells.append(cellLine - lastLine, '\n');
    lastLine = cellLine;
    appendCell(cells, cell);
    cells += '\t';
}

void JsonTable::emit(std::uint64_t line, std::string_view text) {
    // A first row of words alone is a header.
    m_sink.take({line, text, m_anyRow || text.empty() || hasDigit(text)});
    m_anyRow = true;
}

/// What a list or an object held before it turned out to hold rows is a damaged row.
void JsonTable::turnToRows(Level& level) {
    if (level.column) {
        if (m_columns.back().size != 0) emit(m_columns.back().line, m_columns.back().cells);
        m_columns.pop_back();
    }
    if (!level.text.empty()) emit(level.line, level.text);
    level.text.clear();
    level.column = false;
    level.ofRows = true;
}

void JsonTable::open(bool object, std::uint64_t line) {
    if (m_levels.size() == m_depth) m_levels.emplace_back();
    Level& level = m_levels[m_depth++];
    for (std::string* text : {&level.member, &level.text}) text->clear();
    level.object = object;
    level.line = line;
    level.keys = level.values = 0;
    level.lineKnown = level.ofRows = level.column = level.item = level.ignored = false;
    if (m_depth == 1) {
        m_anyRow = false;
        return;
    }
    Level& parent = m_levels[m_depth - 2];
    level.ignored = parent.ignored || (parent.item && parent.object && parent.keys + parent.values != 0) ||
                    (parent.object && parent.member == "schema");
    if (level.ignored) return;
    level.item = !parent.object || namesRow(parent.member);
    if (level.item) turnToRows(parent);
    if (level.item || parent.ofRows) {
        level.item = true;
        return;
    }
    level.column = true;
    m_columns.push_back({parent.member, line, object});
}

void JsonTable::name(std::string_view text, std::uint64_t line) {
    Level& level = top();
    level.member.assign(text);
    if (!std::exchange(level.lineKnown, true)) level.line = line;
}

void JsonTable::scalar(std::string_view text, std::uint64_t line) {
    Level& level = top();
    if (level.ignored) return;
    if (!std::exchange(level.lineKnown, true)) level.line = line;
    if (m_depth == 1 && level.object && level.member == "query") return m_sink.query(line, text);
    if (level.column) {
        Column& column = m_columns.back();
        if (level.object) column.add(level.member, line);
        column.add(text, line);
        ++column.size;
        // An object under a name of its own may yet be a row.
        if (keyRank(level.member) != kPlainName && !namesValue(level.member)) return;
    }
    if (!level.ofRows && (level.object ? namesRow(level.member) : m_sink.valuesAlone)) turnToRows(level);
    std::string& record = level.text;
    if (!record.empty()) record += '\t';
    const std::size_t start = record.size();
    if (level.object) {
        appendCell(record, level.member);
        record += ':';
        record += ' ';
    }
    appendCell(record, text);
    if (const bool key = keyRank(level.member) == kPlainName; key || namesValue(level.member)) {
        ++(key ? level.keys : level.values);
        (key ? level.key : level.value) = Span{start, record.size() - start};
    }
    if (!level.ofRows) return;
    m_anyRow = true;
    emit(line, record);
    record.clear();
}

void JsonTable::emitRow(const Level& level, const Level* parent) {
    m_record.clear();
    const bool picked = !m_sink.wholeObjects && level.values == 1;
    const auto part = [&](Span span) { return std::string_view(level.text).substr(span.start, span.size); };
    if (picked && level.keys == 1) {
        (m_record.append(part(level.key)) += '\t').append(part(level.value));
    } else {
        if (parent != nullptr && parent->object) {
            appendCell(m_record, parent->member);
            m_record += '\t';
        }
        m_record += picked && !m_record.empty() ? part(level.value) : level.text;
    }
    emit(level.line, m_record);
}

void JsonTable::close() {
    const Level& level = top();
    --m_depth;
    if (level.ignored) return;
    if (level.column) {
        if (level.keys == 1 && level.values == 1) m_strays.emplace_back(level.line, level.text);
        const Column& column = m_columns.back();
        if (column.name != "columns" || column.numbered) return;
        std::string header = column.cells;
        std::erase(header, '\n');
        if (!m_anyRow) m_sink.take({column.line, std::string_view(header).substr(0, header.size() - 1)});
        m_columns.pop_back();
    } else if (m_depth != 0) {
        if (!level.ofRows) emitRow(level, &top());
    } else {
        const bool isRow = m_columns.empty() || (level.keys == 1 && level.values == 1);
        if (!m_anyRow && isRow && !level.text.empty()) emitRow(level, nullptr);
        if (!m_anyRow) emitColumns();
        m_columns.clear();
        for (const auto& [line, text] : std::exchange(m_strays, {})) emit(line, text);
    }
}

void JsonTable::emitColumns() {
    // Settings, such as {"threads": 4}, are not a column.
    std::erase_if(m_columns, [](const Column& column) {
        Cursor cells = {column.cells, 0};
        for (std::size_t row = 0; column.numbered && row < column.size; ++row, cells.next())
            if (namesRow(cells.next())) return false;
        return column.numbered || column.size == 0;
    });
    const auto isValue = [](const Column& column) { return namesValue(column.name); };
    const auto isKey = [](const Column& column) { return keyRank(column.name) != kNoName; };
    if (m_sink.valuesAlone && std::ranges::any_of(m_columns, isValue))
        std::erase_if(m_columns, std::not_fn(isValue));
    if (m_columns.empty()) return;

    // Without a column for n, the names in a dict are the n.
    const bool byName = m_columns.front().numbered && std::ranges::none_of(m_columns, isKey);
    std::vector<Cursor> cursors;
    std::string header = byName ? "n" : "";
    for (const Column& column : m_columns) {
        if (column.size != m_columns.front().size)
            refuseLine(column.line, Message("the lists %1 and %2 differ in length",
                                            inQuotes(m_columns.front().name), inQuotes(column.name)));
        cursors.push_back({column.cells, column.line});
        appendCell(header.append(header.empty() ? "" : "\t"), column.name);
    }
    if (!m_sink.valuesAlone) m_sink.take({m_columns.front().line, header});
    // A wrong row is named by the line of its value.
    const std::size_t named = std::min<std::size_t>(
        std::ranges::find_if(m_columns, isValue) - m_columns.begin(), m_columns.size() - 1);
    m_anyRow = true;
    for (std::size_t row = 0; row < m_columns.front().size; ++row) {
        m_record.clear();
        for (std::size_t column = 0; column < cursors.size(); ++column) {
            const std::string_view member = m_columns[column].numbered ? cursors[column].next() : "";
            if (byName && column == 0) m_record += member;
            m_record.append(m_record.empty() ? "" : "\t").append(cursors[column].next());
        }
        emit(cursors[named].line, m_record);
    }
}

}  // namespace fliphop
