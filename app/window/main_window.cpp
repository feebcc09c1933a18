#include "app/window/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QUrl>

#include "app/base/language.h"
#include "app/base/text.h"
#include "app/widgets/files.h"
#include "app/widgets/text_size.h"
#include "app/window/appearance.h"
#include "app/window/job_status.h"
#include "app/window/menus.h"
#include "app/window/workspace.h"
#include "solver/catalog.h"
#include "solver/study/new_chapter.h"

namespace fliphop {
namespace {

constexpr auto kGeometryKey = "window/geometry";
constexpr QSize kUsualSize(1200, 780);
constexpr QSize kLeastSize(640, 420);
/// For the title bar and the borders.
constexpr QSize kFrameRoom(10, 44);
constexpr int kRemarkMilliseconds = 8000;

}  // namespace

MainWindow::MainWindow()
    : m_study(firstChapter(catalog().front(), false)), m_recovery(m_study, Recovery::usualFolder()) {
    setAcceptDrops(true);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->setContentsMargins(6, 0, 0, 0);
    makeContents();
    connect(statusBar(), &QStatusBar::messageChanged, this, &MainWindow::showStatusBar);
    withTextSize(this, [this] { showStatusBar(); });

    connect(&m_recovery, &Recovery::failed, this, [this](const QString& cause) {
        statusBar()->showMessage(tr("Save often, as your work would not survive a crash: %1.").arg(cause));
    });
    connect(&m_study, &Study::changed, this, &MainWindow::showTitle);
    connect(qApp, &QGuiApplication::commitDataRequest, &m_recovery, &Recovery::flush);
    const JobMonitor* jobs = &JobMonitor::instance();
    connect(jobs, &JobMonitor::writeFailed, this, [this] { m_closeWhenWritten = false; });
    connect(
        jobs, &JobMonitor::changed, this,
        [this, jobs] {
            if (jobs->writer() == nullptr && std::exchange(m_closeWhenWritten, false)) close();
            followLanguage();
        },
        Qt::QueuedConnection);
    // With a size of its own, the window is never made to grow by what it shows.
    setMinimumSize(kLeastSize);
    if (!restoreGeometry(QSettings().value(kGeometryKey).toByteArray()))
        resize((QSizeF(kUsualSize) * textScale()).toSize().boundedTo(screen()->availableSize() - kFrameRoom));
}

void MainWindow::makeContents() {
    m_language = language();
    setCentralWidget(m_workspace = new Workspace(m_study));
    m_files = std::make_unique<FileCommands>(m_study, *m_workspace);
    statusBar()->addPermanentWidget(m_jobStatus = new JobStatus);
    addMenus(*this);
    const auto remark = [this](const QString& text) { statusBar()->showMessage(text, kRemarkMilliseconds); };
    connect(m_workspace, &Workspace::remarked, this, remark);
    connect(m_files.get(), &FileCommands::remarked, this, remark);
    connect(m_workspace, &Workspace::presentationEnded, this, [this] { setPresenting(false); });
    connect(m_jobStatus, &JobStatus::shownChanged, this, &MainWindow::showStatusBar);
    showTitle();
}

void MainWindow::dropContents() {
    delete m_jobStatus;
    delete menuBar();
    m_files.reset();
    delete m_workspace;
}

void MainWindow::setLanguage(const QString& code) {
    setChosenLanguage(code);
    useLanguage(preferredLanguage());
    // The menu that asks for this is among what is made again.
    QMetaObject::invokeMethod(this, &MainWindow::followLanguage, Qt::QueuedConnection);
}

// The pages own nothing worth saving, so new ones replace them; but not under a file that one is writing.
void MainWindow::followLanguage() {
    if (m_language == language() || JobMonitor::instance().writer() != nullptr ||
        QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr)
        return;
    m_workspace->page().finishTyping();
    setPresenting(false);
    statusBar()->clearMessage();
    dropContents();
    m_study.renameSteps();
    makeContents();
    m_files->file().checkSoon();
    showStatusBar();
}

void MainWindow::setPresenting(bool on) {
    if (on == presenting()) return;
    // Text that is a 36th of the screen high can be read from the back of a room.
    setLeastTextSize(on ? screen()->size().height() * 72.0 / logicalDpiY() / 36 : 0);
    // A hidden menu bar would lose its keys.
    menuBar()->setMaximumHeight(on ? 0 : QWIDGETSIZE_MAX);

    statusBar()->clearMessage();
    m_workspace->setPresenting(on);
    const Qt::WindowStates state = on ? Qt::WindowFullScreen : *m_stateBefore;
    m_stateBefore = on ? std::optional(windowState()) : std::nullopt;
    setWindowState(state);
    showStatusBar();
}

// It keeps its place while it is empty, so that the page does not jump, unless the picture needs the room.
void MainWindow::showStatusBar() {
    const bool roomy = height() >= scaled(520) && !presenting();
    statusBar()->setVisible(roomy || !m_jobStatus->isHidden() || !statusBar()->currentMessage().isEmpty());
    m_workspace->setContentsMargins(0, 0, 0, statusBar()->isHidden() ? 6 : 0);
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    showStatusBar();
}

// The pages go before the study that they show.
MainWindow::~MainWindow() {
    m_study.disconnect();
    statusBar()->disconnect(this);
    dropContents();
}

bool MainWindow::restore(const QString& file) {
    const Recovery::Outcome outcome = m_recovery.restore(file);
    if (!file.isEmpty() && !m_study.modified()) m_files->open(file);
    if (!outcome.problem.isEmpty()) statusBar()->showMessage(outcome.problem);
    return outcome.moreUnsaved && file.isEmpty();
}

void MainWindow::showTitle() {
    QString name = QFileInfo(m_study.file().path).fileName().replace("[*]", "[*][*]");
    if (name.isEmpty()) name = m_study.modified() ? tr("Untitled") : translated(m_workspace->game().title);
    setWindowTitle(name + "[*] - FlipHop");
    setWindowModified(m_study.modified());
}

bool MainWindow::mayStopWriting() {
    const JobMonitor& jobs = JobMonitor::instance();
    if (jobs.writer() == nullptr) return true;
    const auto box = makeMessageBox(
        this, QMessageBox::Question,
        tr("A table or picture is still being written. Do you want to wait for it before closing?"),
        QMessageBox::Cancel);
    QPushButton* stop = box->addButton(tr("&Stop Writing"), QMessageBox::DestructiveRole);
    QPushButton* wait = box->addButton(tr("&Wait"), QMessageBox::AcceptRole);
    box->setDefaultButton(wait);
    bool failed = false;
    connect(&jobs, &JobMonitor::writeFailed, box.get(), [&failed] { failed = true; });
    box->exec();
    if (box->clickedButton() != wait || failed) return box->clickedButton() == stop;
    m_closeWhenWritten = jobs.writer() != nullptr;
    return !m_closeWhenWritten;
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_closeWhenWritten = false;
    if (!mayStopWriting() || !m_files->mayDropWork()) return event->ignore();
    m_recovery.close(firstChapter(m_workspace->game(), m_study.chapter().isChart()));
    while (JobRunner* writer = JobMonitor::instance().writer()) writer->stop();
    JobMonitor::instance().cancel();
    if (!presenting()) QSettings().setValue(kGeometryKey, saveGeometry());
}

void MainWindow::changeEvent(QEvent* event) {
    // The watcher does not see a folder go, or any change on some network drives.
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) m_files->file().checkSoon();
    QMainWindow::changeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.isEmpty() && urls.front().isLocalFile())
        m_files->open(urls.front().toLocalFile());
    else
        m_files->paste(event->mimeData()->text());
    // A move would have the source delete the user's file.
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

}  // namespace fliphop
