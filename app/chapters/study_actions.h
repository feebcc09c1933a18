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

    QList<QAction*> ofChapter() const { return {duplicate, rename, moveUp, moveDown, remove}; }
    QList<QAction*> ofMove() const { return {note, makeMainLine, deleteFromHere}; }

signals:
    /// The position on show is to start a chapter of its own.
    void positionWanted();
    /// A chapter has been added, which the user will want to see listed.
    void added();

private:
    void fillAddMenu();
    void refresh();

    Study& m_study;
};

}  // namespace fliphop
