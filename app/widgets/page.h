#pragma once

#include <QWidget>

#include <optional>
#include <vector>

#include "app/widgets/picture.h"
#include "solver/core/arguments.h"
#include "solver/core/saved_game.h"

class QPushButton;

namespace fliphop {

/// What the window and `fliphop export` need of a Play or Charts page. Give the page's picture the focus with
/// setFocusProxy. Jobs must run on JobRunners that are children of the page.
class Page : public QWidget {
    Q_OBJECT

public:
    /// Shows a query. On bad input it shows the error, keeps what it had, and emits refused.
    virtual void open(const Request& request) = 0;

    /// Empty while there is nothing to show. Whole once no job is running.
    virtual std::optional<Picture> picture() const = 0;

    /// Empty when the page has nothing that moves.
    virtual std::optional<Animation> animation() const { return std::nullopt; }

    virtual void zoomBy(double factor) = 0;
    virtual void fit() = 0;

signals:
    /// Input was refused, and the page has said so. `parameter` may be empty.
    void refused(const QString& message, const QString& parameter);
    /// Asks the window to show a request on the page that it belongs to.
    void openRequested(const Request& request);
    /// A passing remark for the status bar.
    void remarked(const QString& text);

protected:
    static constexpr int kSideWidth = 270;

    /// Lays out every page alike: parameters above the picture, controls below it, facts at its side.
    void arrange(QWidget* above, QWidget* centre, QLayout* below, QLayout* side);

    /// Zoom out, zoom in and fit, to end the row of controls.
    QWidget* makeZoomButtons();
};

struct Preset {
    QString name;
    Arguments setup;
};

class PlayPage : public Page {
    Q_OBJECT

public:
    /// Replaces the game, undoably. If the saved game is illegal the current one stays, and refused is
    /// emitted. Emits loaded once it is shown.
    virtual void load(const SavedGame& game) = 0;

    /// The whole game, for a file. Empty while there is none.
    virtual std::optional<SavedGame> saved() const = 0;

    /// The position alone, for the clipboard.
    virtual std::optional<SavedGame> position() const { return saved(); }

    /// The games, here or within reach of Undo, that hold something the user made (moves, or edits by hand),
    /// as saved() gives them. The window asks before it drops one that is in no file.
    virtual std::vector<SavedGame> work() const = 0;

    /// Starts again from the parameters in the form, undoably.
    virtual void newGame() = 0;

    virtual bool canUndo() const = 0;
    virtual bool canRedo() const = 0;
    virtual void undo() = 0;
    virtual void redo() = 0;

signals:
    void loaded();
    /// canUndo or canRedo may have changed.
    void historyChanged();

protected:
    /// A menu button of presets.
    static QPushButton* makePresetsButton(const std::vector<Preset>& presets,
                                          const std::function<void(const Arguments&)>& choose);
};

}  // namespace fliphop
