// An inquiry's answer as a chart, with the words that say what it shows.

#include "solver/core/real_text.h"
#include "solver/series/formula.h"
#include "solver/series/inquiry.h"
#include "solver/series/selection.h"
#include "solver/series/statistics.h"

namespace fliphop {
namespace {

using Only = Inquiry::Only;

/// What the plotted values are called.
const Message& nameOf(const Chart& chart) {
    return chart.points.isReal() ? chart.realName : chart.yName;
}

Summary summarize(const Points& points) {
    Summary summary;
    summary.add(points);
    return summary;
}

/// The first few x, for a sentence.
Message listOf(const Points& points) {
    constexpr std::size_t kMostListed = 6;
    Message list = shortened(points.x(0).get_str());
    for (std::size_t point = 1; point < std::min(points.size(), kMostListed); ++point)
        list = Message("%1, %2", list, shortened(points.x(point).get_str()));
    return points.size() > kMostListed ? Message("%1, …", list) : list;
}

void applyFormula(Chart& chart, const std::string& text, const RunContext& context) {
    Formula formula(text);
    chart.yTitle = chart.realName =
        formula.written(chart.xName, chart.yInFormula.empty() ? chart.yName : chart.yInFormula);
    formula.apply(chart.points, context);
    const std::size_t leftOut = keepFinite(chart.points);
    if (chart.points.size() == 0)
        throw InputError(Message("there is nothing to draw: the formula is not finite at any point"), "y");
    const std::size_t last = chart.points.size() - 1;
    chart.facts = {{Message("At the last point, as a real"), realText(chart.points.heights[last])}};
    chart.remarks = {Message("Values are reals of 15 digits")};
    if (chart.style == Chart::Style::Bars) chart.style = Chart::Style::Scatter;
    if (formula.rounded()) chart.cautions.push_back(roundingCaution());
    if (leftOut == 0) return;
    chart.hasGaps = true;
    chart.facts.push_back({Message("Points left out"), std::to_string(leftOut)});
    chart.cautions.push_back(Message::counted("%1 point is left out, as the formula is not finite there",
                                              "%1 points are left out, as the formula is not finite there",
                                              leftOut));
}

void applyRecords(Chart& chart) {
    std::optional<Fraction> record;
    chart.points = recordsOf(chart.points, record);
    const Points& points = chart.points;
    chart.style = Chart::Style::Scatter;
    chart.title = Message("%1: the records", chart.title);
    chart.facts = {{Message("Records"), std::to_string(points.size())},
                   {Message("The last record"), valueText(points.y(points.size() - 1), points.isReal())}};
    chart.remarks.push_back(Message::counted("There is %1 record", "There are %1 records", points.size()));
}

void applyEqual(Chart& chart, Only only) {
    const Summary all = summarize(chart.points);
    const Fraction value = only == Only::Zeros ? Fraction(0)
                           : only == Only::Max ? all.greatest()
                                               : all.least();
    chart.points = pointsEqualTo(chart.points, value);
    const std::size_t count = chart.points.size();
    if (count == 0)
        throw InputError(Message("there is nothing to draw: no point in this range is a zero"), "only");
    chart.style = Chart::Style::Rug;
    chart.title = only == Only::Zeros ? Message("%1: the zeros", chart.title)
                  : only == Only::Max ? Message("%1: the highest", chart.title)
                                      : Message("%1: the lowest", chart.title);
    chart.facts = {
        {only == Only::Zeros ? Message("Zeros") : Message("Points that tie"), std::to_string(count)},
        {Message("Their value"), valueText(value, all.isReal())}};
    chart.cautions.push_back(
        Message::counted("%2 = %3 at %1 point, where %4 = %5", "%2 = %3 at %1 points, where %4 = %5", count,
                         nameOf(chart), briefNumber(value, all.isReal()), chart.xName, listOf(chart.points)));
}

void applySummary(Chart& chart, const Summary& summary) {
    const auto text = [&](const Fraction& value) { return valueText(value, summary.isReal()); };
    const Points ties = pointsEqualTo(chart.points, summary.greatest());
    chart.mean = summary.mean();
    chart.facts = {{Message("Mean"), text(summary.mean())},
                   {Message("Greatest"), text(summary.greatest())},
                   {Message("Points that tie for it"), std::to_string(ties.size())},
                   {Message("Least"), text(summary.least())},
                   {Message("Sum"), text(summary.sum())},
                   {Message("Points"), std::to_string(summary.count())},
                   {Message("Zeros"), std::to_string(summary.zeros())}};
    chart.remarks.push_back(Message("The greatest value, %1, is reached where %2 = %3",
                                    briefNumber(summary.greatest(), summary.isReal()), chart.xName,
                                    listOf(ties)));
}

void applyHistogram(Chart& chart, const Summary& summary, Bins bins) {
    bins.real = summary.isReal();
    constexpr int kNarrow = 20;
    if (const Fraction width = bins.edge(1) - bins.low; !bins.real && width.get_den() != 1 && width < kNarrow)
        chart.cautions.push_back(Message("Some bins span one more whole number than others"));
    Histogram histogram(bins);
    histogram.add(chart.points);
    if (!chart.mean)
        chart.facts = {{Message("Values counted"), std::to_string(summary.count())},
                       {Message("Least"), valueText(summary.least(), summary.isReal())},
                       {Message("Greatest"), valueText(summary.greatest(), summary.isReal())}};
    chart.title = Message("%1: a histogram", chart.title);
    chart.xTitle = chart.yTitle;
    chart.xName = nameOf(chart);
    chart.yName = Message("count");
    chart.yTitle = Message("Values in each bin");
    chart.style = Chart::Style::Bars;
    chart.points = {1, NumberColumn(histogram.counts())};
    chart.bins = histogram.bins();
    chart.hasGaps = false;
    chart.opens = {};
}

void applyFit(Chart& chart, const RunContext& context) {
    PowerFit fit;
    fit.add(chart.points, context);
    chart.fit = fit.law();
    chart.facts.insert(chart.facts.begin(), {{Message("Exponent"), realText(chart.fit->exponent)},
                                             {Message("Coefficient"), realText(chart.fit->coefficient)}});
    chart.remarks.push_back(Message::counted("The fit is to %1 positive point",
                                             "The fit is to the %1 positive points", fit.count()));
}

}  // namespace

std::vector<Chart> inquire(std::vector<Chart> charts, const std::vector<Inquiry>& inquiries,
                           const RunContext& context) {
    std::vector<Summary> summaries(charts.size());
    std::optional<Bins> bins;
    for (std::size_t index = 0; index < charts.size(); ++index) {
        context.advance(static_cast<double>(index) / charts.size());
        Chart& chart = charts[index];
        const Inquiry& inquiry = inquiries[index];
        if (!inquiry.empty()) chart.remarks.clear();
        if (inquiry.formula) applyFormula(chart, *inquiry.formula, context);
        if (inquiry.only != Only::All) {
            inquiry.only == Only::Records ? applyRecords(chart) : applyEqual(chart, inquiry.only);
            chart.hasGaps = false;
        }
        context.checkpoint();
        Summary& summary = summaries[index];
        if (inquiry.summary || inquiry.bins != 0) summary.add(chart.points);
        if (inquiry.summary) applySummary(chart, summary);
        if (inquiry.fit) applyFit(chart, context);
        if (inquiry.bins == 0) continue;
        bins = bins ? Bins{std::min(bins->low, summary.least()), std::max(bins->high, summary.greatest()),
                           bins->count}
                    : Bins{summary.least(), summary.greatest(), inquiry.bins};
    }
    for (std::size_t index = 0; index < charts.size(); ++index)
        if (inquiries[index].bins != 0) applyHistogram(charts[index], summaries[index], *bins);
    return charts;
}

}  // namespace fliphop
