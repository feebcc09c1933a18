#include "app/window/learn_menu.h"

#include <QDialog>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QVBoxLayout>

#include "app/base/text.h"
#include "app/learn/progress.h"
#include "app/widgets/controls.h"
#include "app/widgets/form.h"
#include "app/window/main_window.h"
#include "app/window/workspace.h"
#include "solver/catalog.h"
#include "solver/teach/practice.h"

namespace fliphop {

LearnMenu::LearnMenu(MainWindow& window) : QMenu(tr("&Learn"), window.menuBar()), m_window(window) {
    setObjectName("learn");
    connect(this, &QMenu::aboutToShow, this, &LearnMenu::fill);
}

// What follows a tab stands in the column of the keys.
void LearnMenu::fill() {
    clear();
    const Game& game = m_window.workspace().game();
    const SavedStudy course = courseOf(game);
    const auto solved = std::ranges::count_if(course.chapters, isSolved);
    addAction(
        tr("%1 &Course").arg(translated(game.title)) + '\t' +
            (solved == 0 ? tr("start here") : tr("%1 of %2 solved").arg(solved).arg(course.chapters.size())),
        this, [this, course] { m_window.files().openCourse(course); });
    addSeparator();
    for (int level = 1; level <= kPracticeLevels; ++level) {
        const LevelProgress progress = progressAt(game.name, level);
        const QString score = (progress.passed ? tr("✓ passed, %1 of %2 right") : tr("%1 of %2 right"))
                                  .arg(progress.right)
                                  .arg(progress.tried);
        addAction(tr("Practise at Level &%1").arg(level) + (progress.tried == 0 ? QString() : '\t' + score),
                  this, [this, &game, level] {
                      m_window.workspace().page().finishTyping();
                      m_window.study().showDraft(Message("Practise"), nextExercise(game, level));
                      m_window.workspace().page().setFocus();
                  });
    }
    addSeparator();
    addAction(tr("Make a &Worksheet…"), this, [this, &game] { askForWorksheet(game); });
}

void LearnMenu::askForWorksheet(const Game& game) {
    auto* dialog = new QDialog(&m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Make a Worksheet"));
    auto* form = new Form(practiceQuery().parameters);
    QPushButton* add = makePrimaryButton(tr("Add to the study"), {}, tr("Add a chapter for each exercise"));
    add->setDefault(true);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(form);
    column->addWidget(makeCaption(tr("To print them, choose File ▸ Export Handout afterwards.")));
    column->addWidget(add, 0, Qt::AlignRight);
    connect(add, &QPushButton::clicked, dialog, [this, dialog, form, &game] {
        const Request request = {game.name, practiceQuery().name, form->arguments()};
        try {
            prepare(request);
        } catch (const InputError& error) {
            return form->showError(translated(error.message()), toQString(error.parameter()));
        }
        m_window.workspace().open(request);
        dialog->accept();
    });
    dialog->open();
}

}  // namespace fliphop
