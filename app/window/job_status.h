#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QShortcut;

namespace fliphop {

/// The status bar's progress and Cancel. It appears only once a job has lasted long enough to notice.
class JobStatus : public QWidget {
    Q_OBJECT

public:
    explicit JobStatus(QWidget* parent = nullptr);

signals:
    void shownChanged();

private:
    void follow();
    void refresh();

    QLabel* m_label;
    QProgressBar* m_bar;
    QShortcut* m_escape;
    QTimer m_poll;
};

}  // namespace fliphop
