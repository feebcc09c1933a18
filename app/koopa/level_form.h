#pragma once

#include "app/koopa/moment.h"
#include "app/widgets/form.h"
#include "app/widgets/job_runner.h"
#include "solver/core/saved_game.h"

namespace fliphop::koopa {

/// The level as a number and as a row, kept in step, and the recipe for a random one.
class LevelForm : public Form {
    Q_OBJECT

public:
    /// `presets` ends the row.
    explicit LevelForm(QWidget* presets);

    /// Writes a game's level into the fields; a long one takes a moment, on another thread.
    void showLevel(const SavedGame& game, const RunPtr& run);
    /// The level on show in a few words, such as "Level 39".
    QString levelName() const { return m_name; }
    /// The arguments of `trace` for the row if the user has changed it or there is no number; else the
    /// number.
    Arguments typedLevel() const;

signals:
    /// The arguments of `trace`.
    void levelTyped(const Arguments& request);
    /// A saved game's set-up.
    void randomAsked(const Arguments& setup);

private:
    Arguments request(bool row) const;
    Arguments recipe() const;
    void rollDice();

    JobRunner* m_speller;
    QString m_name;
    Arguments m_shownRecipe;
};

}  // namespace fliphop::koopa
