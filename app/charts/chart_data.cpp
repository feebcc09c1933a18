#include "app/charts/chart_data.h"

#include <algorithm>

#include "solver/catalog.h"
#include "solver/series/inquiry.h"

namespace fliphop {

std::size_t ChartData::firstRow(std::size_t listing) const {
    std::size_t row = 0;
    for (std::size_t before = 0; before < listing; ++before) row += listings[before]->size();
    return row;
}

std::pair<std::size_t, std::size_t> ChartData::locate(std::size_t row) const {
    std::size_t listing = 0;
    while (row >= listings[listing]->size()) row -= listings[listing++]->size();
    return {listing, row};
}

std::vector<std::string> ChartData::cells(std::size_t row) const {
    const auto place = locate(row);
    std::vector<std::string> texts = listings[place.first]->cells(place.second);
    if (listings.size() > 1) texts.insert(texts.begin(), std::to_string(place.first + 1));
    return texts;
}

bool ChartData::opens(std::size_t row) const {
    return map ? map->grid().opens != nullptr : series[locate(row).first]->chart().opens != nullptr;
}

Request ChartData::opened(std::size_t row) const {
    if (map) return map->grid().opens(map->grid().columnOf(row), map->grid().rowOf(row));
    const auto place = locate(row);
    const Chart& own = series[place.first]->chart();
    return own.opens(own.points.x(place.second));
}

Request dataRequest(const Request& chart) {
    Request request = {chart.game, chart.query, withoutChartChoices(chart.arguments)};
    // A map's shades are worked out with it.
    if (findQuery(chart).shape == Query::Shape::Grid)
        for (const char* key : {"log", "linear", "y-range"})
            if (chart.arguments.has(key)) request.arguments.set(key, chart.arguments.text(key));
    return request;
}

ChartData dataOf(const std::vector<ChartPtr>& charts, const ChartChoices& choices,
                 const RunContext& context) {
    ChartData data = {.ownChoices = std::vector<ChartChoices>(charts.size())};
    for (const ChartPtr& chart : charts) {
        const double done = data.listings.size();
        const RunContext part = context.phase(done / charts.size(), (done + 1) / charts.size());
        if (chart->grid)
            data.map = std::make_shared<const HeatMap>(chart, choices, part);
        else
            data.series.push_back(std::make_shared<const Series>(
                chart, data.series.empty() ? nullptr : data.series.front().get(), part));
        data.listings.push_back(std::make_shared<const Listing>(chart));
    }
    return data;
}

ChartDataPtr loadChart(const Request& request, const ChartDataPtr& before, const RunContext& context) {
    constexpr double kSolving = 0.8;
    constexpr double kAsking = 0.9;
    const std::vector<Request> requests = seriesRequests(request);
    auto known = before ? before->solved : decltype(before->solved)();
    decltype(known) solved;
    std::vector<ChartPtr> charts;
    std::vector<Chart> asked;
    std::vector<Inquiry> inquiries;
    for (const Request& one : requests) {
        const double share = kSolving / requests.size();
        const RunContext part = context.phase(share * charts.size(), share * (charts.size() + 1));
        const Query& query = findQuery(one);
        const Request own = {one.game, one.query, query.withDefaults(query.own(one.arguments))};
        const auto found = std::ranges::find(known, own, &std::pair<Request, ChartPtr>::first);
        const ChartPtr chart =
            found != known.end() ? found->second : std::make_shared<const Chart>(prepare(own).chart(part));
        known.push_back(solved.emplace_back(own, chart));
        if (!inquiries.emplace_back(readInquiry(one.arguments)).empty()) asked.push_back(*chart);
        if (chart->paired && requests.size() > 1)
            throw InputError(Message("this chart has two series of its own, and cannot be drawn with others"),
                             "with");
        charts.push_back(chart);
    }
    std::vector<Inquiry> given = inquiries;
    std::erase(given, Inquiry());
    asked = inquire(std::move(asked), given, context.phase(kSolving, kAsking));
    for (std::size_t index = 0, next = 0; index < charts.size(); ++index)
        if (!inquiries[index].empty())
            charts[index] = std::make_shared<const Chart>(std::move(asked[next++]));
    ChartData data = dataOf(charts, readChartChoices(request.arguments), context.phase(kAsking, 1));
    data.solved = std::move(solved);
    for (std::size_t other = 1; other < requests.size(); ++other)
        data.ownChoices[other] = readChartChoices(requests[other].arguments);
    return std::make_shared<const ChartData>(std::move(data));
}

}  // namespace fliphop
