// What the Charts page does with rows: opening, copying, saving and checking them.

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMimeData>
#include <QRegularExpression>
#include <QUrl>

#include "app/base/save_file.h"
#include "app/base/text.h"
#include "app/charts/chart_chooser.h"
#include "app/charts/chart_view.h"
#include "app/charts/charts_page.h"
#include "app/charts/check_panel.h"
#include "app/charts/series_table.h"
#include "app/widgets/files.h"
#include "solver/catalog.h"
#include "solver/series/inquiry.h"
#include "solver/study/new_chapter.h"

namespace fliphop {
namespace {

/// A check's rows are marked among all the values themselves.
Request plainChart(Request request) {
    for (const Parameter& parameter : inquiryParameters()) request.arguments.erase(parameter.name);
    for (const char* key : {"with", "zoom", "y-range"}) request.arguments.erase(key);
    return request;
}

/// Whether a chart plots one exact term for each n, or is a list of places.
bool suitsBFile(const ChartData& chart, const Request& request) {
    return findQuery(request).shape == Query::Shape::Sequence && chart.listings.size() == 1 &&
           !chart.chart().bins && (request.arguments.has("only") || !chart.chart().points.isReal());
}

}  // namespace

void ChartsPage::askToCheck() {
    const auto path = askOpenPath(this, tr("Check my results"),
                                  tr("Tables (*.txt *.csv *.tsv *.json *.out *.dat);;All files (*)"));
    if (path) m_check->checkFile(*path, m_chooser->checked());
}

void ChartsPage::checkClipboard() {
    m_check->checkData(QGuiApplication::clipboard()->mimeData(), m_chooser->checked());
}

bool ChartsPage::markFindings() {
    const ChartDataPtr& chart = m_view->data();
    const bool here = study().id() == m_checkedIn;
    m_check->setVisible(here && m_check->hasSomethingToSay() &&
                        (!m_check->charted() || m_check->appliesTo(m_wanted)));
    const bool apply = here && chart && hasData() && m_check->appliesTo(m_shown) &&
                       !chart->chart().points.isReal() && !chart->chart().bins;
    m_view->setFindings(apply ? m_check->findings() : nullptr);
    m_table->setFindings(m_view->findings());
    const WrongRow* wrong = m_check->current();
    const auto point =
        apply && wrong != nullptr ? chart->series.front()->pointAt(wrong->row.key) : std::nullopt;
    if (point) m_view->select(*point);
    return point.has_value();
}

void ChartsPage::showCheck(bool fresh) {
    // The user may have turned to another page while the check ran.
    m_checkOwed = fresh && !upToDate();
    if (m_checkOwed) return;
    if (fresh) m_checkedIn = study().id();
    if ((markFindings() && !fresh) || !m_check->charted()) return;

    tryOut([request = plainChart(withChoices(m_check->chartRequest()))](
               const RunContext& context) { return chapterOf(request, context); },
           [this](const Chapter& made) {
               adopt(Message("Show Chart"), made, false);
               m_checkedIn = study().id();
               markFindings();
           });
}

void ChartsPage::openRow(std::size_t row) {
    if (!view().data()->opens(row)) return emit remarked(tr("The points of this chart are not positions."));
    // The request holds x in digits, which takes a while when they are millions.
    m_helper->start(
        {}, [chart = view().data(), row](const RunContext&) { return chart->opened(row); },
        [this](const Request& request) { emit openRequested(request); });
}

void ChartsPage::copyRows() {
    const auto rows = m_table->selectedRows();
    if (rows.first == rows.second) return;
    m_helper->start(
        tr("Copying rows"),
        [chart = view().data(), rows](const RunContext& context) {
            return QByteArray::fromStdString(rowsAsText(*chart, rows.first, rows.second, context));
        },
        [this, count = rows.second - rows.first](const QByteArray& text) {
            auto* copy = new QMimeData;
            copy->setData("text/plain", text);
            QGuiApplication::clipboard()->setMimeData(copy);
            emit remarked(translated(Message::counted("Copied %1 row.", "Copied %1 rows.", count)));
        });
}

void ChartsPage::saveTable() {
    const bool offersBFile = suitsBFile(*view().data(), m_shown);
    const auto path = askSavePath(this, tr("Save table"), toQString(m_shown.game + '-' + m_shown.query),
                                  {{tr("CSV table"), "csv"},
                                   {tr("JSON table"), "json"},
                                   {offersBFile ? tr("OEIS b-file") : tr("Text table"), "txt"}});
    if (!path) return;
    // Taken only now, as leaving a field for the button may have changed the chart.
    if (!hasData())
        return emit remarked(tr("The table was not saved, as the chart has changed and is not ready."));
    const ChartDataPtr chart = view().data();
    const Request request = m_shown;
    const bool bFile = suitsBFile(*chart, request);
    if (!bFile && QFileInfo(*path).fileName().contains(QRegularExpression(R"(\Ab\d{6}\.txt\z)")))
        return showError(
            tr("this chart is not one sequence of exact whole numbers, so it cannot be saved as a b-file"),
            {});
    const auto write = [=, path = *path](const RunContext& context) {
        const TableFormat format = path.endsWith(".json", Qt::CaseInsensitive)  ? TableFormat::Json
                                   : path.endsWith(".csv", Qt::CaseInsensitive) ? TableFormat::Csv
                                                                                : TableFormat::Text;
        Report report = reportOf(chart->listings);
        if (format == TableFormat::Text && bFile) report = asBFile(report, request.arguments.has("only"));
        // These rows are the points, whatever else has been asked of them.
        Arguments named = request.arguments;
        for (const char* key : {"summary", "fit", "log", "linear", "y-range"}) named.erase(key);
        const std::string title = request.game + ' ' + findQuery(request).spell(named);
        saveFile(path, [&](const ByteSink& out) { writeTable(report, format, title, out, context); });
        return path;
    };
    m_saver->start(tr("Saving the table"), write,
                   [this](const QString& saved) { emit remarked(tr("Saved %1.").arg(saved)); });
}

void ChartsPage::keyPressEvent(QKeyEvent* event) {
    if (event == QKeySequence::Copy) return copyRows();
    if (event == QKeySequence::Paste) return checkClipboard();
    Page::keyPressEvent(event);
}

void ChartsPage::dragEnterEvent(QDragEnterEvent* event) {
    const QMimeData& given = *event->mimeData();
    // A study is left to the window.
    const bool isStudy = given.urls().value(0).path().endsWith(".fliphop", Qt::CaseInsensitive);
    if ((given.hasUrls() || given.hasText()) && !isStudy) event->acceptProposedAction();
}

void ChartsPage::dropEvent(QDropEvent* event) {
    m_check->checkData(event->mimeData(), m_chooser->checked());
    // A move would have the source delete the user's table.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

}  // namespace fliphop
