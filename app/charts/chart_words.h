#pragma once

#include <QStringList>

#include "app/charts/chart_scene.h"

// What a chart says of itself. With several series, what they share goes in the heading and on the axes, and
// what they do not goes in the key.

namespace fliphop {

QString titleOf(const ChartData& data, const ChartChoices& look);
/// Sentences that state the parameters, and if asked, what the picture shows.
QString captionOf(const ChartData& data, bool remarks);
/// The sentences that must stand even without a heading.
QString cautionsOf(const ChartData& data);
Message xTitleOf(const ChartData& data, const ChartChoices& look);
Message yTitleOf(const ChartData& data, const ChartChoices& look);
/// A series' name in the key.
QString nameOf(const ChartScene& scene, std::size_t series);

/// With several series, each says whose it is.
std::vector<Fact> factsOf(const ChartData& data);

/// A row of a chart's table in words, a line for each cell.
QStringList describeCells(const ChartData& data, std::size_t row);

/// With capitals and full stops. Empty ones are left out.
QString asSentences(const std::vector<Message>& sentences);

}  // namespace fliphop
