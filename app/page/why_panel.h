#pragma once

#include <QWidget>

#include "app/base/job_runner.h"
#include "solver/teach/teacher.h"

class QPushButton;
class QTextBrowser;
class QToolButton;

namespace fliphop {

/// Shows an explanation beside the picture. Its numbers lead on to their own explanations, and Back returns.
class WhyPanel : public QWidget {
    Q_OBJECT

public:
    WhyPanel();

    /// Both are empty while it is closed. The explanation follows the topic by a moment.
    const Topic& topic() const { return m_topic; }
    const std::optional<Explanation>& explanation() const { return m_explanation; }

    /// An empty topic closes it.
    void explain(const Topic& topic);
    /// Explains a topic, which may be the same one, of another position. There is no way back from there.
    void follow(TeacherPtr teacher, const Topic& topic);
    /// Whether to offer the move that an explanation is about.
    void setPlayable(bool playable);

signals:
    void changed();
    void failed(const QString& cause);
    void moveChosen(const std::string& move);

private:
    void turnTo(const Topic& topic);
    void showText();

    TeacherPtr m_teacher;
    Topic m_topic;
    std::vector<Topic> m_earlier;
    std::optional<Explanation> m_explanation;
    bool m_playable = true;
    JobRunner m_runner;
    QToolButton* m_back;
    QPushButton* m_play;
    QTextBrowser* m_text;
};

}  // namespace fliphop
