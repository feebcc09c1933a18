#include "solver/series/listing.h"

#include <algorithm>
#include <cmath>

#include "solver/core/real_text.h"
#include "solver/series/inquiry.h"
#include "solver/series/statistics.h"

namespace fliphop {
namespace {

std::vector<Message> namesOf(const Chart& chart) {
    if (const std::optional<Grid>& grid = chart.grid) {
        if (grid->folded()) return {chart.xName, grid->valueName};
        if (grid->showsShares()) return {chart.xName, chart.yName, grid->valueName, grid->shareName};
        return {chart.xName, chart.yName, grid->valueName};
    }
    if (chart.bins) return {Message("low"), Message("high"), chart.yName};
    if (const std::optional<PairedBars>& paired = chart.paired)
        return {chart.xName, chart.yName, paired->xName, paired->yName, paired->ownXName};
    return {chart.xName, chart.points.isReal() ? chart.realName : chart.yName};
}

/// Each bar's partner and the partner's height, both empty if it has none, and the other bar at the same x.
void addPartners(Chunk& chunk, const PairedBars& paired, std::size_t begin, std::size_t end) {
    TextColumn partners(end - begin);
    TextColumn heights(end - begin);
    for (auto pair = std::ranges::lower_bound(paired.pairs, std::pair(begin, std::size_t{0}));
         pair != paired.pairs.end() && pair->first < end; ++pair) {
        partners[pair->first - begin] = std::to_string(pair->second);
        heights[pair->first - begin] = std::to_string(paired.values[pair->second]);
    }
    chunk.insert(chunk.end(), {partners, heights,
                               NumberColumn({paired.values.begin() + begin, paired.values.begin() + end})});
}

}  // namespace

NumberColumn xColumn(const Points& points, std::size_t begin, std::size_t end) {
    if (points.steps.empty()) return NumberColumn::counting(points.firstX + begin, end - begin);
    return NumberColumn({points.steps.begin() + begin, points.steps.begin() + end}, points.firstX);
}

Chunk pointRows(const Points& points, std::size_t begin, std::size_t end) {
    Chunk chunk(2);
    chunk[0] = xColumn(points, begin, end);
    if (points.isReal())
        chunk[1] = RealColumn(points.heights.begin() + begin, points.heights.begin() + end);
    else
        chunk[1] = points.values.slice(begin, end);
    return chunk;
}

Chunk cellRows(const Grid& grid, std::size_t first, std::vector<std::uint64_t> values) {
    Chunk chunk;
    RealColumn shares(grid.showsShares() ? values.size() : 0);
    if (grid.folded()) {
        chunk.emplace_back(NumberColumn::counting(first + 1, values.size()));
    } else {
        std::vector<std::uint64_t> across(values.size());
        std::vector<std::uint64_t> up(values.size());
        for (std::size_t at = 0, column = grid.columnOf(first), row = grid.rowOf(first); at < values.size();
             ++at) {
            if (grid.showsShares()) shares[at] = grid.drawn(values[at], column, row);
            across[at] = column + 1;
            up[at] = ++row;
            if (row < grid.rows) continue;
            row = 0;
            ++column;
        }
        chunk.emplace_back(NumberColumn(std::move(across)));
        chunk.emplace_back(NumberColumn(std::move(up)));
    }
    chunk.emplace_back(NumberColumn(std::move(values)));
    if (grid.showsShares()) chunk.emplace_back(std::move(shares));
    return chunk;
}

Listing::Listing(ChartPtr chart)
    : m_chart(std::move(chart)), m_names(namesOf(*m_chart)), m_writers(m_names.size()) {
    // The first use converts the upper digits, which later ones only copy.
    cells(0);
}

std::size_t Listing::size() const {
    return m_chart->grid ? m_chart->grid->values.size() : m_chart->points.size();
}

Chunk Listing::rows(std::size_t begin, std::size_t end) const {
    const Chart& chart = *m_chart;
    if (chart.grid)
        return cellRows(*chart.grid, begin,
                        {chart.grid->values.begin() + begin, chart.grid->values.begin() + end});
    if (chart.bins) return binRows(*chart.bins, chart.points.values, begin, end);
    Chunk chunk = pointRows(chart.points, begin, end);
    if (chart.paired) addPartners(chunk, *chart.paired, begin, end);
    return chunk;
}

std::vector<std::string> Listing::cells(std::size_t row) const {
    const std::scoped_lock lock(m_writing);
    std::vector<std::string> texts;
    for (const Column& column : rows(row, row + 1)) {
        if (const auto* numbers = std::get_if<NumberColumn>(&column)) {
            DecimalWriter& writer = m_writers[texts.size()];
            writer.setBase(numbers->base());
            std::string& text = texts.emplace_back(writer.room(), '\0');
            text.resize(writer.write(text.data(), numbers->offset(0)) - text.data());
        } else {
            const auto* reals = std::get_if<RealColumn>(&column);
            texts.push_back(reals != nullptr ? realText(reals->front())
                                             : std::get<TextColumn>(column).front());
        }
    }
    return texts;
}

std::vector<Message> sharedNames(const std::vector<ListingPtr>& listings) {
    std::vector<Message> names = listings.front()->names();
    for (const ListingPtr& listing : listings)
        for (const std::size_t column : {0, 1})
            if (listing->names()[column] != names[column])
                names[column] = Message::plain(column == 0 ? "x" : "y");
    return names;
}

Report reportOf(const std::vector<ListingPtr>& listings, std::size_t begin, std::size_t end) {
    const bool several = listings.size() > 1;
    std::vector<std::string> columns;
    if (several) columns.emplace_back("series");
    for (const Message& name : sharedNames(listings)) columns.push_back(name.english());
    if (std::ranges::any_of(listings, &Listing::isReal)) columns.back() = realColumnName(columns.back());
    std::size_t rows = 0;
    for (const ListingPtr& listing : listings) rows += listing->size();
    end = std::min(end, rows);
    return {columns, [=](const RowSink& sink, const RunContext& context) {
                constexpr std::size_t kRows = 1 << 12;
                std::size_t series = 0;
                for (std::size_t row = begin, before = 0, count = 0; row < end; row += count) {
                    context.advance(static_cast<double>(row - begin) / (end - begin));
                    while (row - before >= listings[series]->size()) before += listings[series++]->size();
                    count = std::min({kRows, end - row, before + listings[series]->size() - row});
                    Chunk chunk = listings[series]->rows(row - before, row - before + count);
                    if (several)
                        chunk.insert(chunk.begin(),
                                     NumberColumn(std::vector<std::uint64_t>(count, series + 1)));
                    sink(chunk);
                }
            }};
}

Report asBFile(const Report& sequence, bool places) {
    return {
        {"n", "a(n)"}, [=](const RowSink& sink, const RunContext& context) {
            std::optional<Integer> next;
            const auto wholeReal = [](double real) {
                return real == std::floor(real) && std::abs(real) < 1e15;
            };
            sequence.rows(
                [&](const Chunk& chunk) {
                    const auto& x = std::get<NumberColumn>(chunk[0]);
                    const Integer first = next.value_or(places ? Integer(1) : x.at(0));
                    next = first + x.size();
                    if (places) return sink({NumberColumn::counting(first, x.size()), x});
                    const auto* reals = std::get_if<RealColumn>(&chunk[1]);
                    if (x.at(x.size() - 1) + 1 != *next ||
                        (reals != nullptr && !std::ranges::all_of(*reals, wholeReal)))
                        throw InputError(Message(
                            "a b-file needs an exact whole number for each n, and these values are reals"));
                    sink(chunk);
                },
                context);
        }};
}

}  // namespace fliphop
