#include "app/window/saved_games.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMessageBox>
#include <QSettings>

#include <algorithm>

#include "app/widgets/controls.h"
#include "app/widgets/files.h"
#include "app/widgets/job_runner.h"
#include "app/window/workspace.h"
#include "solver/catalog.h"
#include "solver/core/input_file.h"

namespace fliphop {
namespace {

constexpr auto kRecentKey = "files/recent";
constexpr qsizetype kMostRecent = 10;

}  // namespace

SavedGames::SavedGames(Workspace& workspace)
    : QObject(&workspace), m_workspace(workspace), m_runner(new JobRunner(this)) {
    connect(m_runner, &JobRunner::failed, this, [this](const QString& cause) {
        complain(m_reading.isEmpty() ? tr("Cannot paste the position.")
                                     : tr("Cannot open %1.").arg(QFileInfo(m_reading).fileName()),
                 cause);
    });
}

void SavedGames::complain(const QString& what, const QString& cause) {
    auto* box = new QMessageBox(QMessageBox::Warning, {}, {}, QMessageBox::Ok, &m_workspace);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(what + "\n\n" + asSentence(cause));
    box->open();
}

void SavedGames::askAndOpen() {
    const QString filter = tr("FlipHop games (*.%1);;All files (*)").arg(kEnding);
    if (const auto path = askOpenPath(&m_workspace, tr("Open a Game"), filter)) open(*path);
}

void SavedGames::open(const QString& path) {
    const QString whole = QFileInfo(path).absoluteFilePath();
    read(whole, [name = whole.toStdString()](const RunContext& context) {
        return readFile(name, kMostSavedBytes, context);
    });
}

void SavedGames::paste(const QString& text) {
    read({}, [text](const RunContext&) { return text.toStdString(); });
}

void SavedGames::read(const QString& path, const std::function<std::string(const RunContext&)>& text) {
    m_reading = path;
    m_runner->start(
        tr("Reading the game"),
        [text](const RunContext& context) {
            SavedGame game = parseSavedGame(text(context), context);
            findGame(game.game);
            return game;
        },
        [this, path](const SavedGame& game) { show(path, game); });
}

void SavedGames::show(const QString& path, const SavedGame& game) {
    auto* page = qobject_cast<PlayPage*>(&m_workspace.showPage(findGame(game.game), PageKind::Play));
    if (!path.isEmpty()) {
        // The page answers once, with loaded or refused; it shows the cause of a refusal itself.
        delete m_loadWatcher;
        m_loadWatcher = new QObject(this);
        const auto stopListening = [this, page] { page->disconnect(m_loadWatcher); };
        connect(page, &PlayPage::loaded, m_loadWatcher, [this, page, path, stopListening] {
            stopListening();
            keep(path, *page->saved());
            emit remarked(tr("Opened %1").arg(path));
        });
        connect(page, &Page::refused, m_loadWatcher, [this, path, stopListening] {
            stopListening();
            emit remarked(tr("%1 was not opened; the game is as it was").arg(path));
        });
    } else {
        delete std::exchange(m_loadWatcher, nullptr);
    }
    page->load(game);
}

std::optional<SavedGame> SavedGames::shownGame() const {
    return m_workspace.playPage() != nullptr ? m_workspace.playPage()->saved() : std::nullopt;
}

QString SavedGames::pathFor(const SavedGame& game) const {
    const auto found = std::find_if(m_kept.rbegin(), m_kept.rend(),
                                    [&](const Kept& kept) { return game.extends(kept.game); });
    return found == m_kept.rend() ? QString() : found->path;
}

void SavedGames::save() {
    if (const auto game = shownGame()) write(*game, pathFor(*game));
}

void SavedGames::saveAs() {
    if (const auto game = shownGame()) write(*game, {});
}

bool SavedGames::write(const SavedGame& game, QString path) {
    if (path.isEmpty()) {
        const QString title = tr("Save the %1 Game").arg(toQString(findGame(game.game).title));
        path = askSavePath(&m_workspace, title, toQString(game.game) + '.' + kEnding,
                           {{tr("FlipHop game"), kEnding}})
                   .value_or("");
        if (path.isEmpty()) return false;
    }
    try {
        saveFile(path, [&](const ByteSink& out) { out(toFileText(game)); });
    } catch (const std::exception& error) {
        complain(tr("The game is not saved."), toQString(describe(error)));
        return false;
    }
    keep(path, game);
    emit remarked(tr("Saved %1").arg(path));
    return true;
}

void SavedGames::keep(const QString& path, const SavedGame& game) {
    std::erase_if(m_kept, [&](const Kept& kept) { return kept.path == path; });
    m_kept.push_back({path, game});
    QStringList recent = recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue(kRecentKey, recent.mid(0, kMostRecent));
}

QStringList SavedGames::recentFiles() {
    return QSettings().value(kRecentKey).toStringList();
}

void SavedGames::copyPosition() {
    const auto position =
        m_workspace.playPage() != nullptr ? m_workspace.playPage()->position() : std::nullopt;
    if (!position) return;
    QGuiApplication::clipboard()->setText(toQString(toLine(*position)));
    emit remarked(tr("Copied the position as one line"));
}

bool SavedGames::mayClose() {
    std::vector<SavedGame> unsaved;
    QStringList titles;
    for (const PlayPage* page : m_workspace.playPages()) {
        for (SavedGame& game : page->work()) {
            if (std::ranges::any_of(m_kept, [&](const Kept& kept) { return kept.game.extends(game); }))
                continue;
            titles << toQString(findGame(game.game).title);
            unsaved.push_back(std::move(game));
        }
    }
    if (unsaved.empty()) return true;
    titles.removeDuplicates();
    QMessageBox box(QMessageBox::Question, {},
                    unsaved.size() == 1 ? tr("Save your %1 game before closing?").arg(titles.front())
                                        : tr("%1 games (%2) are not saved, counting those that Undo would "
                                             "bring back. Save them before closing?")
                                              .arg(QString::number(unsaved.size()), titles.join(", ")),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_workspace);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    if (answer != QMessageBox::Save) return answer == QMessageBox::Discard;
    return std::all_of(unsaved.rbegin(), unsaved.rend(),
                       [this](const SavedGame& game) { return write(game, pathFor(game)); });
}

}  // namespace fliphop
