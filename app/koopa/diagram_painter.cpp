#include "app/koopa/diagram_painter.h"

#include <QObject>
#include <QPainter>
#include <QtMath>

#include <algorithm>
#include <cmath>
#include <optional>

#include "app/koopa/art.h"

namespace fliphop::koopa {
namespace {

constexpr int kLabelPixels = 12;
/// Frames and cells at least this large, in pixels, get grid lines and a mark for the shell.
constexpr double kRoomy = 11;

/// The part of a line inside a box. Screen coordinates far outside would overflow, and SVG cannot clip.
std::optional<QLineF> clipped(const QLineF& line, const QRectF& box) {
    double from = 0;
    double to = 1;
    const auto keep = [&](double start, double change, double low, double high) {
        if (change == 0) return start >= low && start <= high;
        from = std::max(from, ((change > 0 ? low : high) - start) / change);
        to = std::min(to, ((change > 0 ? high : low) - start) / change);
        return from < to;
    };
    if (!keep(line.x1(), line.dx(), box.left(), box.right()) ||
        !keep(line.y1(), line.dy(), box.top(), box.bottom()))
        return std::nullopt;
    return QLineF(line.pointAt(from), line.pointAt(to));
}

class HistoryPainter {
public:
    /// `end` is the y in the world at which the shell's path stops.
    HistoryPainter(QPainter& painter, const Viewport& view, const Run& run, double end, const Theme& theme)
        : m_painter(painter),
          m_view(view),
          m_run(run),
          m_theme(theme),
          m_seen(view.visible() & view.world()),
          m_end(end) {
        // Asked of the whole view, so that the style does not change as the run is revealed.
        const std::int64_t legs = bouncesBy(m_seen.bottom()) - bouncesBy(m_seen.top());
        m_pixelsPerLeg = view.area().height() / (legs + 1);
        m_seen.setBottom(std::min(m_seen.bottom(), end + 0.5));
    }

    void paint() {
        if (m_seen.height() <= 0) return;
        const CellGroups groups(std::max(0.0, std::floor(m_seen.left()) - 1), std::ceil(m_seen.right()) - 1,
                                m_view.scaleX());
        // Legs too close to tell apart are a wash over all that the shell has swept.
        const bool wash = m_pixelsPerLeg < 5;
        const QColor swept = wash ? blend(m_theme.canvas, shellColor(m_theme), 0.3) : m_theme.canvas;
        const bool shaded = m_view.scaleX() < kNarrowestCell;
        m_painter.save();
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        if (shaded)
            groups.shade(m_painter,
                         onScreen(groups.start(0) + 1, groups.start(groups.count()) + 1, m_seen.bottom()),
                         m_run.level(), m_theme.canvas, brickColor(m_theme));
        if (shaded || wash) paintSwept(groups, swept);
        if (!shaded) paintColumns(groups);
        m_painter.restore();
        if (!wash) paintPath();
    }

private:
    std::int64_t bouncesBy(double y) const {
        return m_run.frame(std::clamp<std::int64_t>(y, 0, m_run.lastFrame())).bounces;
    }

    /// What is seen of x = left..right, from the start of the run down to y = bottom.
    QRectF onScreen(double left, double right, double bottom) const {
        return m_view.toScreen(QRectF(QPointF(std::max(left, m_seen.left()), m_seen.top()),
                                      QPointF(std::min(right, m_seen.right()), seenY(bottom))));
    }

    double seenY(double y) const { return std::clamp(y, m_seen.top(), m_seen.bottom()); }

    /// The first frame without the brick in a cell; for an empty cell, without the next one inwards.
    std::int64_t clearedAt(std::int64_t cell) const {
        if (m_run.bounces() == 0) return 1;
        const std::int64_t rank = m_run.level().before(cell).count;
        const bool fromRight = rank > (m_run.bounces() - 1) / 2 && !m_run.level().hasBrick(cell);
        return m_run.frameOf(m_run.bounceOf(fromRight ? rank - 1 : rank));
    }

    void paintSwept(const CellGroups& groups, const QColor& color) {
        const QRectF seen = m_view.toScreen(m_seen);
        QPolygonF outline = {seen.bottomLeft(), seen.topLeft()};
        for (std::int64_t group = 0; group < groups.count(); ++group) {
            const QRectF standing = onScreen(groups.start(group) + 1, groups.start(group + 1) + 1,
                                             clearedAt(groups.start(group)));
            if (group == 0) outline << standing.topLeft();
            if (outline.back().y() != standing.bottom())
                outline << QPointF(standing.left(), outline.back().y()) << standing.bottomLeft();
        }
        outline << QPointF(seen.right(), outline.back().y()) << seen.bottomRight();
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(color);
        m_painter.drawPolygon(outline);
    }

    void paintColumns(const CellGroups& cells) {
        const double gap = m_view.scaleX() < 6 ? 0 : std::max(0.5 / m_view.scaleX(), 0.03);
        for (std::int64_t cell = cells.start(0); cell < cells.start(cells.count()); ++cell) {
            if (!m_run.level().hasBrick(cell)) continue;
            const QRectF column = onScreen(cell + 1 + gap, cell + 2 - gap, clearedAt(cell));
            if (!column.isEmpty()) m_painter.fillRect(column, brickColor(m_theme));
        }
    }

    void paintPath() {
        const QRectF box(m_seen.topLeft(), QPointF(m_seen.right(), std::min(m_seen.bottom(), m_end)));
        QList<QLineF> lines;
        const auto add = [&](std::int64_t from, std::int64_t fromFrame, std::int64_t to,
                             std::int64_t toFrame) {
            const QLineF line(from + 0.5, fromFrame + 0.5, to + 0.5, toFrame + 0.5);
            // The part left of the start is seen at the right, across the seam.
            for (const double lap : {0.0, static_cast<double>(m_run.places())})
                if (const auto part = clipped(line.translated(lap, 0), box))
                    lines << QLineF(m_view.toScreen(part->p1()), m_view.toScreen(part->p2()));
        };
        const std::int64_t last = std::min(bouncesBy(m_seen.bottom()) + 1, m_run.bounces());
        for (std::int64_t bounce = bouncesBy(m_seen.top() - 1) + 1; bounce <= last; ++bounce) {
            const Leg leg = m_run.leg(bounce);
            const std::int64_t end = m_run.frameOf(bounce);
            add(leg.from, end - 1 - leg.length(), leg.to, end - 1);
            add(leg.to, end - 1, leg.to, end);
        }
        m_painter.setPen(
            QPen(shellColor(m_theme), m_pixelsPerLeg > 16 ? 2 : 1, Qt::SolidLine, Qt::SquareCap));
        // Smoothing hundreds of legs would take most of a frame's time.
        m_painter.setRenderHint(QPainter::Antialiasing, m_view.area().height() / m_pixelsPerLeg <= 100);
        m_painter.drawLines(lines);
        m_painter.setRenderHint(QPainter::Antialiasing);
        if (std::min(m_view.scaleX(), m_view.scaleY()) >= kRoomy) paintHeadings(box);
    }

    void paintHeadings(const QRectF& box) {
        const double radius = std::min({m_view.scaleX() * 0.36, m_view.scaleY() * 0.36, 11.0});
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(shellColor(m_theme));
        for (auto index = static_cast<std::int64_t>(box.top()); index + 0.5 <= box.bottom(); ++index) {
            const Frame frame = m_run.frame(index);
            const QPointF centre = m_view.toScreen(QPointF(m_run.place(frame.offset) + 0.5, index + 0.5));
            if (m_view.area().adjusted(radius, radius, -radius, -radius).contains(centre))
                drawHeading(m_painter, centre, radius, frame.heading());
        }
    }

    QPainter& m_painter;
    const Viewport& m_view;
    const Run& m_run;
    const Theme& m_theme;
    QRectF m_seen;  ///< The part of the world that is drawn.
    double m_end;
    double m_pixelsPerLeg = 0;
};

double endOf(const Moment& moment, bool whole) {
    return static_cast<double>(whole ? moment.run->lastFrame() : moment.time) + 0.5;
}

void paintGrid(QPainter& painter, const Viewport& view, const Theme& theme) {
    const QRectF seen = view.visible() & view.world();
    const QRectF box = view.toScreen(seen);
    if (std::min(view.scaleX(), view.scaleY()) >= kRoomy) {
        // Opaque and on whole pixels: blending a screenful of lines would take most of a frame's time.
        const QRect whole = box.toRect();
        for (double x = std::floor(seen.left()) + 1; x < seen.right(); ++x)
            painter.fillRect(qFloor(view.toScreen(QPointF(x, 0)).x()), whole.top(), 1, whole.height(),
                             theme.grid);
        for (double y = std::floor(seen.top()) + 1; y < seen.bottom(); ++y)
            painter.fillRect(whole.left(), qFloor(view.toScreen(QPointF(0, y)).y()), whole.width(), 1,
                             theme.grid);
    }
    painter.setPen(theme.border);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(box.toRect()).adjusted(-0.5, -0.5, 0.5, 0.5));
}

/// Frames down the left, the distance at each of them down the right, and cells along the top.
void paintLabels(QPainter& painter, const Viewport& view, const Run& run, double end, const Theme& theme,
                 const QRectF& covered) {
    const QRectF seen = view.visible() & view.world();
    const QRectF box = view.toScreen(seen);
    const auto label = [&](QPointF anchor, Qt::Alignment side, const QString& text) {
        painter.drawText(QRectF(anchor, QSizeF(0, 0)), side | Qt::AlignVCenter | Qt::TextDontClip, text);
    };
    const double heading = box.top() - 12;
    painter.setPen(theme.muted);
    painter.setFont(pictureFont(kLabelPixels, QFont::Bold));
    label({box.left() - 8, heading}, Qt::AlignRight, QObject::tr("Frame"));
    label({box.right() + 8, heading}, Qt::AlignLeft, QObject::tr("Distance"));
    painter.setFont(pictureFont(kLabelPixels));

    const auto ticks = [](double from, double to, std::int64_t step, auto draw) {
        for (auto tick = static_cast<std::int64_t>(std::ceil((from - 0.5) / step)) * step; tick + 0.5 <= to;
             tick += step)
            draw(tick);
    };
    ticks(seen.top(), seen.bottom(), view.scaleY() >= 14 ? 1 : roundStep(32 / view.scaleY()),
          [&](std::int64_t frame) {
              const double y = std::max(view.toScreen(QPointF(0, frame + 0.5)).y(), box.top() + 4);
              label({box.left() - 8, y}, Qt::AlignRight, QString::number(frame));
              if (frame < end && (covered.isEmpty() || y + kLabelPixels < covered.top()))
                  label({box.right() + 8, y}, Qt::AlignLeft, QString::number(run.frame(frame).distance));
          });
    const double widest = 9.0 * QString::number(run.places()).size() + 10;
    ticks(seen.left(), seen.right(), roundStep((view.scaleX() < widest ? 2 : 1) * widest / view.scaleX()),
          [&](std::int64_t place) {
              const double x = view.toScreen(QPointF(place + 0.5, 0)).x();
              if (place == 0 && view.scaleX() >= 40)
                  label({x, heading}, Qt::AlignHCenter, QObject::tr("start"));
              else if (place > 0 && x - box.left() >= widest / 2 - 4 && box.right() - x >= widest / 2 - 4)
                  label({x, heading}, Qt::AlignHCenter, QString::number(place));
          });
}

}  // namespace

QRectF diagramWorld(const Run& run, bool whole) {
    return {0, 0, static_cast<double>(run.places()),
            static_cast<double>((whole ? run.lastFrame() : run.mostFrames()) + 1)};
}

QMarginsF diagramMargins(const Run& run) {
    const double side = std::max(76.0, 16 + 0.64 * kLabelPixels * QString::number(run.mostFrames()).size());
    return {side, 28, side, 12};
}

QPointF diagramPoint(const Moment& moment) {
    const double x = poseAt(*moment.run, moment.time).offset + 0.5;
    return {x < 0 ? x + moment.run->places() : x, static_cast<double>(moment.time) + 0.5};
}

void paintHistory(QPainter& painter, const Viewport& view, const Moment& moment, bool whole,
                  const Theme& theme) {
    HistoryPainter(painter, view, *moment.run, endOf(moment, whole), theme).paint();
}

void paintDiagram(QPainter& painter, const Viewport& view, const Moment& moment, bool whole,
                  const Theme& theme, const QRectF& covered) {
    paintGrid(painter, view, theme);
    paintHistory(painter, view, moment, whole, theme);
    paintLabels(painter, view, *moment.run, endOf(moment, whole), theme, covered);
}

void paintPlayhead(QPainter& painter, const Viewport& view, const Moment& moment, const Theme& theme) {
    const QRectF box = view.toScreen(view.visible() & view.world());
    const QPointF shell = view.toScreen(diagramPoint(moment));
    const double height = std::max(view.scaleY(), 2.0);
    const QRectF line = QRectF(box.left(), shell.y() - height / 2, box.width(), height) & box;
    painter.fillRect(line, withAlpha(theme.accent, height > 6 ? 0.16 : 0.8));
    if (box.contains(shell))
        drawShell(painter, shell, std::clamp(0.5 * std::min(view.scaleX(), view.scaleY()), 7.0, 12.0), 0);
}

}  // namespace fliphop::koopa
