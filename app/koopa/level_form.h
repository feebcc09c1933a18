#pragma once

#include "app/base/job_runner.h"
#include "app/koopa/moment.h"
#include "app/widgets/form.h"
#include "solver/study/chapter.h"

namespace fliphop::koopa {

/// The level as a number and as a row, kept in step, and the recipe for a random one.
class LevelForm : public Form {
    Q_OBJECT

public:
    /// `presets` ends the row.
    explicit LevelForm(QWidget* presets);

    /// Writes a chapter's level into the fields; a long one takes a moment, on another thread.
    void showLevel(const Chapter& chapter, const RunPtr& run);

    /// The arguments of `trace` for the row if the user has changed it or there is no number; else the
    /// number.
    Arguments typedLevel() const;
    /// Whether the user has changed the number or the row.
    bool edited() const;

signals:
    /// The arguments of `trace`.
    void levelTyped(const Arguments& request);
    /// The focus has left the number or the row.
    void levelLeft();
    /// A chapter's set-up.
    void randomAsked(const Arguments& setup);

private:
    Arguments request(bool row) const;
    Arguments recipe() const;
    void rollDice();

    JobRunner* m_speller;

    Arguments m_shownRecipe;
};

}  // namespace fliphop::koopa
