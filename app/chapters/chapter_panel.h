#pragma once

#include <QElapsedTimer>
#include <QWidget>

#include "app/chapters/study_actions.h"

class QLabel;
class QLineEdit;

namespace fliphop {

class NoteEditor;

/// The side panel: the list of chapters, and the title and notes of the one on show.
class ChapterPanel : public QWidget {
    Q_OBJECT

public:
    ChapterPanel(Study& study, const StudyActions& actions);

    void editTitle();
    /// Of the current move, or at the start of the chapter.
    void editNote();

signals:
    /// The keys should go back to the page.
    void finishedTyping();
    void noteStarted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* makeButtons(const StudyActions& actions);
    void refresh();
    /// A burst of typing is undone as one. It ends with a pause, a line, or the visit to its field.
    Study::Group typingGroup(bool newLine = false);

    Study& m_study;
    QLineEdit* m_title;
    NoteEditor* m_note;
    QLabel* m_moveCaption;
    NoteEditor* m_moveNote;
    Study::Group m_typing = 0;
    QElapsedTimer m_sinceKey;
};

}  // namespace fliphop
