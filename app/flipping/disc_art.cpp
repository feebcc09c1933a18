#include "app/flipping/disc_art.h"

#include <QPainter>

#include <cmath>
#include <numbers>

#include "solver/flipping/play/tiles.h"

namespace fliphop::flipping {
namespace {

constexpr QRgb kWhiteDisc = 0xFCFBF7;
constexpr QRgb kBlackDisc = 0x1E232B;

QColor faceColor(Look look) {
    return (look & Tiles::kWhite) != 0 ? heatColor(look >> kHeatShift) : QColor(kBlackDisc);
}

QColor backColor(Look look) {
    return (look & Tiles::kWhite) != 0 ? kBlackDisc : kWhiteDisc;
}

}  // namespace

QColor heatColor(int level) {
    constexpr std::array<QRgb, kHottest + 1> kRamp{kWhiteDisc, 0xFFE38F, 0xFFCB62, 0xFDAE45,
                                                   0xF78F33,   0xEB6D2A, 0xD74B27, 0xB92B27};
    return kRamp[level];
}

void drawCornerStar(QPainter& painter, const QRectF& cell) {
    const double side = cell.width();
    drawWinningMark(painter, cell.center() + QPointF(side, -side) * 0.26, side * 0.2, boardTheme());
}

DiscArt::DiscArt(const Scene& scene, const Theme& theme, bool labelled)
    : m_board(theme.isDark ? 0x8793A3 : 0xB7C2CF), m_turned(scene.turned), m_labelled(labelled) {}

QColor DiscArt::flatColor(Look look) const {
    QColor color = faceColor(look);
    if ((look & kStarred) != 0 && look >> kHeatShift == 0) color = boardTheme().winning;
    // A mixed tile leans to the other colour, so that a line one disc wide shows on the largest board.
    if ((look & Tiles::kMixed) != 0) color = blend(color, backColor(look), 0.3);
    return (look & kTurning) != 0 ? blend(backColor(look), color, m_turned) : color;
}

QColor DiscArt::labelColor(Look look) const {
    if ((look & Tiles::kWhite) == 0) return 0x97A2B1;
    return look >> kHeatShift >= kHottest - 1 ? QColor(Qt::white) : boardTheme().text;
}

void DiscArt::draw(QPainter& painter, const QRectF& cell, Look look) const {
    const double side = cell.width();
    const double radius = side * 0.42;
    const double facing = (look & kTurning) != 0 ? -std::cos(m_turned * std::numbers::pi) : 1;
    const QColor color = facing < 0 ? backColor(look) : faceColor(look);
    const QColor rim = blend(color, Qt::black, 0.32);
    const double halfWidth = radius * std::max(std::abs(facing), 0.06);

    painter.setPen(Qt::NoPen);
    if (side >= kDistinctDisc) {
        painter.setBrush(rim);
        painter.drawEllipse(cell.center() + QPointF(0, side * 0.012), halfWidth + side * 0.012,
                            radius + side * 0.022);
    }
    painter.setBrush(color);
    painter.drawEllipse(cell.center(), halfWidth, radius);

    if ((look & kTarget) != 0) {
        // The ring has a light line inside it, to stand out on either colour.
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(QColor(kWhiteDisc), side * 0.07));
        painter.drawEllipse(cell.center(), radius * 0.88, radius * 0.88);
        painter.setPen(QPen(boardTheme().accent, side * 0.085));
        painter.drawEllipse(cell.center(), radius * 0.96, radius * 0.96);
    }
    if ((look & kStarred) != 0) {
        if (m_labelled)
            drawCornerStar(painter, cell);
        else
            drawWinningMark(painter, cell.center(), side * (side >= kDistinctDisc ? 0.3 : 0.46),
                            boardTheme());
    }
}

}  // namespace fliphop::flipping
