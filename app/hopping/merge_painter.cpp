#include "app/hopping/merge_painter.h"

#include <QObject>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <map>

#include "app/hopping/stone_painter.h"

namespace fliphop::hopping {
namespace {

struct Column {
    QString stones;
    std::int64_t count;
    std::vector<std::int64_t> distances;  ///< Of each walk that is drawn.
};

std::vector<Column> columnsOf(const Marks& marks) {
    const std::vector<std::int64_t>& starts = findMark(marks, "starts")->numbers;
    std::vector<Column> columns = {{"0", starts.back() + 1, starts}};
    for (const Mark& mark : marks)
        if (mark.kind == "walks")
            columns.push_back({mark.numbers[0] < 14 ? QString::number(1 << mark.numbers[0])
                                                    : QString("2^%1").arg(mark.numbers[0]),
                               mark.numbers[1],
                               {mark.numbers.begin() + 2, mark.numbers.end()}});
    columns.push_back(
        {QObject::tr("all"), 1, std::vector(starts.size(), findMark(marks, "merged")->numbers[1])});
    return columns;
}

/// The distances form a ring, on which n lies next to 0. This cuts it between two walks that merge last, so
/// that no line crosses another, and returns the new place of the walk from 0.
std::size_t cutRing(std::vector<Column>& columns) {
    for (auto column = columns.rbegin(); column != columns.rend(); ++column) {
        const std::vector<std::int64_t>& distances = column->distances;
        if (distances.front() != distances.back()) return 0;
        const auto cut = static_cast<std::size_t>(std::ranges::adjacent_find(distances, std::not_equal_to()) -
                                                  distances.begin()) +
                         1;
        if (cut > distances.size()) continue;
        for (Column& each : columns)
            std::rotate(each.distances.begin(), each.distances.begin() + cut, each.distances.end());
        return distances.size() - cut;
    }
    return 0;
}

/// Walks that have merged run on at the mean of their heights, 0..1, as one of this many.
struct Stream {
    double height = 0;
    int walks = 0;
};

std::map<std::int64_t, Stream> streamsOf(const Column& column) {
    std::map<std::int64_t, Stream> streams;
    for (std::size_t walk = 0; walk < column.distances.size(); ++walk) {
        Stream& stream = streams[column.distances[walk]];
        stream.height +=
            (static_cast<double>(walk) / (column.distances.size() - 1) - stream.height) / ++stream.walks;
    }
    return streams;
}

}  // namespace

void paintMerging(QPainter& painter, const Marks& marks, const QRectF& area, const Theme& theme) {
    constexpr int kPieces = 6;
    std::vector<Column> columns = columnsOf(marks);
    const std::int64_t n = columns.front().distances.back();
    const std::size_t zero = cutRing(columns);
    const Mark& merged = *findMark(marks, "merged");
    const QRectF plot = area.adjusted(112, 52, -48 - 9.0 * QString::number(n).size(), -54);
    const double pitch = plot.width() / (columns.size() - 1);
    const auto at = [&](std::size_t column, double height) {
        return QPointF(plot.right() - column * pitch, plot.bottom() - height * plot.height());
    };

    std::map<std::int64_t, Stream> next = streamsOf(columns.front());
    for (std::size_t column = 0; column + 1 < columns.size(); ++column) {
        std::map<std::int64_t, Stream> streams = std::exchange(next, streamsOf(columns[column + 1]));
        for (std::size_t walk = 0; walk < columns[column].distances.size(); ++walk) {
            const auto stream = streams.extract(columns[column].distances[walk]);
            if (stream.empty()) continue;
            const QPointF from = at(column, stream.mapped().height);
            const QPointF to = at(column + 1, next[columns[column + 1].distances[walk]].height);
            QPolygonF curve;
            for (int piece = 0; piece <= kPieces; ++piece) {
                const double share = 1.0 * piece / kPieces;
                curve << QPointF(std::lerp(from.x(), to.x(), share),
                                 std::lerp(from.y(), to.y(), share * share * (3 - 2 * share)));
            }
            // A hairline is many times quicker to draw, and the thin streams come by the hundred.
            const double share = 1.0 * stream.mapped().walks / columns[column].distances.size();
            painter.setPen(
                QPen(theme.accent, share < 0.06 ? 1 : 1 + 4 * std::sqrt(share), Qt::SolidLine, Qt::RoundCap));
            painter.drawPolyline(curve);
        }
    }

    const auto label = [&](QPointF anchor, Qt::Alignment side, const QString& text) {
        painter.drawText(QRectF(anchor, QSizeF(0.1, 0.1)), Qt::TextDontClip | Qt::AlignVCenter | side, text);
    };
    const QPointF mouth = at(columns.size() - 1, 0.5);
    drawWinningMark(painter, mouth, 12, theme);
    painter.setPen(theme.text);
    painter.setFont(pictureFont(14, QFont::Bold));
    label(mouth - QPointF(16, 0), Qt::AlignRight, QString::number(merged.numbers[1]));
    painter.setFont(pictureFont(13));
    const std::vector<std::int64_t>& starts = columns.front().distances;
    const std::size_t every = (starts.size() + 7) / 8;
    for (std::size_t step = 0; step + every <= starts.size(); step += every) {
        const std::size_t walk = (zero + step) % starts.size();
        label(at(0, static_cast<double>(walk) / (starts.size() - 1)) + QPointF(6, 0), Qt::AlignLeft,
              QString("d = %1").arg(starts[walk]));
    }
    painter.setPen(theme.muted);
    painter.drawText(
        QRectF(area.left() + 10, area.top() + 8, area.width() - 20, 40), Qt::AlignRight | Qt::TextWordWrap,
        QObject::tr("← Each line walks back from stone %1, with another distance d to the next star.")
            .arg((std::int64_t{1} << merged.numbers[0]) - 1));
    label({area.left() + 10, plot.bottom() + 20}, Qt::AlignLeft, QObject::tr("walks left"));
    label({area.left() + 10, plot.bottom() + 38}, Qt::AlignLeft, QObject::tr("stones back"));
    const auto stride =
        static_cast<std::size_t>(std::ceil(std::max(52.0, 9.0 * QString::number(n).size() + 8) / pitch));
    for (std::size_t column = 0; column < columns.size(); ++column) {
        if (column + 1 != columns.size() && (column % stride != 0 || column + stride >= columns.size()))
            continue;
        painter.setPen(theme.text);
        drawCentred(painter, at(column, 0) + QPointF(0, 20), QString::number(columns[column].count));
        painter.setPen(theme.muted);
        drawCentred(painter, at(column, 0) + QPointF(0, 38), columns[column].stones);
    }
}

}  // namespace fliphop::hopping
