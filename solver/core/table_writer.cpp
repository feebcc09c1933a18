#include "solver/core/table_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <vector>

#include "solver/core/decimal_writer.h"
#include "solver/core/parallel.h"
#include "solver/core/real_text.h"

namespace fliphop {
namespace {

/// A few characters that are copied with one store.
class Mark {
public:
    static constexpr std::size_t kRoom = 8;

    Mark(std::string_view text) : m_size(text.size()) { text.copy(m_text, kRoom); }

    char* write(char* out) const {
        std::memcpy(out, m_text, kRoom);
        return out + m_size;
    }

private:
    char m_text[kRoom] = {};
    std::size_t m_size;
};

struct Layout {
    std::string header;
    std::string_view firstRow;
    std::string_view laterRow;
    std::string_view betweenCells;
    std::string_view rowEnd;
    std::string_view footer;
};

std::string jsonString(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\' || static_cast<unsigned char>(c) < ' ')
            quoted += fmt::format("\\u{:04x}", static_cast<int>(c));
        else
            quoted += c;
    }
    return quoted + '"';
}

std::string csvString(const std::string& text) {
    if (text.find_first_of(",;\"\r\n") == std::string::npos) return text;
    std::string quoted = "\"";
    for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

/// Cells are numbers or frames, which need no escaping. A column's name may hold a formula, but starts with
/// our own words, so that a spreadsheet takes it for text.
Layout layoutOf(TableFormat format, const std::string& query, const std::vector<std::string>& columns) {
    std::string names;
    for (const std::string& column : columns) {
        if (!names.empty()) names += format == TableFormat::Json ? ", " : ",";
        names += format == TableFormat::Json ? jsonString(column) : csvString(column);
    }
    if (format == TableFormat::Text) return {"", "", "", " ", "\n", ""};
    if (format == TableFormat::Csv) return {names + '\n', "", "", ",", "\n", ""};
    return {fmt::format(R"({{"query": {}, "columns": [{}], "rows": [)", jsonString(query), names),
            "\n[\"",
            ",\n[\"",
            "\", \"",
            "\"]",
            "\n]}\n"};
}

/// A real as text, which is copied with a few stores.
struct SpelledReal {
    char text[kRealRoom];
    std::size_t size;

    char* write(char* out) const {
        std::memcpy(out, text, sizeof text);
        return out + size;
    }
};

/// This takes longer than all the rest of a row, so threads share it.
void spell(const RealColumn& reals, std::vector<SpelledReal>& spelled, const RunContext& context) {
    constexpr std::size_t kRealsPerTask = 1 << 12;
    spelled.resize(std::max(spelled.size(), reals.size()));
    parallelFor(context, (reals.size() + kRealsPerTask - 1) / kRealsPerTask, [&](std::size_t task, unsigned) {
        for (std::size_t row = task * kRealsPerTask; row < std::min(reals.size(), (task + 1) * kRealsPerTask);
             ++row)
            spelled[row].size = writeReal(spelled[row].text, reals[row]) - spelled[row].text;
    });
}

class Writer {
public:
    Writer(Layout layout, const ByteSink& out, const RunContext& context)
        : m_layout(std::move(layout)),
          m_out(out),
          m_context(context),
          m_buffer(m_layout.header),
          m_used(m_buffer.size()) {}

    void write(const Chunk& chunk) {
        const std::size_t rows = std::visit([](const auto& column) { return column.size(); }, chunk.front());
        m_buffer.resize(std::max(m_buffer.size(), std::max(m_used, kFlushAt) + prepare(chunk)));
        const Mark laterRow = m_layout.laterRow;
        Mark rowStart = m_started ? laterRow : Mark(m_layout.firstRow);
        char* out = m_buffer.data() + m_used;
        char* const start = m_buffer.data();
        for (std::size_t row = 0; row < rows; ++row) {
            out = rowStart.write(out);
            rowStart = laterRow;
            for (Cell& cell : m_cells) {
                out = cell.numbers != nullptr ? cell.decimal.write(out, cell.numbers->offset(row))
                      : cell.texts == nullptr ? cell.reals[row].write(out)
                                              : std::ranges::copy((*cell.texts)[row], out).out;
                out = cell.after.write(out);
            }
            if (out >= start + kFlushAt) [[unlikely]] {
                m_context.checkpoint();
                m_out({start, out});
                out = start;
            }
        }
        m_used = out - start;
        m_started = m_started || rows > 0;
    }

    void finish() {
        m_buffer.resize(m_used);
        m_out(m_buffer.append(m_layout.footer));
    }

private:
    static constexpr std::size_t kFlushAt = 1 << 16;

    struct Cell {
        const NumberColumn* numbers = nullptr;
        const TextColumn* texts = nullptr;
        std::vector<SpelledReal> reals;
        Mark after = Mark("");
        DecimalWriter decimal;
    };

    /// Points the cells at a chunk, and returns the room that any one of its rows needs.
    std::size_t prepare(const Chunk& chunk) {
        m_cells.resize(chunk.size());
        std::size_t room = Mark::kRoom;
        for (std::size_t column = 0; column < chunk.size(); ++column) {
            Cell& cell = m_cells[column];
            cell.numbers = std::get_if<NumberColumn>(&chunk[column]);
            cell.texts = std::get_if<TextColumn>(&chunk[column]);

            cell.after = column + 1 < chunk.size() ? m_layout.betweenCells : m_layout.rowEnd;
            std::size_t longest = 0;
            if (cell.numbers != nullptr) {
                cell.decimal.setBase(cell.numbers->base());
                longest = cell.decimal.room();
            } else if (cell.texts == nullptr) {
                spell(std::get<RealColumn>(chunk[column]), cell.reals, m_context);
                longest = kRealRoom;
            } else {
                for (const std::string& text : *cell.texts) longest = std::max(longest, text.size());
            }
            room += longest + Mark::kRoom;
        }
        return room;
    }

    Layout m_layout;
    const ByteSink& m_out;
    const RunContext& m_context;
    std::string m_buffer;
    std::size_t m_used;
    bool m_started = false;
    std::vector<Cell> m_cells;
};

}  // namespace

void writeTable(const Report& report, TableFormat format, const std::string& query, const ByteSink& out,
                const RunContext& context) {
    Writer writer(layoutOf(format, query, report.columns), out, context);
    report.rows([&](const Chunk& chunk) { writer.write(chunk); }, context);
    writer.finish();
}

}  // namespace fliphop
