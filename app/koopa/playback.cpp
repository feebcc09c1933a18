#include "app/koopa/playback.h"

#include <algorithm>
#include <cmath>

namespace fliphop::koopa {

double Speed::rateOn(const Run& run) const {
    return std::max(stepsPerSecond, secondsPerRun > 0 ? run.lastFrame() / secondsPerRun : 0);
}

Playback::Playback(RunPtr run, QObject* parent) : QObject(parent), m_moment{std::move(run)} {
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, &Playback::tick);
}

std::int64_t Playback::frame() const {
    return m_playing ? poseAt(run(), m_moment.time).frame.index() : m_target;
}

void Playback::setRun(RunPtr run, std::int64_t frame) {
    m_moment = {std::move(run), static_cast<Time>(frame)};
    m_target = frame;
    m_playing = false;
    m_timer.stop();
    emit runChanged();
}

void Playback::play() {
    if (frame() == run().lastFrame()) seek(0);
    m_target = run().lastFrame();
    m_playing = true;
    startTicking();
}

void Playback::pause() {
    if (m_playing) glideTo(static_cast<std::int64_t>(std::ceil(m_moment.time)));
}

void Playback::seek(std::int64_t frame) {
    m_target = std::clamp<std::int64_t>(frame, 0, run().lastFrame());
    m_moment = {m_moment.run, static_cast<Time>(m_target)};
    m_playing = false;
    m_timer.stop();
    emit moved();
}

void Playback::step(int direction) {
    glideTo(frame() + direction);
}

void Playback::skip(int direction) {
    const std::int64_t bounce = direction > 0 ? std::min(run().frame(frame()).bounces + 1, run().bounces())
                                              : run().frame(std::max<std::int64_t>(frame() - 1, 0)).bounces;
    glideTo(run().frameOf(bounce));
}

void Playback::glideTo(std::int64_t frame) {
    constexpr double kSlowest = 6;
    constexpr double kLongestSeconds = 0.3;
    m_target = std::clamp<std::int64_t>(frame, 0, run().lastFrame());
    m_glideSpeed =
        std::max(kSlowest, static_cast<double>(std::abs(m_target - m_moment.time)) / kLongestSeconds);
    m_playing = false;
    startTicking();
}

void Playback::startTicking() {
    if (!ticking()) {
        m_sinceTick.start();
        m_timer.start();
    }
    emit moved();
}

void Playback::tick() {
    const double seconds = m_sinceTick.nsecsElapsed() * 1e-9;
    m_sinceTick.start();
    const Time reach = (m_playing ? stepsPerSecond() : m_glideSpeed) * seconds;
    m_moment.advance(std::clamp<Time>(m_target, m_moment.time - reach, m_moment.time + reach), seconds);
    if (m_moment.time == m_target) {
        m_playing = false;
        m_moment.speed = 0;
        if (m_moment.bursts.empty()) m_timer.stop();
    }
    emit moved();
}

}  // namespace fliphop::koopa
