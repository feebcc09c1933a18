#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "app/koopa/moment.h"

namespace fliphop::koopa {

/// At least so many steps a second, and fast enough to show the whole run in so many seconds, unless that is
/// 0.
struct Speed {
    double stepsPerSecond = 0;
    double secondsPerRun = 0;

    /// In steps a second.
    double rateOn(const Run& run) const;
};

/// The clock of a run. It always comes to rest on a whole frame, and it ticks only while something moves.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback(RunPtr run, QObject* parent);

    const Moment& moment() const { return m_moment; }
    const Run& run() const { return *m_moment.run; }
    /// While playing, the frame on show; otherwise the one where the shell rests, or is about to.
    std::int64_t frame() const;
    bool playing() const { return m_playing; }
    bool ticking() const { return m_timer.isActive(); }
    double stepsPerSecond() const { return m_speed.rateOn(run()); }

    /// Pauses on a frame of another run.
    void setRun(RunPtr run, std::int64_t frame);
    void setSpeed(Speed speed) { m_speed = speed; }

    /// From the start, if the run is over.
    void play();
    void pause();
    /// Pauses on a frame at once.
    void seek(std::int64_t frame);
    /// These glide to the next or previous frame, or bounce, and pause there. `direction` is 1 or -1.
    void step(int direction);
    void skip(int direction);

signals:
    void runChanged();
    /// Time has moved, or playing has begun or ended.
    void moved();

private:
    void glideTo(std::int64_t frame);
    void startTicking();
    void tick();

    Moment m_moment;
    Speed m_speed;
    bool m_playing = false;
    std::int64_t m_target = 0;
    double m_glideSpeed = 0;
    QTimer m_timer;
    QElapsedTimer m_sinceTick;
};

}  // namespace fliphop::koopa
