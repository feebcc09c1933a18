#include "app/window/menus.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QMessageBox>
#include <QPointer>

#include "app/base/language.h"
#include "app/charts/charts_page.h"
#include "app/export/export_dialog.h"
#include "app/widgets/controls.h"
#include "app/window/appearance.h"
#include "app/window/export_command.h"
#include "app/window/games.h"
#include "app/window/help_window.h"
#include "app/window/learn_menu.h"
#include "app/window/main_window.h"
#include "app/window/workspace.h"
#include "solver/catalog.h"

namespace fliphop {
namespace {

class Menus : public QObject {
public:
    explicit Menus(MainWindow& window)
        : QObject(window.menuBar()),
          m_window(window),
          m_study(window.study()),
          m_workspace(window.workspace()),
          m_files(window.files()) {
        addFileMenu(*window.menuBar()->addMenu(tr("&File")));
        addEditMenu(*window.menuBar()->addMenu(tr("&Edit")));
        addStudyMenu(*window.menuBar()->addMenu(tr("&Study")));
        auto* learn = new LearnMenu(window);
        window.menuBar()->addMenu(learn);
        m_workspace.setLearnMenu(learn);
        addViewMenu(*window.menuBar()->addMenu(tr("&View")));
        addHelpMenu(*window.menuBar()->addMenu(tr("&Help")));
    }

    ~Menus() override { delete m_help; }

private:
    template <class Act>
    QAction* add(QMenu& menu, const QString& text, const QList<QKeySequence>& keys, const Act& act) {
        QAction* action = menu.addAction(text, this, act);
        action->setShortcuts(keys);
        return action;
    }

    /// On a Charts page, Copy and Paste are for rows.
    void onPlayPage(QAction* action) {
        const auto refresh = [this, action] { action->setEnabled(!m_study.chapter().isChart()); };
        connect(&m_study, &Study::changed, action, refresh);
    }

    /// What it refuses is said in the status bar.
    template <class Act>
    void attempt(Act act) {
        try {
            act();
        } catch (const InputError& error) {
            emit m_workspace.remarked(asSentence(translated(error.message())));
        }
    }

    void addFileMenu(QMenu& menu) {
        onPlayPage(add(menu, tr("&New Game"), {QKeySequence::New}, [this] { m_workspace.page().newGame(); }));
        add(menu, tr("Ne&w Study"), {QKeySequence("Ctrl+Shift+N")}, [this] { m_files.newStudy(); });
        add(menu, tr("&Open…"), {QKeySequence::Open}, [this] { m_files.askAndOpen(); });
        QMenu* recent = menu.addMenu(tr("Open &Recent"));
        connect(&menu, &QMenu::aboutToShow, this, [this, recent] {
            recent->clear();
            for (const QString& path : FileCommands::recentFiles())
                recent->addAction(QString(path).replace('&', "&&"), this,
                                  [this, path] { m_files.open(path); });
            recent->setEnabled(!recent->isEmpty());
        });
        add(menu, tr("&Save"), {QKeySequence::Save}, [this] { m_files.save(); });
        add(menu, tr("Save &As…"), {QKeySequence("Ctrl+Shift+S")}, [this] { m_files.saveAs(); });
        menu.addSeparator();
        add(menu, tr("&Export Picture…"), {QKeySequence("Ctrl+E")}, [this] { exportPicture(); });
        add(menu, tr("Export &Handout…"), {QKeySequence("Ctrl+P")}, [this] { m_files.exportHandout(false); });
        add(menu, tr("Export Handou&t with Answers…"), {QKeySequence("Ctrl+Shift+P")},
            [this] { m_files.exportHandout(true); });
        connect(&m_workspace, &Workspace::exportRequested, this, &Menus::exportPicture);
        add(menu, tr("&Check My Results…"), {QKeySequence("Ctrl+K")}, [this] {
            static_cast<ChartsPage&>(m_workspace.visitPlain(m_workspace.game(), true)).askToCheck();
        });
        menu.addSeparator();
        m_quit = add(menu, tr("&Quit"), {QKeySequence("Ctrl+Q")}, [this] { m_window.close(); });
    }

    void addEditMenu(QMenu& menu) {
        QAction* undo = m_study.history().createUndoAction(this);
        QAction* redo = m_study.history().createRedoAction(this);
        undo->setShortcut(QKeySequence::Undo);
        redo->setShortcuts({QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")});
        menu.addActions({undo, redo});
        menu.addSeparator();
        onPlayPage(add(menu, tr("&Copy Position"), {QKeySequence::Copy}, [this] { copyPosition(); }));
        onPlayPage(add(menu, tr("&Paste Position"), {QKeySequence::Paste},
                       [this] { m_files.paste(QApplication::clipboard()->text()); }));
        add(menu, tr("Copy P&icture"), {QKeySequence("Ctrl+Shift+C")}, [this] {
            withDrawing([this](const Drawing& drawing) {
                copyPicture(drawing.picture, {}, m_drawer,
                            [this] { emit m_workspace.remarked(tr("Copied the picture.")); });
            });
        });
        add(menu, tr("Copy as Co&mmand"), {QKeySequence("Ctrl+Shift+E")}, [this] { copyCommand(); });
        connect(&m_drawer, &JobRunner::failed, this,
                [this](const QString& cause) { emit m_workspace.remarked(asSentence(cause)); });
    }

    void addStudyMenu(QMenu& menu) {
        const StudyActions& actions = m_workspace.studyActions();
        menu.addAction(m_workspace.panelToggle());
        menu.addActions({actions.previous, actions.next});
        menu.addSeparator();
        menu.addMenu(actions.add);
        menu.addActions(actions.ofChapter());
        menu.addSeparator();
        menu.addActions(actions.ofMove());
    }

    void addViewMenu(QMenu& menu) {
        for (const Game& game : catalog())
            add(menu, translated(game.title), {QString("Ctrl+%1").arg(&game - catalog().data() + 1)},
                [this, &game] { m_workspace.visit(game, m_study.chapter().isChart()); });
        add(menu, tr("&Play or Charts"), {QKeySequence("Ctrl+Tab"), QKeySequence("F6")},
            [this] { m_workspace.visit(m_workspace.game(), !m_study.chapter().isChart()); });
        menu.addSeparator();
        add(menu, tr("Zoom &In"), {QKeySequence("Ctrl++"), QKeySequence("Ctrl+=")},
            [this] { m_workspace.page().zoomBy(2); });
        add(menu, tr("Zoom &Out"), {QKeySequence("Ctrl+-")}, [this] { m_workspace.page().zoomBy(0.5); });
        add(menu, tr("&Fit"), {QKeySequence("Ctrl+0")}, [this] { m_workspace.page().fit(); });
        menu.addSeparator();
        auto* themes = new QActionGroup(this);
        for (const auto& theme :
             {std::pair(tr("S&ystem Theme"), Appearance::System), std::pair(tr("&Light"), Appearance::Light),
              std::pair(tr("&Dark"), Appearance::Dark),
              std::pair(tr("Hi&gh Contrast"), Appearance::HighContrast)}) {
            QAction* action = add(menu, theme.first, {}, [choice = theme.second] { setAppearance(choice); });
            action->setCheckable(true);
            action->setChecked(appearance() == theme.second);
            themes->addAction(action);
        }
        QMenu* sizeMenu = menu.addMenu(tr("&Text Size"));
        auto* sizes = new QActionGroup(this);
        for (const int percent : kTextSizes) {
            QAction* action = sizes->addAction(
                add(*sizeMenu, tr("%1%").arg(percent), {}, [percent] { setTextSize(percent); }));
            action->setCheckable(true);
            action->setChecked(textSize() == percent);
        }
        addLanguageMenu(*menu.addMenu(tr("L&anguage")));
        menu.addSeparator();
        add(menu, tr("P&resent"), {QKeySequence("F5")},
            [this] { m_window.setPresenting(!m_window.presenting()); });
        add(menu, tr("Full &Screen"), {QKeySequence("F11")},
            [this] { m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen); });
    }

    void addLanguageMenu(QMenu& menu) {
        auto* group = new QActionGroup(this);
        const QString inUse = chosenLanguage().isEmpty() && language() == systemLanguage() ? "" : language();
        for (const QString& code : QStringList("") + languages()) {
            QAction* action =
                group->addAction(add(menu, code.isEmpty() ? tr("System Language") : nameOfLanguage(code), {},
                                     [this, code] { m_window.setLanguage(code); }));
            action->setCheckable(true);
            action->setChecked(code == inUse);
        }
    }

    void addHelpMenu(QMenu& menu) {
        QAction* rules = add(menu, tr("&Rules and Theory"), {QKeySequence("F1")},
                             [this] { showHelp(toQString(m_workspace.game().name)); });
        connect(&m_workspace, &Workspace::helpRequested, rules, &QAction::trigger);
        add(menu, tr("&Keys and Mouse"), {}, [this] { showHelp("keys"); });
        add(menu, tr("&About FlipHop"), {}, [this] {
            QMessageBox::about(
                &m_window, tr("About FlipHop"),
                tr("<h3>FlipHop %1</h3><p>Watch, play and solve three puzzles: the Koopa shell (Code Golf "
                   "Stack Exchange, question 61108), the flipping game (Project Euler 459) and the hopping "
                   "game (Project Euler 391).</p><p>Free software under the GNU GPL, version 3. Not "
                   "affiliated with Nintendo or Project Euler.</p>")
                    .arg(QApplication::applicationVersion()));
        });
    }

    Chapter chapterAsSeen() {
        const Page& page = m_workspace.page();
        return page.upToDate() ? page.chapterAsSeen() : m_study.chapter();
    }

    void copyPosition() {
        if (!m_workspace.page().upToDate()) return;
        attempt([this] {
            QApplication::clipboard()->setText(toQString(toLine(m_workspace.page().position())));
            emit m_workspace.remarked(tr("Copied the position as one line."));
        });
    }

    void copyCommand() {
        const auto* charts = qobject_cast<ChartsPage*>(&m_workspace.page());
        attempt([&] {
            QApplication::clipboard()->setText(
                exportLine(m_study, chapterAsSeen(), charts != nullptr ? charts->checkedFile() : QString()));
            emit m_workspace.remarked(tr("Copied the command that draws this picture."));
        });
    }

    void withDrawing(const std::function<void(const Drawing&)>& use) {
        attempt([&] {
            if (const std::optional<Drawing> drawing = m_workspace.page().drawingAtHand())
                return use(*drawing);
            m_drawer.start(
                tr("Drawing the picture"),
                [chapter = chapterAsSeen()](const RunContext& context) {
                    return drawChapter(chapter, context);
                },
                use);
        });
    }

    void exportPicture() {
        withDrawing([this](const Drawing& drawing) {
            auto* charts = qobject_cast<ChartsPage*>(&m_workspace.page());
            auto* dialog = new ExportDialog(
                drawing, charts != nullptr ? charts->chapter().setup : Arguments(), &m_window);
            if (charts != nullptr) connect(dialog, &ExportDialog::chosen, charts, &ChartsPage::keepFigure);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            connect(dialog, &ExportDialog::exported, &m_workspace, &Workspace::remarked);
            dialog->addAction(m_quit);
            dialog->open();
        });
    }

    void showHelp(const QString& topic) {
        if (m_help == nullptr) {
            m_help = new HelpWindow(&m_window);
            m_help->addAction(m_quit);
        }
        m_help->showTopic(topic);
    }

    MainWindow& m_window;
    Study& m_study;
    Workspace& m_workspace;
    FileCommands& m_files;
    QAction* m_quit = nullptr;
    QPointer<HelpWindow> m_help;
    JobRunner m_drawer;
};

}  // namespace

void addMenus(MainWindow& window) {
    new Menus(window);
}

}  // namespace fliphop
