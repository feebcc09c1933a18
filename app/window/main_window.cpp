#include "app/window/main_window.h"

#include <QCloseEvent>
#include <QMimeData>
#include <QSettings>
#include <QStatusBar>
#include <QUrl>

#include <algorithm>

#include "app/widgets/controls.h"
#include "app/widgets/job_runner.h"
#include "app/window/job_status.h"
#include "app/window/menus.h"
#include "app/window/saved_games.h"
#include "app/window/workspace.h"
#include "solver/catalog.h"

namespace fliphop {
namespace {

constexpr auto kGeometryKey = "window/geometry";
constexpr auto kGameKey = "window/game";
constexpr auto kChartsKey = "window/charts";
constexpr int kRemarkMilliseconds = 8000;

}  // namespace

MainWindow::MainWindow() : m_workspace(new Workspace), m_savedGames(new SavedGames(*m_workspace)) {
    setCentralWidget(m_workspace);
    setAcceptDrops(true);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(6, 0, 0, 0);
    statusBar()->addPermanentWidget(new JobStatus);
    addMenus(*this);

    const auto remark = [this](const QString& text) { statusBar()->showMessage(text, kRemarkMilliseconds); };
    connect(m_workspace, &Workspace::remarked, this, remark);
    connect(m_savedGames, &SavedGames::remarked, this, remark);
    connect(m_workspace, &Workspace::changed, this, [this] {
        m_hasPage = true;
        setWindowTitle(toQString(m_workspace->game().title) + " - FlipHop");
    });
    if (!restoreGeometry(QSettings().value(kGeometryKey).toByteArray())) resize(1200, 780);
}

void MainWindow::setVisible(bool visible) {
    if (visible && !m_hasPage) {
        const QSettings settings;
        const auto last =
            std::ranges::find(catalog(), settings.value(kGameKey).toString().toStdString(), &Game::name);
        m_workspace->showPage(last != catalog().end() ? *last : catalog().front(),
                              settings.value(kChartsKey).toBool() ? PageKind::Charts : PageKind::Play);
    }
    QMainWindow::setVisible(visible);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_savedGames->mayClose()) return event->ignore();
    JobMonitor::instance().cancel();
    QSettings settings;
    settings.setValue(kGeometryKey, saveGeometry());
    settings.setValue(kGameKey, toQString(m_workspace->game().name));
    settings.setValue(kChartsKey, m_workspace->kind() == PageKind::Charts);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.isEmpty() && urls.front().isLocalFile())
        m_savedGames->open(urls.front().toLocalFile());
    else
        m_savedGames->paste(event->mimeData()->text());
    // A move would have the source delete the user's file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

}  // namespace fliphop
