#include "app/chapters/study_actions.h"

#include "app/base/text.h"
#include "solver/catalog.h"
#include "solver/study/new_chapter.h"
#include "solver/teach/lesson.h"

namespace fliphop {

StudyActions::StudyActions(Study& study, QWidget* parent)
    : QObject(parent),
      add(new QMenu(tr("&Add Chapter"), parent)),
      question(new QMenu(tr("Make a &Question"), parent)),
      m_study(study) {
    const auto make = [this](const QString& text, const QKeySequence& keys,
                             const std::function<void()>& act = {}) {
        auto* action = new QAction(text, this);
        action->setShortcut(keys);
        if (act) connect(action, &QAction::triggered, this, act);
        return action;
    };
    fillAddMenu();
    duplicate = make(tr("D&uplicate Chapter"), QKeySequence("Ctrl+D"), [&] { study.duplicate(); });
    rename = make(tr("&Rename Chapter"), QKeySequence("F2"));
    moveUp = make(tr("Move Chapter U&p"), QKeySequence("Ctrl+Shift+PgUp"),
                  [&] { study.moveTo(study.shown() - 1); });
    moveDown = make(tr("Move Chapter Do&wn"), QKeySequence("Ctrl+Shift+PgDown"),
                    [&] { study.moveTo(study.shown() + 1); });
    remove = make(tr("&Delete Chapter"), {}, [&] {
        study.remove(firstChapter(findGame(study.chapter().game), study.chapter().isChart()));
    });
    previous =
        make(tr("Pre&vious Chapter"), QKeySequence("Ctrl+PgUp"), [&] { study.show(study.shown() - 1); });
    next = make(tr("Ne&xt Chapter"), QKeySequence("Ctrl+PgDown"), [&] { study.show(study.shown() + 1); });
    note = make(tr("Write a &Note"), QKeySequence("Ctrl+T"));
    makeMainLine = make(tr("Make &Main Line"), {}, [&] {
        study.edit(Message("Make Main Line"),
                   [](Chapter& chapter) { chapter.makeMainLine(chapter.current); });
    });
    deleteFromHere = make(tr("Delete from &Here"), {}, [&] {
        study.edit(Message("Delete Moves"), [](Chapter& chapter) { chapter.deleteFrom(chapter.current); });
    });
    connect(&study, &Study::changed, this, &StudyActions::refresh);
    refresh();
}

void StudyActions::fillAddMenu() {
    add->addAction(tr("From This &Position"), this, &StudyActions::positionWanted);
    for (const bool chart : {false, true}) {
        add->addSeparator();
        for (const Game& game : catalog())
            add->addAction((chart ? tr("%1 Chart") : tr("%1 Game")).arg(translated(game.title)), this,
                           [this, &game, chart] {
                               m_study.addScratch(Message("Add Chapter"), firstChapter(game, chart));
                           });
    }
    connect(add, &QMenu::triggered, this, &StudyActions::added);
}

void StudyActions::fillQuestionMenu(const Topic& askable) {
    question->clear();
    const Chapter& chapter = m_study.chapter();
    const auto offer = [&](const QString& text, const Topic& topic) {
        QAction* action = question->addAction(text, this, [this, topic] { emit questionWanted(topic); });
        action->setCheckable(true);
        action->setChecked(chapter.question.kind == topic.kind && askable.empty());
        return action;
    };
    if (chapter.isChart())
        offer(askable.empty() ? tr("Read the Last Point") : tr("Read the Chosen Point"),
              askable.empty() ? Topic{"point"} : askable)
            ->setEnabled(canBeAsked(chapter));
    else
        for (const auto& kind : findGame(chapter.game).play.questions)
            offer(translated(kind.first), kind.second);
    if (!chapter.isChart() && !askable.empty()) offer(tr("Work Out the Number That Is Explained"), askable);
    question->addSeparator();
    offer(tr("No Question"), {})->setChecked(chapter.question.empty());
}

void StudyActions::refresh() {
    const Chapter& chapter = m_study.chapter();
    for (QAction* action : {moveUp, previous}) action->setEnabled(m_study.shown() > 0);
    for (QAction* action : {moveDown, next}) action->setEnabled(m_study.shown() + 1 < m_study.size());
    remove->setEnabled(!m_study.showsDraft());
    makeMainLine->setEnabled(!chapter.onMainLine(chapter.current));
    deleteFromHere->setEnabled(chapter.current != 0);
}

}  // namespace fliphop
