#include "app/window/menus.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QMenuBar>
#include <QMessageBox>

#include "app/charts/charts_page.h"
#include "app/export/export_dialog.h"
#include "app/widgets/controls.h"
#include "app/window/appearance.h"
#include "app/window/help_window.h"
#include "app/window/main_window.h"
#include "app/window/saved_games.h"
#include "app/window/workspace.h"
#include "solver/catalog.h"

namespace fliphop {
namespace {

class Menus : public QObject {
public:
    explicit Menus(MainWindow& window)
        : QObject(&window), m_window(window), m_workspace(window.workspace()), m_games(window.savedGames()) {
        addFileMenu(*window.menuBar()->addMenu(tr("&File")));
        addEditMenu(*window.menuBar()->addMenu(tr("&Edit")));
        addViewMenu(*window.menuBar()->addMenu(tr("&View")));
        addHelpMenu(*window.menuBar()->addMenu(tr("&Help")));
    }

private:
    template <class Act>
    QAction* add(QMenu& menu, const QString& text, const QList<QKeySequence>& keys, Act act) {
        QAction* action = menu.addAction(text, this, act);
        action->setShortcuts(keys);
        return action;
    }

    /// Enables an action only on a Play page, and there only while `able` says so.
    void onPlayPage(QAction* action, bool (PlayPage::*able)() const = nullptr) {
        connect(&m_workspace, &Workspace::changed, action, [this, action, able] {
            const PlayPage* page = m_workspace.playPage();
            action->setEnabled(page != nullptr && (able == nullptr || (page->*able)()));
        });
    }

    void addFileMenu(QMenu& menu) {
        onPlayPage(
            add(menu, tr("&New Game"), {QKeySequence::New}, [this] { m_workspace.playPage()->newGame(); }));
        add(menu, tr("&Open…"), {QKeySequence::Open}, [this] { m_games.askAndOpen(); });
        QMenu* recent = menu.addMenu(tr("Open &Recent"));
        connect(&menu, &QMenu::aboutToShow, this, [this, recent] {
            recent->clear();
            for (const QString& path : SavedGames::recentFiles())
                recent->addAction(QString(path).replace('&', "&&"), this,
                                  [this, path] { m_games.open(path); });
            recent->setEnabled(!recent->isEmpty());
        });
        onPlayPage(add(menu, tr("&Save"), {QKeySequence::Save}, [this] { m_games.save(); }));
        onPlayPage(add(menu, tr("Save &As…"), {tr("Ctrl+Shift+S")}, [this] { m_games.saveAs(); }));
        menu.addSeparator();
        add(menu, tr("&Export Picture…"), {tr("Ctrl+E")}, [this] { exportPicture(); });
        connect(&m_workspace, &Workspace::exportRequested, this, &Menus::exportPicture);
        add(menu, tr("&Check My Results…"), {tr("Ctrl+K")}, [this] {
            static_cast<ChartsPage&>(m_workspace.showPage(m_workspace.game(), PageKind::Charts)).askToCheck();
        });
        menu.addSeparator();
        m_quit = add(menu, tr("&Quit"), {tr("Ctrl+Q")}, [this] { m_window.close(); });
    }

    void addEditMenu(QMenu& menu) {
        onPlayPage(add(menu, tr("&Undo"), {QKeySequence::Undo}, [this] { m_workspace.playPage()->undo(); }),
                   &PlayPage::canUndo);
        onPlayPage(add(menu, tr("&Redo"), {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")},
                       [this] { m_workspace.playPage()->redo(); }),
                   &PlayPage::canRedo);
        menu.addSeparator();
        onPlayPage(add(menu, tr("&Copy Position"), {QKeySequence::Copy}, [this] { m_games.copyPosition(); }));
        onPlayPage(add(menu, tr("&Paste Position"), {QKeySequence::Paste},
                       [this] { m_games.paste(QApplication::clipboard()->text()); }));
        add(menu, tr("Copy P&icture"), {tr("Ctrl+Shift+C")}, [this] {
            if (const auto picture = shownPicture())
                copyPicture(*picture, {}, m_copier,
                            [this] { emit m_workspace.remarked(tr("Copied the picture.")); });
        });
        connect(&m_copier, &JobRunner::failed, &m_workspace, &Workspace::remarked);
    }

    void addViewMenu(QMenu& menu) {
        for (const Game& game : catalog())
            add(menu, toQString(game.title), {tr("Ctrl+%1").arg(&game - catalog().data() + 1)},
                [this, &game] { m_workspace.showPage(game, m_workspace.kind()); });
        add(menu, tr("&Play or Charts"), {tr("Ctrl+Tab"), tr("F6")}, [this] {
            m_workspace.showPage(m_workspace.game(),
                                 m_workspace.kind() == PageKind::Play ? PageKind::Charts : PageKind::Play);
        });
        menu.addSeparator();
        add(menu, tr("Zoom &In"), {tr("Ctrl++"), tr("Ctrl+=")}, [this] { m_workspace.page().zoomBy(2); });
        add(menu, tr("Zoom &Out"), {tr("Ctrl+-")}, [this] { m_workspace.page().zoomBy(0.5); });
        add(menu, tr("&Fit"), {tr("Ctrl+0")}, [this] { m_workspace.page().fit(); });
        menu.addSeparator();
        auto* themes = new QActionGroup(this);
        for (const auto& theme :
             {std::pair(tr("S&ystem Theme"), Appearance::System), std::pair(tr("&Light"), Appearance::Light),
              std::pair(tr("&Dark"), Appearance::Dark)}) {
            QAction* action = add(menu, theme.first, {}, [choice = theme.second] { setAppearance(choice); });
            action->setCheckable(true);
            action->setChecked(appearance() == theme.second);
            themes->addAction(action);
        }
        menu.addSeparator();
        add(menu, tr("Full &Screen"), {tr("F11")},
            [this] { m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen); });
    }

    void addHelpMenu(QMenu& menu) {
        QAction* rules = add(menu, tr("&Rules and Theory"), {tr("F1")},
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

    std::optional<Picture> shownPicture() {
        std::optional<Picture> picture = m_workspace.page().picture();
        if (!picture) emit m_workspace.remarked(tr("There is no picture yet."));
        return picture;
    }

    void exportPicture() {
        const std::optional<Picture> picture = shownPicture();
        if (!picture) return;
        auto* dialog = new ExportDialog(*picture, m_workspace.page().animation(), &m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &ExportDialog::exported, &m_workspace, &Workspace::remarked);
        dialog->addAction(m_quit);
        dialog->open();
    }

    void showHelp(const QString& topic) {
        if (m_help == nullptr) {
            m_help = new HelpWindow(&m_window);
            m_help->addAction(m_quit);
        }
        m_help->showTopic(topic);
    }

    MainWindow& m_window;
    Workspace& m_workspace;
    SavedGames& m_games;
    QAction* m_quit = nullptr;
    HelpWindow* m_help = nullptr;
    JobRunner m_copier;
};

}  // namespace

void addMenus(MainWindow& window) {
    new Menus(window);
}

}  // namespace fliphop
