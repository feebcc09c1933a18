#pragma once

#include <QWidget>

#include "solver/study/chapter.h"
#include "solver/teach/teacher.h"

class QLabel;
class QPushButton;
class QScrollArea;
class QToolButton;

namespace fliphop {

class Field;

/// The column beside a question's picture: the note, the question, the ways to answer it and the verdict. It
/// only shows what it is given.
class Coach : public QWidget {
    Q_OBJECT

public:
    Coach();

    struct Feedback {
        enum class Tone { Plain, Right, Wrong };

        QStringList text = {};  ///< Paragraphs.
        Tone tone = Tone::Plain;
        std::string note = {};  ///< The author's, on the move that was played.
    };

    struct State {
        QString place;  ///< In the study or in the practice.
        QString next;   ///< The text of the button that goes on.
        bool hasPrevious = false;
        bool hasNext = false;
        bool answered = false;  ///< Rightly or wrongly.
        bool solved = false;
        Feedback feedback;
    };

    void showQuestion(const Chapter& chapter, const Exercise& exercise, const State& state);

    /// The row that says where in the study this is, and leads elsewhere.
    void showPlace(bool shown) { m_top->setVisible(shown); }
    Field* field() const { return m_field; }

signals:
    void answered(const std::string& answer);
    void hintWanted();
    void retryWanted();
    void reasonWanted();
    void previousWanted();
    void nextWanted();
    void leaveWanted();

private:
    void showFeedback();

    QWidget* m_top = new QWidget;
    QToolButton* m_previous;
    QLabel* m_place;
    QLabel* m_lesson;
    QLabel* m_prompt;
    QLabel* m_feedback;
    QScrollArea* m_scroll = nullptr;
    Field* m_field;
    QPushButton* m_check;
    QPushButton* m_wins;
    QPushButton* m_loses;
    QPushButton* m_none;
    QPushButton* m_hint;
    QPushButton* m_retry;
    QPushButton* m_reason;
    QPushButton* m_next;
    QToolButton* m_skip;

    Feedback m_shown;
    bool m_answered = false;
};

}  // namespace fliphop
