#pragma once

#include <QObject>
#include <QStringList>

#include <functional>
#include <optional>
#include <vector>

#include "solver/core/run_context.h"
#include "solver/core/saved_game.h"

namespace fliphop {

class JobRunner;
class Workspace;

/// Games on their way between the Play pages and files or the clipboard.
class SavedGames : public QObject {
    Q_OBJECT

public:
    static constexpr auto kEnding = "fliphop";

    explicit SavedGames(Workspace& workspace);

    void open(const QString& path);
    void askAndOpen();

    /// Writes to the game's file only if that loses nothing that the file holds, and asks for a name
    /// otherwise.
    void save();
    void saveAs();

    void copyPosition();
    /// Opens a position, or a whole game, given as text.
    void paste(const QString& text);

    /// Offers to save the games that hold unsaved work. Returns false when the user would rather stay.
    bool mayClose();

    /// Newest first.
    static QStringList recentFiles();

signals:
    void remarked(const QString& text);

private:
    struct Kept {
        QString path;
        SavedGame game;
    };

    void read(const QString& path, const std::function<std::string(const RunContext&)>& text);
    void show(const QString& path, const SavedGame& game);
    std::optional<SavedGame> shownGame() const;
    QString pathFor(const SavedGame& game) const;
    bool write(const SavedGame& game, QString path);
    void keep(const QString& path, const SavedGame& game);
    void complain(const QString& what, const QString& cause);

    Workspace& m_workspace;
    JobRunner* m_runner;
    QString m_reading;                 ///< The file being opened; empty for the clipboard.
    QObject* m_loadWatcher = nullptr;  ///< Listens to the page that is loading.
    std::vector<Kept> m_kept;          ///< What each file held when it was last opened or saved, newest last.
};

}  // namespace fliphop
