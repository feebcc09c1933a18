#pragma once

#include <QFrame>

class QLabel;

namespace fliphop {

/// Says over the top of the picture who has won, and offers what to do next.
class WinBanner : public QFrame {
    Q_OBJECT

public:
    explicit WinBanner(QWidget* picture);

    void announce(const QString& text);

signals:
    void reviewWanted();
    void rematchWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QLabel* m_text;
};

}  // namespace fliphop
