#include "app/charts/chart_words.h"

#include <QObject>

#include <algorithm>

#include "app/base/text.h"
#include "app/charts/ticks.h"

namespace fliphop {
namespace {

using Part = Message Chart::*;

bool shared(const ChartData& data, Part part) {
    return std::ranges::all_of(
        data.series, [&](const SeriesPtr& series) { return series->chart().*part == data.chart().*part; });
}

Message sharedOr(const ChartData& data, Part part, const Message& otherwise) {
    return shared(data, part) ? data.chart().*part : otherwise;
}

/// A user's own title, or none if that is empty.
Message ownOr(const std::optional<std::string>& own, const Message& otherwise) {
    return own ? Message::plain(*own) : otherwise;
}

}  // namespace

QString asSentences(const std::vector<Message>& sentences) {
    QStringList texts;
    for (const Message& sentence : sentences) {
        if (sentence.empty()) continue;
        const QString text = figureText(sentence);
        texts << (text.endsWith(u'…') ? text : QObject::tr("%1.").arg(text));
    }
    // No line is to end in the middle of an equation.
    return texts.join(' ').replace(" = ", "\u00A0=\u00A0");
}

QString titleOf(const ChartData& data, const ChartChoices& look) {
    return translated(ownOr(look.title, sharedOr(data, &Chart::title, Message("Several series compared"))));
}

QString captionOf(const ChartData& data, bool remarks) {
    std::vector<Message> sentences = {sharedOr(data, &Chart::parameters, {}),
                                      sharedOr(data, &Chart::rules, {})};
    for (const Message& remark : data.chart().remarks) {
        const auto makesIt = [&](const SeriesPtr& series) {
            return std::ranges::contains(series->chart().remarks, remark);
        };
        if (remarks && std::ranges::all_of(data.series, makesIt)) sentences.push_back(remark);
    }
    return asSentences(sentences);
}

QString cautionsOf(const ChartData& data) {
    std::vector<Message> sentences;
    for (std::size_t index = 0; index < data.series.size(); ++index)
        for (const Message& caution : data.series[index]->chart().cautions)
            if (const bool common = std::ranges::all_of(data.series,
                                                        [&](const SeriesPtr& series) {
                                                            return std::ranges::contains(
                                                                series->chart().cautions, caution);
                                                        });
                index == 0 || !common)
                sentences.push_back(common ? caution : Message("Series %1: %2", index + 1, caution));
    return asSentences(sentences);
}

Message xTitleOf(const ChartData& data, const ChartChoices& look) {
    return ownOr(look.xTitle,
                 sharedOr(data, &Chart::xTitle, data.chart().bins ? Message("Value") : Message::plain("x")));
}

Message yTitleOf(const ChartData& data, const ChartChoices& look) {
    return ownOr(look.yTitle, sharedOr(data, &Chart::yTitle, Message("Value")));
}

QString nameOf(const ChartScene& scene, std::size_t series) {
    const ChartData& data = *scene.data;
    if (const auto& own = (series == 0 ? scene.look : data.ownChoices[series]).label) return toQString(*own);
    const Chart& chart = data.series[series]->chart();
    const Part values = chart.bins ? &Chart::xTitle : &Chart::yTitle;
    Message name;
    for (const Part part : {values, &Chart::rules, &Chart::parameters}) {
        // The axis shows the range, so that is the last resort.
        if (shared(data, part) || (chart.*part).empty() ||
            (part == &Chart::parameters && !name.empty() && !chart.bins))
            continue;
        name = name.empty() ? chart.*part : Message("%1 · %2", name, chart.*part);
    }
    return figureText(name.empty() ? Message("Series %1", series + 1) : name);
}

std::vector<Fact> factsOf(const ChartData& data) {
    if (data.series.size() < 2) return data.chart().facts;
    std::vector<Fact> facts;
    for (std::size_t index = 0; index < data.series.size(); ++index)
        for (const Fact& fact : data.series[index]->chart().facts)
            facts.push_back({Message("Series %1: %2", index + 1, fact.name), fact.value});
    return facts;
}

QStringList describeCells(const ChartData& data, std::size_t row) {
    const auto place = data.locate(row);
    const Listing& listing = *data.listings[place.first];
    const std::vector<std::string> cells = listing.cells(place.second);
    QStringList lines;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const bool real =
            column + 1 == cells.size() && !data.map && data.series[place.first]->points().isReal();
        if (!cells[column].empty())
            lines << translated(listing.names()[column]) + (real ? " ≈ " : " = ") +
                         toQString(readable(cells[column]));
    }
    return lines;
}

}  // namespace fliphop
