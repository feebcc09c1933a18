#include "app/hopping/stone_painter.h"

#include <QObject>
#include <QPainter>
#include <QStaticText>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <vector>

#include "app/widgets/controls.h"

namespace fliphop::hopping {
namespace {

/// Of the rows of binary digits, in a layout's units.
constexpr double kPitch = 13;

struct Stone {
    Integer k;
    std::int64_t offset;
    std::int64_t gap;
    double x;
    double radius;
    double roomBefore;  ///< The pixels to the stone before,
    double room;        ///< and to the nearer of its neighbours.
    /// Stones grow and fade in at the edges, as nothing may be drawn past them.
    double opacity;
};

class StonePainter {
public:
    StonePainter(QPainter& painter, const Scene& scene, const LineLayout& layout, const Theme& theme)
        : m_painter(painter),
          m_scene(scene),
          m_layout(layout),
          m_row(layout.detailed()),
          m_theme(theme),
          m_unit(layout.unit) {
        const Stones& stones = scene.stones;
        for (std::int64_t index = scene.indexAt(m_row.leftOffset);
             m_row.x(stones.offset(index)) <= m_row.right; ++index) {
            const std::int64_t offset = stones.offset(index);
            const std::int64_t gap = stones.gapBefore(index);
            const double x = m_row.x(offset);
            const double after = stones.gapBefore(index + 1) * m_row.scale;
            const double before = gap == 0 ? after : gap * m_row.scale;
            const double room = std::min(before, after);
            const double edge = std::min(x - m_row.left, m_row.right - x);
            const double radius = std::min({std::max(2.0, 0.46 * room), 0.62 * m_row.halfHeight, edge});
            // Just past a power of two the gaps collapse, and stones come by the hundred.
            if (edge > 1 && before < 4 && !scene.starred(offset))
                m_crowded.emplace_back(x, m_row.y - 4, x, m_row.y + 4);
            else if (edge > 1)
                m_stones.push_back({stones.origin() + index, offset, gap, x, radius, before, room,
                                    std::min(1.0, edge / (16 * m_unit))});
        }
    }

    void paint() {
        const double counterY = m_row.y + m_row.halfHeight + 13 * m_unit;
        const double indexY = counterY + 20 * m_unit;
        if (!m_scene.showsOnlyCounters())
            paintColumns(counterY - 10 * m_unit,
                         std::min(m_layout.area.bottom(),
                                  indexY + 42 * m_unit + binaryRows(indexY + 15 * m_unit) * kPitch * m_unit));
        m_painter.setPen(m_theme.muted);
        m_painter.drawLines(m_crowded.data(), static_cast<int>(m_crowded.size()));
        each([&](const Stone& stone) { paintStone(stone); });
        if (m_scene.showsOnlyCounters()) return paintCounters(counterY);
        paintNumbers(
            counterY, QStringLiteral("s(k)"), QFont::Bold, m_theme.text,
            [&](const Stone& stone) -> Integer { return m_scene.stones.originCounter() + stone.offset; },
            m_scene.firstHidden());
        paintNumbers(indexY, QStringLiteral("k"), QFont::Normal, m_theme.muted,
                     [](const Stone& stone) { return stone.k; });
        paintBinary(indexY + 15 * m_unit);
    }

private:
    template <class Paint>
    void each(Paint paintOne) {
        for (const Stone& stone : m_stones) {
            m_painter.setOpacity(stone.opacity);
            paintOne(stone);
        }
        m_painter.setOpacity(1);
    }

    /// Tints the numbers of the counter's stone and of the selected one.
    void paintColumns(double top, double bottom) {
        m_painter.setPen(Qt::NoPen);
        each([&](const Stone& stone) {
            const bool selected = stone.offset == m_scene.selected;
            if (!selected && stone.offset != m_scene.counter()) return;
            const double half = std::max(stone.radius, 6.0);
            m_painter.setBrush(
                blend(m_theme.canvas, selected ? m_theme.accent : m_theme.muted, selected ? 0.18 : 0.12));
            m_painter.drawRoundedRect(QRectF(stone.x - half, top, 2 * half, bottom - top), 5, 5);
        });
    }

    void paintStone(const Stone& stone) {
        const QPointF centre(stone.x, m_row.y);
        const double width = stone.radius;
        const double height = std::min(1.5 * width, std::max(0.8 * width, 0.42 * m_row.halfHeight));
        if (m_scene.end && stone.offset > *m_scene.end) {
            m_painter.setPen(QPen(m_theme.muted, 1, Qt::DashLine));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawEllipse(centre, width, height);
            return;
        }
        // A stone in reach is light with a heavy rim and the others are flat, which shows in greyscale too.
        const bool inReach = m_scene.reachable(stone.offset);
        const QColor rim = stone.offset == m_scene.hint ? m_theme.notice
                           : inReach                    ? m_theme.players[m_scene.sideToMove()]
                                                        : blend(m_theme.border, m_theme.muted, 0.45);
        const double rimWidth = std::min(inReach ? 2.5 * m_unit : 1.0, width / 3);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(rim);
        m_painter.drawEllipse(centre + QPointF(0, 0.08 * height), width, 1.08 * height);
        const Theme& face = inReach ? Theme::light() : m_theme;
        m_painter.setBrush(inReach ? blend(face.canvas, rim, stone.offset == m_scene.selected ? 0.35 : 0)
                                   : blend(face.border, face.canvas, 0.3));
        m_painter.drawEllipse(centre, width - rimWidth, height - rimWidth);

        const Scene::Sign sign = m_scene.signAt(stone.offset);
        if (sign == Scene::Sign::Star)
            drawWinningMark(m_painter, centre, std::max(0.8 * std::min(width, height), 8 * m_unit), face);
        else if (sign == Scene::Sign::Cross)
            drawLosingMark(m_painter, centre, std::min(0.6 * width, 8 * m_unit), face);
    }

    /// A number too wide for its room is drawn smaller, then cut to its last digits, then left out. Of two
    /// stones too close for both numbers, the first keeps a short one.
    template <class Number>
    void paintNumbers(double y, const QString& caption, QFont::Weight weight, const QColor& color,
                      Number numberOf, std::int64_t firstHidden = std::numeric_limits<std::int64_t>::max()) {
        drawCaption(m_painter, m_layout, y, caption, m_theme);
        m_painter.setPen(color);
        const double smallest = std::floor(9.5 * m_unit);
        const double digitWidth = weight == QFont::Bold ? 0.72 : 0.66;
        each([&](const Stone& stone) {
            if (stone.offset >= firstHidden) return;
            const auto digitsIn = [&](double room) {
                return static_cast<int>((room - 2) / (digitWidth * smallest));
            };
            const double room = std::min(stone.room, 76 * m_unit);
            const Integer number = numberOf(stone);
            QString text =
                lastDigits(number, std::max(digitsIn(room), std::min(digitsIn(stone.roomBefore), 4)));
            if (!text.front().isDigit()) {
                if (digitsIn(room) < 4) return;
                text = lastDigits(number, std::min(digitsIn(room) - 2, 5));
            }
            const double digits = text.size() + (text.front().isDigit() ? 0.2 : 0.8) + 0.1 * text.size();
            m_painter.setFont(pictureFont(
                static_cast<int>(std::clamp((room - 2) / (digitWidth * digits), smallest, 14 * m_unit)),
                weight));
            const double half = QFontMetricsF(m_painter.font()).horizontalAdvance(text) / 2;
            if (stone.x - half > m_row.left - 8 && stone.x + half < m_row.right + 8)
                drawCentred(m_painter, {stone.x, y}, text);
        });
    }

    /// Every stone's counter, since a question needs them all. One that has no room goes down a row.
    void paintCounters(double y) {
        drawCaption(m_painter, m_layout, y, QObject::tr("counter"), m_theme);
        m_painter.setFont(pictureFont(static_cast<int>(12.5 * m_unit), QFont::Bold));
        m_painter.setPen(m_theme.text);
        std::array<double, 3> taken = {};
        each([&](const Stone& stone) {
            const QString text = lastDigits(m_scene.stones.originCounter() + stone.offset, 5);
            const double half = QFontMetricsF(m_painter.font()).horizontalAdvance(text) / 2 + 2;
            auto* const row =
                std::ranges::find_if(taken, [&](double right) { return right <= stone.x - half; });
            if (row == taken.end() || stone.x + half > m_row.right + 16 ||
                (m_scene.end && stone.offset > *m_scene.end + m_scene.n + 1))
                return;
            *row = stone.x + half;
            drawCentred(m_painter, {stone.x, y + (row - taken.begin()) * 14 * m_unit}, text);
        });
    }

    /// How many rows of digits there is need and room for; 0 if that is too few to be of use.
    int binaryRows(double top) const {
        constexpr int kMostRows = 6;
        const int fitting =
            static_cast<int>((m_layout.area.bottom() - 24 * m_unit - top) / (kPitch * m_unit));
        return m_stones.empty() || fitting < 3
                   ? 0
                   : std::min(
                         {std::max(3, static_cast<int>(bitLength(m_stones.back().k))), fitting, kMostRows});
    }

    /// Each k from top to bottom, then its number of ones, which is the gap before its stone. When k has too
    /// many digits, the top row counts the ones among those left out.
    void paintBinary(double top) {
        const int rows = binaryRows(top);
        if (rows == 0) return;
        const int digits = rows < static_cast<int>(bitLength(m_stones.back().k)) ? rows - 1 : rows;
        const double pitch = kPitch * m_unit;
        const double height = rows * pitch;
        const double onesY = top + height + 13 * m_unit;
        const auto rowY = [&](int bit) { return top + height - (bit + 0.5) * pitch; };
        drawCaption(m_painter, m_layout, rowY(digits / 2), QObject::tr("binary"), m_theme);

        const auto pixels = static_cast<int>(0.92 * pitch);
        for (const int digit : {0, 1}) {
            m_painter.setFont(fixedPictureFont(pixels, digit == 1 ? QFont::Bold : QFont::Normal));
            m_painter.setPen(digit == 1 ? m_theme.text : blend(m_theme.muted, m_theme.canvas, 0.35));
            QStaticText glyph(QString::number(digit));
            glyph.prepare(m_painter.transform(), m_painter.font());
            const QPointF half(0.3 * pixels, 0.58 * pixels);
            each([&](const Stone& stone) {
                if (stone.roomBefore < 0.6 * pixels) return;
                for (int bit = 0; bit < std::min(digits, static_cast<int>(bitLength(stone.k))); ++bit)
                    if (mpz_tstbit(stone.k.get_mpz_t(), bit) == digit)
                        m_painter.drawStaticText(QPointF(stone.x, rowY(bit)) - half, glyph);
            });
        }
        if (digits < rows)
            paintNumbers(rowY(digits) - 3 * m_unit, QObject::tr("higher 1s"), QFont::Normal, m_theme.muted,
                         [&](const Stone& stone) -> Integer {
                             return mpz_popcount(Integer(stone.k >> digits).get_mpz_t());
                         });
        m_painter.setPen(m_theme.grid);
        m_painter.drawLine(QLineF(m_row.left, top + height + 1, m_row.right, top + height + 1));
        paintNumbers(
            onesY, QObject::tr("1s = gap"), QFont::Normal, m_theme.accent,
            [](const Stone& stone) -> Integer { return stone.gap; }, m_scene.firstHidden());
    }

    QPainter& m_painter;
    const Scene& m_scene;
    const LineLayout& m_layout;
    const Row& m_row;
    const Theme& m_theme;
    double m_unit;
    std::vector<Stone> m_stones;
    std::vector<QLineF> m_crowded;  ///< Ticks, for stones with no room to be drawn.
};

}  // namespace

void paintStones(QPainter& painter, const Scene& scene, const LineLayout& layout, const Theme& theme) {
    StonePainter(painter, scene, layout, theme).paint();
}

QString lastDigits(const Integer& number, int mostDigits) {
    const QString digits = toQString(number.get_str());
    return digits.size() <= mostDigits ? digits : QStringLiteral("…") + digits.right(mostDigits);
}

void drawCentred(QPainter& painter, QPointF centre, const QString& text) {
    const QFontMetricsF metrics(painter.font());
    painter.drawText(centre + QPointF(-metrics.horizontalAdvance(text) / 2, metrics.capHeight() / 2), text);
}

void drawCaption(QPainter& painter, const LineLayout& layout, double y, const QString& text,
                 const Theme& theme) {
    painter.setFont(pictureFont(static_cast<int>(std::min(12 * layout.unit, 14.0))));
    painter.setPen(theme.muted);
    drawCentred(painter, {layout.area.left() - LineLayout::kMargins.left() / 2 + 2, y}, text);
}

}  // namespace fliphop::hopping
