#include "app/charts/charts_page.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QUrl>

#include "app/charts/chart_chooser.h"
#include "app/charts/chart_picture.h"
#include "app/charts/chart_view.h"
#include "app/charts/check_panel.h"
#include "app/charts/choice_bar.h"
#include "app/charts/series_table.h"
#include "app/widgets/controls.h"
#include "app/widgets/facts_panel.h"
#include "app/widgets/files.h"
#include "app/widgets/form.h"
#include "app/widgets/job_runner.h"

namespace fliphop {

ChartsPage::ChartsPage(const Game& game, QWidget* parent)
    : m_game(game),
      m_chooser(new ChartChooser(game)),
      m_check(new CheckPanel(game)),
      m_view(new ChartView),
      m_choices(new ChoiceBar(*m_view)),
      m_facts(new FactsPanel),
      m_table(new SeriesTable),
      m_saveTable(makeButton(tr("Save table…"), "export", tr("Save the whole table as CSV or JSON"))),
      m_drawer(new JobRunner(this)),
      m_saver(new JobRunner(this)),
      m_helper(new JobRunner(this)) {
    setParent(parent);
    layOut();
    setFocusProxy(m_view);
    setAcceptDrops(true);

    connect(m_chooser, &ChartChooser::submitted, this, &ChartsPage::draw);
    connect(m_drawer, &JobRunner::failed, this, &ChartsPage::showFailure);
    connect(m_drawer, &JobRunner::cancelled, this, [this] {
        if (!m_view->scene().series) m_view->setPlaceholder(tr("Cancelled. Press Draw to start again."));
    });
    connect(m_view, &ChartView::selectionChanged, m_table, &SeriesTable::showPoint);
    connect(m_table, &SeriesTable::pointChosen, m_view, &ChartView::select);
    connect(m_view, &ChartView::activated, this, &ChartsPage::openPoint);
    connect(m_table, &SeriesTable::pointActivated, this, &ChartsPage::openPoint);
    connect(m_table, &SeriesTable::copyRequested, this, &ChartsPage::copyRows);
    connect(m_saveTable, &QPushButton::clicked, this, &ChartsPage::saveTable);
    for (JobRunner* runner : {m_saver, m_helper})
        connect(runner, &JobRunner::failed, this,
                [this](const QString& message) { m_chooser->form().showError(message); });
    connect(m_check, &CheckPanel::changed, this, &ChartsPage::showCheck);
    connect(m_check, &CheckPanel::openRequested, this, &Page::openRequested);
    connect(m_check, &CheckPanel::refused, this, [this](const QString& message, const QString& parameter) {
        if (!parameter.isEmpty()) m_chooser->form().showError(message, parameter);
        emit refused(message, parameter);
    });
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
    auto* below = new QHBoxLayout;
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
    arrange(m_chooser, centre, below, side);
}

void ChartsPage::open(const Request& request) {
    if (request.query == "check") {
        m_started = true;
        if (!m_view->scene().series) m_view->setPlaceholder(tr("There is no chart yet."));
        m_chooser->setRequest({m_game.name, "table", request.arguments});
        m_check->checkFile(
            request.arguments.has("file") ? toQString(request.arguments.text("file")) : QString(),
            m_chooser->tableOptions());
        return;
    }
    m_chooser->setRequest(request);
    m_choices->setArguments(request.arguments);
    draw();
}

std::optional<Picture> ChartsPage::picture() const {
    ChartScene scene = m_view->scene();
    if (!scene.series) return std::nullopt;
    if (m_view->viewport().fitted()) scene.view = XScale::whole(*scene.series);
    return pictureOf(scene);
}

void ChartsPage::zoomBy(double factor) {
    m_view->zoomBy(factor);
}

void ChartsPage::fit() {
    m_view->fit();
}

void ChartsPage::askToCheck() {
    const auto path = askOpenPath(this, tr("Check my results"),
                                  tr("Tables (*.txt *.csv *.tsv *.json *.out *.dat);;All files (*)"));
    if (path) m_check->checkFile(*path, m_chooser->tableOptions());
}

void ChartsPage::checkClipboard() {
    m_check->checkData(QGuiApplication::clipboard()->mimeData(), m_chooser->tableOptions());
}

void ChartsPage::draw() {
    m_started = true;
    m_awaitsChart = false;
    m_chooser->form().clearError();
    if (!m_view->scene().series) m_view->setPlaceholder(tr("Working…"));
    const Request request = m_chooser->request();
    const Query& query = m_game.query(request.query);
    // Even reading the arguments can take a while: they may have millions of digits.
    const auto begin = [&query, request](const RunContext& context) {
        Report report = query.prepare(query.withDefaults(request.arguments));
        const std::optional<Fact> headline =
            report.headline ? std::optional(report.headline(context)) : std::nullopt;
        return Drawing{request, std::move(report), headline};
    };
    m_drawer->start(tr("Solving"), begin, [this](const Drawing& drawing) { drawChart(drawing); });
}

void ChartsPage::drawChart(const Drawing& drawing) {
    std::vector<Fact> facts;
    if (drawing.headline) {
        m_awaitsChart = true;
        facts = {*drawing.headline};
        showSeries(nullptr, facts);
    }
    m_drawer->start(
        tr("Working out the chart"),
        [chart = drawing.report.chart](const RunContext& context) {
            return std::make_shared<const Series>(chart(context.phase(0, 0.95)), context.phase(0.95, 1));
        },
        [this, request = drawing.request, facts](const SeriesPtr& series) mutable {
            for (const Fact& fact : series->chart().facts)
                if (facts.empty() || fact.name != facts.front().name) facts.push_back(fact);
            m_shown = request;
            showSeries(series, facts);
        });
}

void ChartsPage::showSeries(const SeriesPtr& series, const std::vector<Fact>& facts) {
    series ? m_view->setSeries(series) : m_view->setPlaceholder(tr("Working out the chart…"));
    m_facts->setFacts(facts);
    m_table->setSeries(series);
    m_saveTable->setEnabled(series != nullptr);
    m_choices->followSeries();
    if (const auto selected = m_view->selected()) m_table->showPoint(*selected);
    markFindings();
}

void ChartsPage::showFailure(const QString& message, const QString& parameter) {
    // With its headline on show the input was good, and only the chart is past a limit.
    if (m_awaitsChart)
        m_view->setPlaceholder(asSentence(message) + '.');
    else
        m_chooser->form().showError(message, parameter);
    if (!m_awaitsChart && !m_view->scene().series) m_view->setPlaceholder(tr("There is no chart yet."));
    emit refused(message, parameter);
}

bool ChartsPage::markFindings() {
    const SeriesPtr& series = m_view->scene().series;
    const bool apply = series && m_check->appliesTo(m_shown);
    m_view->setFindings(apply ? m_check->findings() : nullptr);
    const WrongRow* wrong = m_check->current();
    const auto point = apply && wrong != nullptr ? series->pointAt(wrong->row.key) : std::nullopt;
    if (point) m_view->select(*point);
    return point.has_value();
}

void ChartsPage::showCheck(bool fresh) {
    if ((markFindings() && !fresh) || !m_check->findings()) return;
    m_chooser->setRequest(m_check->chartRequest());
    draw();
}

void ChartsPage::openPoint(std::size_t point) {
    const Chart& chart = m_view->scene().series->chart();
    if (!chart.opens) return emit remarked(tr("The points of this chart are not positions."));
    // The request holds x in digits, which takes a while when they are millions.
    m_helper->start(
        {},
        [series = m_view->scene().series, point](const RunContext&) {
            return series->chart().opens(series->x().numbers().at(point));
        },
        [this](const Request& request) { emit openRequested(request); });
}

void ChartsPage::copyRows() {
    const auto rows = m_table->selectedRows();
    if (rows.first == rows.second) return;
    m_helper->start(
        tr("Copying rows"),
        [series = m_view->scene().series, rows](const RunContext& context) {
            return QByteArray::fromStdString(rowsAsText(*series, rows.first, rows.second, context));
        },
        [this, count = rows.second - rows.first](const QByteArray& text) {
            auto* copy = new QMimeData;
            copy->setData("text/plain", text);
            QGuiApplication::clipboard()->setMimeData(copy);
            emit remarked(count == 1 ? tr("Copied the row.") : tr("Copied %1 rows.").arg(count));
        });
}

void ChartsPage::saveTable() {
    // Taken now, as a job may bring another chart while the dialog is open.
    const Report report = reportOf(m_view->scene().series);
    const Request request = m_shown;
    const auto path = askSavePath(this, tr("Save table"), toQString(request.game + '-' + request.query),
                                  {{tr("CSV table"), "csv"}, {tr("JSON table"), "json"}});
    if (!path) return;
    const auto write = [report, path = *path,
                        title = request.game + ' ' + m_game.query(request.query).spell(request.arguments)](
                           const RunContext& context) {
        const TableFormat format =
            path.endsWith(".json", Qt::CaseInsensitive) ? TableFormat::Json : TableFormat::Csv;
        saveFile(path, [&](const ByteSink& out) { writeTable(report, format, title, out, context); });
        return path;
    };
    m_saver->start(tr("Saving the table"), write,
                   [this](const QString& saved) { emit remarked(tr("Saved %1.").arg(saved)); });
}

void ChartsPage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    if (!m_started) draw();
}

void ChartsPage::keyPressEvent(QKeyEvent* event) {
    if (event == QKeySequence::Copy) return copyRows();
    if (event == QKeySequence::Paste) return checkClipboard();
    Page::keyPressEvent(event);
}

void ChartsPage::dragEnterEvent(QDragEnterEvent* event) {
    const QMimeData& given = *event->mimeData();
    // A saved game is left to the window.
    const bool savedGame = given.urls().value(0).path().endsWith(".fliphop", Qt::CaseInsensitive);
    if ((given.hasUrls() || given.hasText()) && !savedGame) event->acceptProposedAction();
}

void ChartsPage::dropEvent(QDropEvent* event) {
    m_check->checkData(event->mimeData(), m_chooser->tableOptions());
    // A move would have the source delete the user's table.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

}  // namespace fliphop
