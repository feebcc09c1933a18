#include "app/koopa/timeline.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

#include "app/koopa/art.h"

namespace fliphop::koopa {
namespace {

constexpr double kKnob = 8;

}  // namespace

Timeline::Timeline(Playback& playback) : m_playback(playback) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setOrientation(Qt::Horizontal);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    connect(&playback, &Playback::runChanged, this, &Timeline::refresh);
    connect(&playback, &Playback::moved, this, &Timeline::refresh);
    connect(this, &QAbstractSlider::actionTriggered, this,
            [this] { seekShare(static_cast<double>(sliderPosition()) / std::max(1, maximum())); });
    refresh();
}

void Timeline::setWhole(bool whole) {
    m_whole = whole;
    refresh();
}

void Timeline::refresh() {
    constexpr std::int64_t kMostNotches = 200;
    const std::int64_t last = span();
    setMaximum(std::min(last, kMostNotches));
    setValue(qRound(static_cast<double>(m_playback.frame()) * maximum() / std::max<std::int64_t>(last, 1)));
    update();
}

QRectF Timeline::track() const {
    return {kKnob + 2, height() / 2.0 - 3, width() - 2 * (kKnob + 2), 6};
}

void Timeline::seekShare(double share) {
    m_playback.seek(std::llround(share * span()));
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    const Run& run = m_playback.run();
    const QRectF bar = track();
    const auto xOf = [&](Time time) {
        return bar.left() + bar.width() * static_cast<double>(time / std::max<std::int64_t>(span(), 1));
    };
    const double knob = xOf(m_playback.moment().time);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.border);
    // Once the run is over, no track is left ahead.
    if (m_playback.frame() < run.lastFrame() || m_playback.playing()) painter.drawRoundedRect(bar, 3, 3);
    painter.setBrush(theme.accent);
    painter.drawRoundedRect(QRectF(bar.topLeft(), QPointF(knob, bar.bottom())), 3, 3);
    if (run.bounces() < bar.width() / 8) {
        const std::int64_t marked = m_whole ? run.bounces() : run.frame(m_playback.frame()).bounces;
        for (std::int64_t bounce = 1; bounce <= marked; ++bounce)
            painter.fillRect(QRectF(std::round(xOf(run.frameOf(bounce))) - 1, bar.top() - 4, 2, 14),
                             brickColor(theme));
    }
    painter.setPen(QPen(hasFocus() ? theme.text : theme.accent, 2.5));
    painter.setBrush(theme.canvas);
    painter.drawEllipse(QPointF(knob, bar.center().y()), kKnob - 1, kKnob - 1);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton))
        seekShare((event->position().x() - track().left()) / track().width());
}

}  // namespace fliphop::koopa
