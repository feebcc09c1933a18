#pragma once

#include <QMenu>

#include "app/study/study.h"

namespace fliphop {

/// What can be done to the chapter and the move on show. The menu bar, the panel and the lists' menus share
/// them.
class StudyActions : public QObject {
    Q_OBJECT

public:
    StudyActions(Study& study, QWidget* parent);

    QMenu* add;
    QMenu* question;
    QAction* duplicate;
    QAction* rename;
    QAction* moveUp;
    QAction* moveDown;
    QAction* remove;
    QAction* previous;
    QAction* next;

    QAction* note;  ///< On the current move, or at the start on the chapter.
    QAction* makeMainLine;
    QAction* deleteFromHere;

    QList<QAction*> ofChapter() const {
        return {question->menuAction(), duplicate, rename, moveUp, moveDown, remove};
    }
    QList<QAction*> ofMove() const { return {note, makeMainLine, deleteFromHere}; }

    /// `askable` is the number on show, if it can be asked for.
    void fillQuestionMenu(const Topic& askable);

signals:
    /// The position on show is to start a chapter of its own.
    void positionWanted();
    /// The chapter is to be this question, or with an empty one no question.
    void questionWanted(const Topic& question);
    /// A chapter has been added, which the user will want to see listed.
    void added();

private:
    void fillAddMenu();
    void refresh();

    Study& m_study;
};

}  // namespace fliphop
