#include "app/koopa/stage_painter.h"

#include <QObject>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>
#include <random>

#include "app/koopa/art.h"
#include "app/koopa/reach_painter.h"

namespace fliphop::koopa {
namespace {

/// In pixels. However narrow its cell, nothing stands lower than kLeastSide, so that it can be seen.
constexpr double kLeastSide = 30;
constexpr double kLeastDrawnBrick = 18;
constexpr double kFloor = 8;
constexpr double kBelowFloor = 66;
constexpr double kAboveShell = 34;

/// The height of a brick.
double sideOf(const Viewport& view) {
    return std::max(view.scaleX(), kLeastSide);
}

class StagePainter {
public:
    StagePainter(QPainter& painter, const QRectF& bounds, const Camera& camera, const Moment& moment,
                 const Theme& theme)
        : m_painter(painter),
          m_bounds(bounds),
          m_camera(camera),
          m_moment(moment),
          m_theme(theme),
          m_run(*moment.run),
          m_pose(poseAt(m_run, moment.time)),
          m_cell(camera.view.scaleX()),
          m_side(sideOf(camera.view)),
          m_floor(floorOf(camera.view)),
          m_ring(camera.view.fitted() ? columns(0, m_run.places()) : bounds) {}

    void paint(const Marks& marks, std::optional<std::int64_t> cursor) {
        m_painter.save();
        m_painter.setClipRect(m_ring, Qt::IntersectClip);
        eachLap([&](std::int64_t lap, std::int64_t from, std::int64_t to) {
            paintFloor(lap, from, to);
            m_cell < kNarrowestCell ? shadeBricks(lap, from, to) : paintBricks(lap, from, to);
            paintLabels(lap, from, to);
        });
        for (const std::int64_t lap : laps()) paintShell(lap);
        m_painter.restore();

        m_painter.save();
        m_painter.setClipRect(m_bounds, Qt::IntersectClip);
        paintSeams(roomForReaches(marks) == 0);
        paintReaches(m_painter, m_bounds, m_camera, marks, m_theme);
        for (const std::int64_t lap : laps()) {
            if (cursor) paintCursor(lap + *cursor + 1);
            for (const Burst& burst : m_moment.bursts) paintBurst(lap, burst);
            paintCounter(lap);
        }
        m_painter.restore();
    }

private:
    /// The x at which each time round the ring starts.
    std::array<std::int64_t, 3> laps() const { return {-m_run.places(), 0, m_run.places()}; }
    double x(double world) const { return m_camera.toScreen(world); }
    bool shows(double pixel) const { return pixel >= m_ring.left() && pixel < m_ring.right(); }

    QRectF columns(double from, double to) const {
        return QRectF(QPointF(x(from), m_bounds.top()), QPointF(x(to), m_bounds.bottom())) & m_bounds;
    }

    QRectF band(double from, double to, double top, double height) const {
        return QRectF(QPointF(x(from), top), QPointF(x(to), top + height)) & m_ring;
    }

    /// Calls draw(lap, from, to) with the places in view on each lap.
    template <class Draw>
    void eachLap(Draw draw) const {
        for (const std::int64_t lap : laps()) {
            if (m_camera.view.fitted() && lap != 0) continue;
            const auto place = [&](double world) {
                return std::clamp<std::int64_t>(world - lap, 0, m_run.places());
            };
            const std::int64_t from = place(std::floor(m_camera.toWorld(m_ring.left())));
            const std::int64_t to = place(std::ceil(m_camera.toWorld(m_ring.right())));
            if (from < to) draw(lap, from, to);
        }
    }

    bool stands(std::int64_t cell) const {
        return cell >= m_pose.frame.standingFrom && cell < m_pose.frame.standingTo;
    }

    void paintFloor(std::int64_t lap, std::int64_t from, std::int64_t to) {
        m_painter.fillRect(band(lap + from, lap + to, m_floor, kFloor), m_theme.border);
        if (from == 0) m_painter.fillRect(band(lap, lap + 1, m_floor, kFloor), shellColor(m_theme));
        if (m_cell < kLeastDrawnBrick) return;
        for (std::int64_t place = from + 1; place < to; ++place)
            m_painter.fillRect(QRectF(std::round(x(lap + place)) - 1, m_floor, 2, kFloor), m_theme.canvas);
    }

    void shadeBricks(std::int64_t lap, std::int64_t from, std::int64_t to) {
        const auto shade = [&](std::int64_t first, std::int64_t end, const QColor& ink) {
            CellGroups(first, end, m_cell)
                .shade(m_painter, band(lap + first + 1, lap + end + 1, m_floor - m_side, m_side),
                       m_run.level(), m_theme.canvas, ink);
        };
        from = std::max<std::int64_t>(from - 1, 0);
        shade(from, to - 1, m_theme.grid);
        shade(std::max(from, m_pose.frame.standingFrom), std::min(to - 1, m_pose.frame.standingTo),
              brickColor(m_theme));
    }

    /// A broken brick leaves its ghost, so that the level can still be read and edited.
    void paintBricks(std::int64_t lap, std::int64_t from, std::int64_t to) {
        std::optional<BrickStamp> stamp;
        const QColor ghost = blend(m_theme.canvas, m_theme.grid, 0.6);
        for (std::int64_t place = std::max<std::int64_t>(from, 1); place < to; ++place) {
            if (!m_run.level().hasBrick(place - 1)) continue;
            const QRectF box(x(lap + place), m_floor - m_side, m_cell, m_side);
            const double gap = std::max(0.5, m_cell * 0.03);
            if (!stands(place - 1)) {
                m_painter.fillRect(box.adjusted(gap, gap, -gap, 0).intersected(m_ring).toRect(), ghost);
            } else if (m_cell < kLeastDrawnBrick) {
                m_painter.fillRect(box.adjusted(gap, 0, -gap, 0) & m_ring, brickColor(m_theme));
            } else {
                if (!stamp) stamp.emplace(m_painter, m_cell);
                stamp->draw({box.left(), m_floor - m_cell}, m_ring.adjusted(-1, 0, 1, 0));
            }
        }
    }

    void drawLabel(double centre, double top, const QString& text) {
        const double width = QFontMetricsF(m_painter.font()).horizontalAdvance(text);
        const QRectF box(centre - width / 2, top, width, 40);
        if (box.left() >= m_ring.left() && box.right() <= m_ring.right())
            m_painter.drawText(box, Qt::AlignHCenter | Qt::AlignTop | Qt::TextDontClip, text);
    }

    /// Under wide cells the frame as `trace` prints it; under narrow ones their numbers.
    void paintLabels(std::int64_t lap, std::int64_t from, std::int64_t to) {
        const double top = m_floor + kFloor + 3;
        if (m_cell < kLeastDrawnBrick) {
            const std::int64_t step = roundStep(100 / m_cell);
            m_painter.setFont(pictureFont(12));
            m_painter.setPen(m_theme.muted);
            for (std::int64_t place = (from / step + 1) * step; place < to; place += step)
                drawLabel(x(lap + place + 0.5), top, QString::number(place));
            return;
        }
        m_painter.setFont(fixedPictureFont(std::clamp(qRound(m_cell / 4), 13, 20), QFont::Bold));
        for (std::int64_t place = from; place < to; ++place) {
            const bool shell = place == m_run.place(m_pose.frame.offset);
            const bool brick = stands(place - 1) && m_run.level().hasBrick(place - 1);
            m_painter.setPen(shell   ? shellColor(m_theme)
                             : brick ? m_theme.text
                                     : blend(m_theme.muted, m_theme.canvas, 0.3));
            drawLabel(x(lap + place + 0.5), top,
                      shell   ? (m_pose.frame.heading() > 0 ? ">" : "<")
                      : brick ? "1"
                              : "0");
        }
    }

    double shellRadius() const { return 0.42 * std::max(m_cell, 0.8 * kLeastSide); }

    void paintShell(std::int64_t lap) {
        const double radius = shellRadius();
        const QPointF centre(x(lap + m_pose.offset + 0.5), m_floor - radius);
        if (m_moment.speed > 0) paintStreak(centre, radius);
        // An SVG cannot clip, but it never shows the shell on the move either.
        const double spare = m_pose.offset == m_pose.frame.offset ? 0 : radius;
        if (centre.x() + spare < m_ring.left() || centre.x() - spare > m_ring.right()) return;
        m_painter.save();
        // A shell larger than its cell would be cut in half at the end of the row.
        if (2 * radius > m_cell) m_painter.setClipRect(m_bounds);
        drawShell(m_painter, centre, radius, m_pose.offset * 2.1);
        m_painter.restore();
    }

    /// The way that the shell came in the last instant, back to its last bounce at most.
    void paintStreak(QPointF centre, double radius) {
        const double start = m_pose.frame.bounces == 0 ? 0 : m_run.leg(m_pose.frame.bounces).to;
        const double cells =
            std::min(m_moment.speed * 0.22, (m_pose.offset - start) * m_pose.frame.heading());
        if (cells <= 0) return;
        const QPointF tail = centre - QPointF(m_pose.frame.heading() * cells * m_cell, 0);
        QLinearGradient fade(centre, tail);
        fade.setColorAt(0, withAlpha(shellColor(m_theme), 0.45));
        fade.setColorAt(1, withAlpha(shellColor(m_theme), 0));
        const QPointF half(0, radius * 0.8);
        m_painter.fillRect(QRectF(centre - half, tail + half).normalized() & m_ring, fade);
    }

    /// The distance so far rides above the shell, in a tag that points the way it is heading.
    void paintCounter(std::int64_t lap) {
        const double centre = x(lap + m_pose.offset + 0.5);
        if (!shows(centre)) return;
        const QString text = QString::number(m_pose.frame.distance);
        m_painter.setFont(pictureFont(15, QFont::Bold));
        QRectF tag(0, m_floor - m_side - kAboveShell + 3,
                   QFontMetricsF(m_painter.font()).horizontalAdvance(text) + 34, 24);
        tag.moveLeft(
            std::max(m_bounds.left(), std::min(centre - tag.width() / 2, m_bounds.right() - tag.width())));
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(shellColor(m_theme));
        m_painter.drawRoundedRect(tag, 12, 12);
        const int heading = m_pose.frame.heading();
        m_painter.setBrush(m_theme.canvas);
        drawHeading(m_painter, tag.center() + QPointF(heading * (tag.width() / 2 - 13), 0), 5, heading);
        m_painter.setPen(m_theme.canvas);
        m_painter.drawText(tag.translated(-heading * 7, 0), Qt::AlignCenter, text);
    }

    void paintSeams(bool joined) {
        const double top = m_floor - m_side - 8;
        const double bottom = m_floor + kFloor;
        const double left = x(0);
        const double right = x(m_run.places());
        m_painter.setPen(QPen(m_theme.accent, 4, Qt::SolidLine, Qt::RoundCap));
        const double outwards = m_camera.view.fitted() ? 2 : 0;
        for (const double seam : {left - outwards, right + outwards})
            if (seam > m_bounds.left() && seam < m_bounds.right())
                m_painter.drawLine(QPointF(seam, top), QPointF(seam, bottom - 2));
        if (!m_camera.view.fitted() || !joined) return;
        const double low = m_floor + kBelowFloor - 14;
        const double bend = 22;
        QPainterPath back({left - 2, m_floor + kFloor / 2});
        back.cubicTo(left - bend, m_floor + kFloor / 2, left - bend, low, left + 4, low);
        back.lineTo(right - 4, low);
        back.cubicTo(right + bend, low, right + bend, m_floor + kFloor / 2, right + 2, m_floor + kFloor / 2);
        m_painter.strokePath(back, QPen(blend(m_theme.canvas, m_theme.accent, 0.45), 1.5));
        const QString words = QObject::tr("the ends join");
        m_painter.setFont(pictureFont(12));
        QRectF gap(0, 0, QFontMetricsF(m_painter.font()).horizontalAdvance(words) + 16, 18);
        gap.moveCenter({(left + right) / 2, low});
        m_painter.fillRect(gap, m_theme.canvas);
        m_painter.setPen(m_theme.muted);
        m_painter.drawText(gap, Qt::AlignCenter, words);
    }

    void paintCursor(std::int64_t place) {
        if (!shows(x(place + 0.5))) return;
        m_painter.setPen(QPen(m_theme.accent, 2.5));
        m_painter.setBrush(withAlpha(m_theme.accent, 0.16));
        const double height = m_cell < kLeastDrawnBrick ? m_side : m_cell;
        m_painter.drawRoundedRect(QRectF(x(place), m_floor - height, std::max(m_cell, 1.0), height), 4, 4);
    }

    /// The brick splits three by three, and the pieces fly off the way that the shell was going.
    void paintBurst(std::int64_t lap, const Burst& burst) {
        const double size = std::max(m_cell, kLeastDrawnBrick);
        const QPointF centre(x(lap + m_run.leg(burst.bounce).brick + 1.5), m_floor - size / 2);
        if (!shows(centre.x())) return;
        const double age = burst.age / Burst::kSeconds;
        const double push = burst.bounce % 2 == 1 ? 1 : -1;
        std::mt19937 random(burst.bounce);
        const auto jitter = [&] { return static_cast<double>(random() % 1000) / 500 - 1; };
        m_painter.save();
        m_painter.setOpacity(std::min(1.0, 2.5 * (1 - age)));
        m_painter.setPen(
            QPen(brickColor(m_theme).darker(160), size / 45, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
        const QTransform upright = m_painter.transform();
        for (const int row : {-1, 0, 1})
            for (const int column : {-1, 0, 1}) {
                const double across = 0.7 * push + 0.7 * column + 0.4 * jitter();
                const double up = 2.3 - 0.5 * row + 0.5 * jitter();
                m_painter.setTransform(upright);
                m_painter.translate(centre + size * QPointF(0.31 * column + across * age,
                                                            0.31 * row - up * age + 3.1 * age * age));
                m_painter.rotate(420 * age * jitter());
                m_painter.setBrush(brickColor(m_theme).lighter(100 + qRound(10 * jitter())));
                const double half = size * 0.15 * (1 - 0.5 * age);
                m_painter.drawRect(QRectF(-half, -0.8 * half, 2 * half, 1.6 * half));
            }
        m_painter.restore();
    }

    QPainter& m_painter;
    QRectF m_bounds;
    const Camera& m_camera;
    const Moment& m_moment;
    const Theme& m_theme;
    const Run& m_run;
    Pose m_pose;
    double m_cell;  ///< The width of a cell in pixels.
    double m_side;
    double m_floor;
    QRectF m_ring;  ///< The part of the bounds in which the ring is drawn.
};

}  // namespace

void Camera::turnTo(double x, double slack) {
    if (view.fitted()) return;
    const double places = view.world().width();
    const double reach = slack * view.visible().width();
    const double middle = view.visible().center().x() + overhang;
    const double away = std::remainder(x - middle, places);
    double wanted = middle + away - std::clamp(away, -reach, reach);
    wanted -= std::floor(wanted / places) * places;
    view.centreOn({wanted, 0});
    overhang = wanted - view.visible().center().x();
}

double floorOf(const Viewport& view) {
    return std::round(view.area().center().y() + (sideOf(view) + kAboveShell - kBelowFloor) / 2);
}

double largestCell(double height) {
    return std::max(kLeastSide, std::floor(0.8 * (height - kAboveShell - kBelowFloor)));
}

std::optional<std::int64_t> placeAt(const Camera& camera, QPointF pixel) {
    const double floor = floorOf(camera.view);
    const double places = camera.view.world().width();
    const double x = std::floor(camera.toWorld(pixel.x()));
    if (pixel.y() < floor - sideOf(camera.view) - 8 || pixel.y() > floor + kBelowFloor / 2)
        return std::nullopt;
    if (camera.view.fitted() && (x < 0 || x >= places)) return std::nullopt;
    return static_cast<std::int64_t>(x - std::floor(x / places) * places);
}

void paintStage(QPainter& painter, const QRectF& bounds, const Camera& camera, const Moment& moment,
                const Marks& marks, const Theme& theme, std::optional<std::int64_t> cursor) {
    StagePainter(painter, bounds, camera, moment, theme).paint(marks, cursor);
}

void paintStageOverview(QPainter& painter, const Viewport& view, const Moment& moment, const Theme& theme) {
    const Run& run = *moment.run;
    const Frame frame = poseAt(run, moment.time).frame;
    const QRectF standing(frame.standingFrom + 1, 0.2, frame.standingTo - frame.standingFrom, 0.6);
    CellGroups(frame.standingFrom, frame.standingTo, view.scaleX())
        .shade(painter, view.toScreen(standing), run.level(), theme.canvas, brickColor(theme));
    painter.setPen(QPen(theme.canvas, 1.5));
    painter.setBrush(shellColor(theme));
    painter.drawEllipse(view.toScreen(QPointF(run.place(frame.offset) + 0.5, 0.5)), 6, 6);
}

}  // namespace fliphop::koopa
