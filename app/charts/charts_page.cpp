#include "app/charts/charts_page.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QTimer>

#include <algorithm>

#include "app/base/job_runner.h"
#include "app/charts/chart_chooser.h"
#include "app/charts/chart_picture.h"
#include "app/charts/chart_view.h"
#include "app/charts/check_panel.h"
#include "app/charts/choice_bar.h"
#include "app/charts/series_table.h"
#include "app/widgets/controls.h"
#include "app/widgets/facts_panel.h"
#include "app/widgets/form.h"
#include "app/widgets/wrapping_row.h"
#include "solver/catalog.h"
#include "solver/study/new_chapter.h"

namespace fliphop {

ChartsPage::ChartsPage(Study& study, const Game& game)
    : Page(study, firstChapter(game, true)),
      m_game(game),
      m_chooser(new ChartChooser(game)),
      m_check(new CheckPanel(game)),
      m_view(new ChartView),
      m_choices(new ChoiceBar(*m_view)),
      m_facts(new FactsPanel),
      m_table(new SeriesTable),
      m_saveTable(makeButton(tr("Save table…"), "export", tr("Save the whole table as CSV or JSON"))),
      m_drawer(new JobRunner(this)),
      m_saver(new JobRunner(this, JobRunner::Kind::Writes)),
      m_helper(new JobRunner(this)) {
    layOut();
    setFocusProxy(m_view);
    setAcceptDrops(true);

    connect(m_chooser, &ChartChooser::switched, this, &ChartsPage::newGame);
    connect(m_chooser, &ChartChooser::submitted, this, &ChartsPage::submit);
    connect(m_choices, &ChoiceBar::chosen, this, &ChartsPage::choose);
    connect(m_view, &Canvas::viewMovedByUser, this, &ChartsPage::keepView);
    connect(m_view, &ChartView::selectionChanged, this, &ChartsPage::keepView);
    connect(m_drawer, &JobRunner::failed, this,
            [this](const QString& message) { giveUp(asSentence(message)); });
    connect(m_drawer, &JobRunner::cancelled, this,
            [this] { giveUp(tr("Cancelled. Press Draw to start again.")); });
    connect(m_saver, &JobRunner::cancelled, this, [this] { emit remarked(tr("The table was not saved.")); });
    connect(m_view, &ChartView::selectionChanged, m_table, &SeriesTable::showPoint);
    connect(m_table, &SeriesTable::pointChosen, m_view, &ChartView::select);
    connect(m_view, &ChartView::activated, this, &ChartsPage::openPoint);
    connect(m_table, &SeriesTable::pointActivated, this, &ChartsPage::openPoint);
    connect(m_table, &SeriesTable::copyRequested, this, &ChartsPage::copyRows);
    connect(m_saveTable, &QPushButton::clicked, this, &ChartsPage::saveTable);
    for (JobRunner* runner : {m_saver, m_helper}) {
        connect(runner, &JobRunner::failed, this, &ChartsPage::showError);
        connect(runner, &JobRunner::failed, this,
                [this](const QString& message) { emit remarked(asSentence(message)); });
    }
    connect(m_check, &CheckPanel::changed, this, &ChartsPage::showCheck);
    connect(m_check, &CheckPanel::openRequested, this, &Page::openRequested);
    connect(m_check, &CheckPanel::optionRefused, this, &ChartsPage::showError);
}

void ChartsPage::layOut() {
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(8);
    column->addWidget(m_check);
    column->addWidget(m_view, 1);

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

    arrange(m_chooser, centre, nullptr, below, side);
}

Page::Loader ChartsPage::loader() {
    return [](const Chapter&, const RunContext&) -> Install { return [] {}; };
}

void ChartsPage::open(const Request& request) {
    if (findQuery(request).kind != Query::Kind::Check) {
        m_chooser->setRequest(request);
        return Page::open(request);
    }
    m_check->checkFile(request.arguments.has("file") ? toQString(request.arguments.text("file")) : QString(),
                       {}, request.arguments);
}

Request ChartsPage::withChoices(Request request) const {
    for (const Parameter& choice : chartChoices())
        if (choice.isFlag() && chapter().setup.has(choice.name)) request.arguments.set(choice.name, {});
    return request;
}

void ChartsPage::newGame() {
    Page::open(withChoices(m_chooser->request()));
}

void ChartsPage::submit() {
    const Request request = withChoices(m_chooser->request());
    tryOut([request](const RunContext& context) { return chapterOf(request, context); },
           [this](Chapter made) {
               if (!hasSeries() && !m_drawer->busy()) m_wanted = {};
               m_chooser->form().clearError();
               if (made.chart != chapter().chart) return adopt(tr("Draw Chart"), made, true);
               const Arguments& now = chapter().setup;
               const auto stays = [&](const Parameter& parameter) {
                   return parameter.kind != Parameter::Kind::Positional ||
                          (now.has(parameter.name) &&
                           made.setup.text(parameter.name) == now.text(parameter.name));
               };
               if (now.has("zoom") && std::ranges::all_of(m_game.query(made.chart).parameters, stays))
                   made.setup.set("zoom", now.text("zoom"));
               study().edit(tr("Draw Chart"), [&](Chapter& changed) { changed.setup = made.setup; });
           });
}

void ChartsPage::choose(const std::string& flag, bool on) {
    study().edit(tr("Change Chart"), [&](Chapter& changed) {
        on ? changed.setup.set(flag, {}) : changed.setup.erase(flag);
        if (flag == "log") on ? changed.setup.erase("linear") : changed.setup.set("linear", {});
    });
}

void ChartsPage::display(const Chapter* before) {
    const Request wanted = {m_game.name, chapter().chart, withoutChartChoices(chapter().setup)};
    if (before == nullptr) m_chooser->setRequest(chapter().request());
    if (wanted != m_wanted) {
        m_wanted = wanted;
        hasSeries() ? m_drawer->stop() : workOut();
        m_saveTable->setEnabled(hasSeries());
    }
    if (std::exchange(m_checkOwed, false)) QTimer::singleShot(0, this, [this] { showCheck(true); });
    if (before != nullptr) return;
    markFindings();
    m_choices->showChoices(readChartChoices(chapter().setup));
    takeUpZoom();
}

bool ChartsPage::hasSeries() const {
    return m_view->scene().series && m_shown == m_wanted;
}

void ChartsPage::takeUpZoom() {
    if (!hasSeries()) return;
    const Series& series = *m_view->scene().series;
    m_view->zoomTo(viewOf(readChartChoices(chapter().setup), series).value_or(XScale::whole(series)));
}

void ChartsPage::recordView(Chapter& chapter) const {
    if (!hasSeries()) return;
    const ChartScene& scene = m_view->scene();
    const Series& series = *scene.series;
    if (m_view->viewport().fitted()) return chapter.setup.erase("zoom");
    chapter.setup.set("zoom", series.x().digits(scene.view.begin(series)) + ".." +
                                  series.x().digits(scene.view.end(series) - 1));
}

Chapter ChartsPage::position() const {
    return {.game = m_game.name, .setup = chapter().setup, .chart = chapter().chart};
}

std::optional<Drawing> ChartsPage::drawingAtHand() const {
    if (!hasSeries()) return std::nullopt;
    ChartScene scene = sceneOf(chapter(), m_view->scene().series);
    scene.findings = m_view->scene().findings;
    return Drawing{pictureOf(scene)};
}

// The pointer would read the answer out.
void ChartsPage::useChanged() {
    m_view->setEnabled(mayTell());
}

Topic ChartsPage::askable() const {
    return m_view->selected() ? Topic{"point", {static_cast<std::int64_t>(*m_view->selected())}} : Topic();
}

QString ChartsPage::checkedFile() const {
    return m_view->scene().findings ? m_check->path() : QString();
}

void ChartsPage::showError(const QString& message, const QString& parameter) {
    m_chooser->form().showError(message, parameter);
}

void ChartsPage::zoomBy(double factor) {
    m_view->zoomBy(factor);
}

void ChartsPage::fit() {
    m_view->fit();
}

// The last chart stays on show for a moment, so that a quick one replaces it without a flash.
void ChartsPage::workOut() {
    if (!m_view->scene().series) m_view->setPlaceholder(tr("Working…"));
    QTimer::singleShot(150, this, [this, request = m_wanted] {
        if (m_drawer->busy() && m_wanted == request && m_shown != request)
            showSeries(nullptr, {}, tr("Working…"));
    });
    using Begun = std::pair<Report, std::vector<Fact>>;
    const auto begin = [request = m_wanted](const RunContext& context) {
        Begun begun = {prepare(request), {}};
        if (begun.first.headline) begun.second = {begun.first.headline(context)};
        return begun;
    };
    m_drawer->start(tr("Solving"), begin, [this](const Begun& begun) {
        if (!begun.second.empty()) showSeries(nullptr, begun.second, tr("Working out the chart…"));
        m_drawer->start(
            tr("Working out the chart"),
            [report = begun.first](const RunContext& context) { return seriesOf(report, context); },
            [this](const SeriesPtr& series) { showSeries(series, series->chart().facts); });
    });
}

/// A headline that has been found stays.
void ChartsPage::giveUp(const QString& why) {
    showSeries(nullptr, m_shown == m_wanted ? m_facts->facts() : std::vector<Fact>(), why);
}

void ChartsPage::showSeries(const SeriesPtr& series, const std::vector<Fact>& facts, const QString& instead) {
    m_shown = m_wanted;
    series ? m_view->setSeries(series) : m_view->setPlaceholder(instead);
    m_facts->setFacts(facts);
    m_table->setSeries(series);
    m_saveTable->setEnabled(series != nullptr);
    m_choices->showChoices(readChartChoices(chapter().setup));
    takeUpZoom();
    if (const auto selected = m_view->selected()) m_table->showPoint(*selected);
    markFindings();
}

}  // namespace fliphop
