#include "solver/core/table_writer.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "solver/core/decimal_writer.h"
#include "solver/core/parallel.h"
#include "solver/core/real_text.h"

namespace fliphop {
namespace {

/// A few characters that are copied with one store.
class Punctuation {
public:
    static constexpr std::size_t kRoom = 8;

    Punctuation(std::string_view text) : m_size(text.size()) { text.copy(m_text, kRoom); }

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

/// Turns rows into text, on one thread.
class alignas(64) Speller {
public:
    explicit Speller(const Layout& layout) : m_layout(&layout) {}

    /// Turns to a chunk, and returns the room that any one of its rows needs.
    std::size_t prepare(const Chunk& chunk) {
        m_cells.resize(chunk.size());
        m_rowRoom = Punctuation::kRoom;
        for (std::size_t column = 0; column < chunk.size(); ++column) {
            Cell& cell = m_cells[column];
            cell.numbers = std::get_if<NumberColumn>(&chunk[column]);
            cell.texts = std::get_if<TextColumn>(&chunk[column]);
            cell.reals = std::get_if<RealColumn>(&chunk[column]);
            cell.after = column + 1 < chunk.size() ? m_layout->betweenCells : m_layout->rowEnd;
            std::size_t longest = kRealRoom;
            if (cell.numbers != nullptr) {
                cell.decimal.setBase(cell.numbers->base());
                longest = cell.decimal.room();
            } else if (cell.texts != nullptr) {
                for (const std::string& text : *cell.texts) longest = std::max(longest, text.size());
            }
            m_rowRoom += longest + Punctuation::kRoom;
        }
        return m_rowRoom;
    }

    /// `top` says that the first of them starts the table.
    void spell(std::size_t begin, std::size_t end, bool top) {
        if (const std::size_t room = (end - begin) * m_rowRoom; room > m_room) {
            m_text = std::make_unique_for_overwrite<char[]>(room);
            m_room = room;
        }
        const Punctuation laterRow = m_layout->laterRow;
        Punctuation rowStart = top ? Punctuation(m_layout->firstRow) : laterRow;
        const std::span<Cell> cells = m_cells;
        char* out = m_text.get();
        for (std::size_t row = begin; row < end; ++row) {
            out = rowStart.write(out);
            rowStart = laterRow;
            for (Cell& cell : cells) {
                out = cell.numbers != nullptr ? cell.decimal.write(out, cell.numbers->offset(row))
                      : cell.reals != nullptr ? writeReal(out, (*cell.reals)[row])
                                              : std::ranges::copy((*cell.texts)[row], out).out;
                out = cell.after.write(out);
            }
        }
        m_used = out - m_text.get();
    }

    std::string_view text() const { return {m_text.get(), m_used}; }

private:
    struct Cell {
        const NumberColumn* numbers = nullptr;
        const TextColumn* texts = nullptr;
        const RealColumn* reals = nullptr;
        Punctuation after = Punctuation("");
        DecimalWriter decimal;
    };

    const Layout* m_layout;
    std::vector<Cell> m_cells;
    std::size_t m_rowRoom = 0;
    std::unique_ptr<char[]> m_text;
    std::size_t m_room = 0;
    std::size_t m_used = 0;
};

/// Spelling takes longer than making most rows, so threads share a large chunk.
class Writer {
public:
    Writer(const Layout& layout, const ByteSink& out, const RunContext& context)
        : m_layout(layout), m_out(out), m_context(context), m_waiting(layout.header) {
        m_spellers.emplace_back(layout);
    }

    void write(const Chunk& chunk) {
        constexpr std::size_t kMostRoom = 1 << 23;
        constexpr std::size_t kMostThreads = 8;
        const auto isReal = [](const auto& column) { return std::holds_alternative<RealColumn>(column); };
        const std::size_t worthAThread = std::ranges::any_of(chunk, isReal) ? 1 << 12 : 1 << 14;
        const std::size_t rows = std::visit([](const auto& column) { return column.size(); }, chunk.front());
        const std::size_t mostRows = 1 + kMostRoom / m_spellers.front().prepare(chunk);
        const std::size_t threads =
            mostRows < worthAThread
                ? 1
                : std::clamp<std::size_t>(rows / worthAThread, 1,
                                          std::min<std::size_t>(m_context.threads(), kMostThreads));
        while (m_spellers.size() < threads) m_spellers.emplace_back(m_layout);
        for (std::size_t part = 1; part < threads; ++part) m_spellers[part].prepare(chunk);

        const std::size_t rounds = (rows + mostRows * threads - 1) / (mostRows * threads);
        for (std::size_t round = 0; round < rounds; ++round) {
            parallelFor(m_context, threads, [&](std::size_t part, unsigned) {
                const auto rowOf = [&](std::size_t edge) {
                    return rows * (round * threads + edge) / (rounds * threads);
                };
                m_spellers[part].spell(rowOf(part), rowOf(part + 1), !m_started && part == 0);
            });
            m_started = true;
            for (std::size_t part = 0; part < threads; ++part) pass(m_spellers[part].text());
        }
    }

    void finish() { m_out(m_waiting.append(m_layout.footer)); }

private:
    /// Small pieces wait for more, to spare calls of the system.
    void pass(std::string_view text) {
        constexpr std::size_t kLeastPassed = 1 << 16;
        if (text.size() < kLeastPassed) m_waiting += std::exchange(text, {});
        if (m_waiting.size() + text.size() < kLeastPassed) return;
        if (!m_waiting.empty()) m_out(m_waiting);
        if (!text.empty()) m_out(text);
        m_waiting.clear();
    }

    const Layout& m_layout;
    const ByteSink& m_out;
    const RunContext& m_context;
    std::string m_waiting;
    bool m_started = false;
    std::vector<Speller> m_spellers;
};

}  // namespace

void writeTable(const Report& report, TableFormat format, const std::string& query, const ByteSink& out,
                const RunContext& context) {
    const Layout layout = layoutOf(format, query, report.columns);
    Writer writer(layout, out, context);
    report.rows([&](const Chunk& chunk) { writer.write(chunk); }, context);
    writer.finish();
}

}  // namespace fliphop
