#include "app/charts/charts_page.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

#include <algorithm>

#include "app/base/job_runner.h"
#include "app/charts/chart_chooser.h"
#include "app/charts/chart_options.h"
#include "app/charts/chart_picture.h"
#include "app/charts/chart_view.h"
#include "app/charts/chart_words.h"
#include "app/charts/check_panel.h"
#include "app/charts/choice_bar.h"
#include "app/charts/map_view.h"
#include "app/charts/series_table.h"
#include "app/widgets/controls.h"
#include "app/widgets/facts_panel.h"
#include "app/widgets/form.h"
#include "solver/catalog.h"
#include "solver/study/new_chapter.h"

namespace fliphop {

ChartsPage::ChartsPage(Study& study, const Game& game)
    : Page(study, firstChapter(game, true)),
      m_game(game),
      m_chooser(new ChartChooser(game)),
      m_check(new CheckPanel(game)),
      m_view(new ChartView),
      m_map(new MapView),
      m_showOptions(makeButton(
          tr("Options"), "edit",
          tr("Apply a formula, ask for a summary, a histogram or a fit, compare series, and set the axes "),
          Qt::Key_O)),
      m_choices(new ChoiceBar(*m_view)),
      m_facts(new FactsPanel),
      m_table(new SeriesTable),
      m_saveTable(makeButton(tr("Save table…"), "export",
                             tr("Save what is plotted as CSV, JSON, text or an OEIS b-file"))),
      m_drawer(new JobRunner(this)),
      m_saver(new JobRunner(this, JobRunner::Kind::Writes)),
      m_helper(new JobRunner(this)) {
    layOut();
    setFocusProxy(m_view);
    setAcceptDrops(true);

    connect(m_chooser, &ChartChooser::switched, this, &ChartsPage::newGame);
    connect(m_chooser, &ChartChooser::submitted, this, [this] { submit(withChoices(m_chooser->request())); });
    connect(m_choices, &ChoiceBar::chosen, this, &ChartsPage::choose);
    for (DataView* one : std::initializer_list<DataView*>{m_view, m_map}) {
        connect(one, &Canvas::viewMovedByUser, this, &ChartsPage::keepView);
        connect(one, &DataView::selectionChanged, this, &ChartsPage::keepView);
        connect(one, &DataView::selectionChanged, m_table, &SeriesTable::showRow);
        connect(one, &DataView::activated, this, &ChartsPage::openRow);
    }
    connect(m_showOptions, &QPushButton::toggled, this, [this](bool on) {
        if (on) options();
        placeParts();
        useChanged();
    });
    connect(m_drawer, &JobRunner::failed, this,
            [this](const QString& message) { giveUp(asSentence(message)); });
    connect(m_drawer, &JobRunner::cancelled, this,
            [this] { giveUp(tr("Cancelled. Press Draw to start again.")); });
    connect(m_saver, &JobRunner::cancelled, this, [this] { emit remarked(tr("The table was not saved.")); });
    connect(m_table, &SeriesTable::rowChosen, this, [this](std::size_t row) { view().select(row); });
    connect(m_table, &SeriesTable::rowActivated, this, &ChartsPage::openRow);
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

// A field that loses the focus as the window goes would submit to a page that is no more.
ChartsPage::~ChartsPage() {
    if (m_options != nullptr) m_options->disconnect(this);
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
    const Query& query = findQuery(request);
    const bool same = request.query == chapter().chart;
    // A map starts on the scale that suits it.
    const bool alike =
        query.shape != Query::Shape::Grid && m_game.query(chapter().chart).shape != Query::Shape::Grid;
    for (const Parameter& choice : query.shared) {
        const std::string& key = choice.name;
        const bool onTheBar = key == "log" || key == "linear" || key == "records" || key == "zeros";
        if (!key.starts_with("zoom") && chapter().setup.has(key) &&
            (same || (alike && (onTheBar || key == "with"))))
            request.arguments.set(key, chapter().setup.text(key));
    }
    return request;
}

void ChartsPage::newGame() {
    Page::open(withChoices(m_chooser->request()));
}

void ChartsPage::submit(const Request& request) {
    // A zoom is for one range, and for points or for bins.
    Request wanted = request;
    const auto differs = [&](const std::string& key) {
        const Arguments& now = chapter().setup;
        return now.has(key) != wanted.arguments.has(key) ||
               (now.has(key) && now.text(key) != wanted.arguments.text(key));
    };
    const bool moved = differs("histogram") ||
                       (wanted.arguments.has("histogram") && (differs("y") || differs("only"))) ||
                       std::ranges::any_of(findQuery(wanted).parameters, [&](const Parameter& parameter) {
                           return parameter.kind == Parameter::Kind::Positional && differs(parameter.name);
                       });
    for (const char* key : {"zoom", "zoom-rows"})
        moved || !chapter().setup.has(key) ? wanted.arguments.erase(key)
                                           : wanted.arguments.set(key, chapter().setup.text(key));
    tryOut([wanted](const RunContext& context) { return chapterOf(wanted, context); },
           [this](const Chapter& made) {
               if (!hasData() && !m_drawer->busy()) m_wanted = {};
               m_chooser->form().clearError();
               if (m_options != nullptr) m_options->showChart(made.request());
               if (made.chart != chapter().chart) return adopt(Message("Draw Chart"), made, true);
               study().edit(Message("Draw Chart"), [&](Chapter& changed) { changed.setup = made.setup; });
           });
}

void ChartsPage::keepFigure(const Arguments& figure) {
    const auto keep = [&](Chapter& changed, const std::string& key) {
        figure.has(key) ? changed.setup.set(key, figure.text(key)) : changed.setup.erase(key);
    };
    if (!upToDate() || !mayTell()) return;
    study().edit(Message("Change Chart"), [&](Chapter& changed) { keep(changed, "title"); });
    study().setView([&](Chapter& changed) {
        for (const Parameter& parameter : figureParameters()) keep(changed, parameter.name);
    });
    refresh();
}

void ChartsPage::choose(const std::string& flag, bool on) {
    study().edit(Message("Change Chart"), [&](Chapter& changed) {
        on ? changed.setup.set(flag, {}) : changed.setup.erase(flag);
        if (flag == "log") on ? changed.setup.erase("linear") : changed.setup.set("linear", {});
    });
}

void ChartsPage::display(const Chapter* before) {
    const Request wanted = dataRequest(chapter().request());
    if (before == nullptr) m_chooser->setRequest(chapter().request());
    if (before == nullptr && m_options != nullptr) m_options->showChart(chapter().request());
    if (wanted != m_wanted) {
        m_wanted = wanted;
        hasData() ? m_drawer->stop() : workOut();
        m_saveTable->setEnabled(hasData());
    }
    if (std::exchange(m_checkOwed, false)) QTimer::singleShot(0, this, [this] { showCheck(true); });
    if (before != nullptr) return;
    showChoices();
    markFindings();
}

DataView& ChartsPage::view() const {
    return m_map->data() ? static_cast<DataView&>(*m_map) : *m_view;
}

bool ChartsPage::hasData() const {
    return view().data() && m_shown == m_wanted;
}

void ChartsPage::showChoices() {
    // A job may end while an unsound chapter covers the page.
    if (upToDate()) m_look = readChartChoices(chapter().setup);
    if (hasData()) view().showChart(view().data(), m_look);
    m_choices->showChoices(hasData() ? view().data() : nullptr, m_look,
                           m_game.query(chapter().chart).shape == Query::Shape::Grid);
}

void ChartsPage::recordView(Chapter& chapter) const {
    if (hasData()) view().recordZoom(chapter.setup);
}

Chapter ChartsPage::position() const {
    return {.game = m_game.name, .setup = chapter().setup, .chart = chapter().chart};
}

std::optional<Drawing> ChartsPage::drawingAtHand() const {
    if (!hasData()) return std::nullopt;
    return Drawing{pictureOf(view().data(), readChartChoices(chapter().setup), m_view->findings())};
}

void ChartsPage::setPresenting(bool on) {
    Page::setPresenting(on);
    useChanged();
}

void ChartsPage::useChanged() {
    // The pointer would read the answer out.
    m_view->setEnabled(mayTell());
    m_showOptions->setEnabled(use() == Use::Free);
    if (m_optionsArea != nullptr)
        m_optionsArea->setVisible(m_showOptions->isChecked() && use() == Use::Free && !presenting());
}

Topic ChartsPage::askable() const {
    const std::optional<std::size_t> row = m_view->selected();
    return row && *row < m_view->data()->firstRow(1) ? Topic{"point", {static_cast<std::int64_t>(*row)}}
                                                     : Topic();
}

QString ChartsPage::checkedFile() const {
    return m_view->findings() ? m_check->path() : QString();
}

void ChartsPage::showError(const QString& message, const QString& parameter) {
    const bool shared = std::ranges::contains(sharedParameters(Query::Shape::Sequence),
                                              parameter.toStdString(), &Parameter::name);
    if (shared && options().showError(message, parameter)) return m_showOptions->setChecked(true);
    useChanged();
    m_chooser->form().showError(message, parameter);
}

void ChartsPage::zoomBy(double factor) {
    view().zoomBy(factor);
}

void ChartsPage::fit() {
    view().fit();
}

// The last chart stays on show for a moment, so that a quick one replaces it without a flash.
void ChartsPage::workOut() {
    if (!view().data()) m_view->setPlaceholder(tr("Working…"));
    QTimer::singleShot(150, this, [this, request = m_wanted] {
        if (m_drawer->busy() && m_wanted == request && m_shown != request)
            showData(nullptr, {}, tr("Working…"));
    });
    const auto headline = [request = m_wanted](const RunContext& context) {
        const Report report = prepare(request);
        return report.headline ? std::vector{report.headline(context)} : std::vector<Fact>();
    };
    m_drawer->start(tr("Solving"), headline, [this](const std::vector<Fact>& facts) {
        if (!facts.empty()) showData(nullptr, facts, tr("Working out the chart…"));
        m_drawer->start(
            tr("Working out the chart"),
            [request = m_wanted, before = m_data](const RunContext& context) {
                return loadChart(request, before, context);
            },
            [this](const ChartDataPtr& chart) { showData(m_data = chart, factsOf(*chart)); });
    });
}

/// A headline that has been found stays.
void ChartsPage::giveUp(const QString& why) {
    showData(nullptr, m_shown == m_wanted ? m_facts->facts() : std::vector<Fact>(), why);
}

void ChartsPage::showData(const ChartDataPtr& chart, const std::vector<Fact>& facts, const QString& instead) {
    m_shown = m_wanted;
    const bool map = chart && chart->map;
    const bool focused = view().hasFocus();
    DataView& shown = map ? static_cast<DataView&>(*m_map) : *m_view;
    DataView& other = map ? static_cast<DataView&>(*m_view) : *m_map;
    setFocusProxy(&shown);
    shown.show();
    if (focused) shown.setFocus();
    other.hide();
    other.setPlaceholder({});
    // A zoom is taken up at the view's size.
    m_view->parentWidget()->layout()->activate();
    chart ? shown.showChart(chart, {}) : shown.setPlaceholder(instead);
    m_facts->setFacts(facts);
    m_table->setChart(chart);
    m_saveTable->setEnabled(chart != nullptr);
    showChoices();
    if (const auto selected = shown.selected()) m_table->showRow(*selected);
    markFindings();
}

}  // namespace fliphop
