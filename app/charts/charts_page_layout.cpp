// How the Charts page is laid out.

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>

#include "app/charts/chart_chooser.h"
#include "app/charts/chart_options.h"
#include "app/charts/chart_view.h"
#include "app/charts/charts_page.h"
#include "app/charts/check_panel.h"
#include "app/charts/choice_bar.h"
#include "app/charts/map_view.h"
#include "app/charts/series_table.h"
#include "app/widgets/controls.h"
#include "app/widgets/facts_panel.h"
#include "app/widgets/text_size.h"
#include "app/widgets/wrapping_row.h"
#include "solver/catalog.h"

namespace fliphop {

void ChartsPage::layOut() {
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(8);
    column->addWidget(m_check);
    column->addLayout(m_besideView = new QHBoxLayout, 1);
    m_besideView->setSpacing(8);
    m_besideView->addWidget(m_view, 1);
    m_besideView->addWidget(m_map, 1);
    m_map->hide();
    m_showOptions->setObjectName("options");
    m_showOptions->setCheckable(true);

    QPushButton* check = makeButton(
        tr("Check my results"), "check",
        tr("Compare your own table of n and value with the right one. You can also drop it here."));
    auto* ways = new QMenu(check);
    ways->addAction(tr("Open a table…"), this, &ChartsPage::askToCheck);
    ways->addAction(tr("Paste a table"), this, &ChartsPage::checkClipboard);
    check->setObjectName("check");
    check->setProperty("hasMenu", true);
    check->setMenu(ways);
    m_saveTable->setObjectName("saveTable");
    m_saveTable->setEnabled(false);
    auto* below = new WrappingRow;
    below->setSpacing(6);
    below->addWidget(m_showOptions);
    below->addSpacing(6);
    below->addWidget(m_choices);
    below->addStretch();
    below->addWidget(check);
    below->addWidget(m_saveTable);
    below->addSpacing(8);
    below->addWidget(makeZoomButtons());

    auto* side = new QVBoxLayout;
    side->setSpacing(10);
    side->addWidget(m_facts);
    side->addWidget(m_table, 1);

    static_cast<QBoxLayout*>(m_chooser->layout())->addWidget(makeChartPresets(), 0, Qt::AlignTop);
    arrange(m_chooser, centre, nullptr, below, side);
}

QPushButton* ChartsPage::makeChartPresets() {
    std::vector<Preset> presets;
    presets.reserve(m_game.chartPresets.size());
    for (const auto& preset : m_game.chartPresets) {
        const Request request = parseRequest(preset.second, m_game.name);
        presets.push_back({translated(preset.first), request.arguments, request.query});
    }
    return makePresetsButton(presets);
}

bool ChartsPage::crowdsOutSide() const {
    return m_showOptions->isChecked() && width() < scaled(960);
}

ChartOptions& ChartsPage::options() {
    if (m_options != nullptr) return *m_options;
    m_options = new ChartOptions;
    m_options->showChart(chapter().request());
    connect(m_options, &ChartOptions::submitted, this, &ChartsPage::submit);
    m_besideView->insertWidget(0, m_optionsArea = makeScrolling(m_options));
    withTextSize(m_optionsArea, [this] { m_optionsArea->setFixedWidth(scaled(260)); });
    return *m_options;
}

}  // namespace fliphop
