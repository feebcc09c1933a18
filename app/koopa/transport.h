#pragma once

#include <QWidget>

#include "app/koopa/playback.h"

class QComboBox;
class QHBoxLayout;
class QLabel;
class QPushButton;
class QToolButton;

namespace fliphop {
class Field;
}

namespace fliphop::koopa {

class Timeline;

/// The timeline and the exact frame in one row; Play, the steps and the speed in another.
class Transport : public QWidget {
    Q_OBJECT

public:
    explicit Transport(Playback& playback);

    /// Whether the length of the run is told before its end.
    void setWhole(bool whole);
    /// The end of the second row, for the page's own controls.
    QHBoxLayout& spare() const { return *m_buttons; }

    /// Acts on a key that the page was given, and says whether it was one of these controls'.
    bool takeKey(const QKeyEvent& event);

signals:
    /// The keys should go back to the picture.
    void finishedTyping();

private:
    struct Move {
        QToolButton* button;
        Qt::Key key;
        int direction;
    };

    void addMove(const QString& icon, const QString& name, Qt::Key key, int direction,
                 const std::function<void()>& act);
    void addSpeeds();
    void stepSpeed(int direction);
    void goToTypedFrame();
    void showRun();
    void showFrame();

    Playback& m_playback;
    Timeline* m_timeline;
    Field* m_frame;
    QLabel* m_last;
    QPushButton* m_play;
    QComboBox* m_speed;
    QHBoxLayout* m_buttons;
    std::vector<Move> m_moves;
    bool m_whole = false;
};

}  // namespace fliphop::koopa
