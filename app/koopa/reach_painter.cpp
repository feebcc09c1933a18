#include "app/koopa/reach_painter.h"

#include <QPainter>

#include <algorithm>

#include "app/koopa/art.h"

namespace fliphop::koopa {
namespace {

constexpr double kLane = 19;
/// From the floor to the first arrow, past the row's digits.
constexpr double kFirstLane = 46;

/// The arrows from the left end, or those from the right. No two of a side are equally long.
Marks reachesFrom(const Marks& marks, bool left) {
    Marks reaches;
    for (const Mark& mark : marks)
        if (mark.kind == "reach" && (mark.numbers[0] == 0) == left && !std::ranges::contains(reaches, mark))
            reaches.push_back(mark);
    return reaches;
}

}  // namespace

double roomForReaches(const Marks& marks) {
    const std::size_t lanes = std::max(reachesFrom(marks, true).size(), reachesFrom(marks, false).size());
    return lanes == 0 ? 0 : std::max(1.0, (lanes - 1.0) * kLane);
}

void paintReaches(QPainter& painter, const QRectF& bounds, const Camera& camera, const Marks& marks,
                  const Theme& theme) {
    const double places = camera.view.world().width();
    const double floor = floorOf(camera.view);
    const double radius = std::clamp(0.36 * camera.view.scaleX(), 7.5, 20.0);
    const auto inside = [&](double x) { return x > bounds.left() + radius && x < bounds.right() - radius; };
    for (const double lap : {-places, 0.0, places}) {
        if (camera.view.fitted() && lap != 0) continue;
        painter.setFont(pictureFont(static_cast<int>(1.15 * radius), QFont::Bold));
        for (const Mark& mark : marks) {
            if (mark.kind != "brick") continue;
            const QPointF centre(camera.toScreen(lap + mark.numbers[0] + 1.5),
                                 floor - std::max(camera.view.scaleX(), 2 * radius) / 2);
            if (!inside(centre.x())) continue;
            painter.setPen(QPen(theme.text, 1.2));
            painter.setBrush(theme.canvas);
            painter.drawEllipse(centre, radius, radius);
            painter.drawText(QRectF(centre, QSizeF(0.1, 0.1)), Qt::AlignCenter | Qt::TextDontClip,
                             QString::number(mark.numbers[1]));
        }
        painter.setFont(pictureFont(14, QFont::Bold));
        for (const int way : {1, -1}) {
            double y = floor + kFirstLane;
            for (const Mark& mark : reachesFrom(marks, way > 0)) {
                const std::int64_t reach = std::abs(mark.numbers[1] - mark.numbers[0]);
                const double edge = lap + (way > 0 ? 1 : places);
                const double tail = std::clamp(camera.toScreen(edge), bounds.left(), bounds.right());
                const double head = camera.toScreen(edge + way * reach);
                painter.setPen(QPen(theme.accent, 2.2, Qt::SolidLine, Qt::FlatCap));
                painter.drawLine(QLineF(tail, y, std::clamp(head, bounds.left(), bounds.right()), y));
                if (inside(head)) {
                    painter.drawText(
                        QRectF(head + way * 4, y, 0.1, 0.1),
                        Qt::AlignVCenter | Qt::TextDontClip | (way > 0 ? Qt::AlignLeft : Qt::AlignRight),
                        QString::number(reach));
                    painter.setPen(Qt::NoPen);
                    painter.setBrush(theme.accent);
                    if (reach != 0) drawHeading(painter, {head - way * 4, y}, 6, way);
                }
                y += kLane;
            }
        }
    }
}

}  // namespace fliphop::koopa
