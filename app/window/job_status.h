#pragma once

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace fliphop {

/// The status bar's progress and Cancel. It appears only once a job has lasted long enough to notice.
class JobStatus : public QWidget {
    Q_OBJECT

public:
    explicit JobStatus(QWidget* parent = nullptr);

private:
    void follow();
    void refresh();

    QLabel* m_label;
    QProgressBar* m_bar;
    QTimer m_poll;
};

}  // namespace fliphop
