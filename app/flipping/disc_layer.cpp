#include "app/flipping/disc_layer.h"

#include <QImage>
#include <QPaintEngine>
#include <QPainter>
#include <QStaticText>

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_map>

#include "app/flipping/looks.h"

namespace fliphop::flipping {
namespace {

constexpr double kLeastRoundDisc = 4;  ///< In device pixels.
constexpr double kLeastLabelledDisc = 22;
constexpr double kLargestSprite =
    512;  ///< In device pixels. Larger discs are few, and quicker drawn one by one.
constexpr int kLeastFont = 7;
constexpr double kMostVectorDiscs = 2500;

/// Each look as a square of pixels, drawn when first asked for. A side of 1 is a flat colour.
class Sprites {
public:
    Sprites(const DiscArt& art, int side) : m_art(art), m_side(side) {}

    const QRgb* of(Look look) {
        if (m_pixels[look] == nullptr) draw(look);
        return m_pixels[look];
    }

private:
    void draw(Look look) {
        QImage& image = m_images[look] = QImage(m_side, m_side, QImage::Format_RGB32);
        image.fill(m_side == 1 ? m_art.flatColor(look) : m_art.boardColor());
        if (m_side > 1) {
            QPainter painter(&image);
            painter.setRenderHint(QPainter::Antialiasing);
            m_art.draw(painter, image.rect(), look);
        }
        m_pixels[look] = reinterpret_cast<const QRgb*>(image.constBits());
    }

    const DiscArt& m_art;
    int m_side;
    std::array<QImage, 256> m_images;
    std::array<const QRgb*, 256> m_pixels{};
};

/// What a column or a row of pixels shows: a disc, and a line of its sprite.
struct Sample {
    std::uint32_t disc;
    int line;
};

/// `origin` is the pixel at which the world's coordinate is 0. Discs start on whole pixels, so that all are
/// equally sharp, and the sprite's margin takes up the difference.
Sample sampleAt(int pixel, double origin, double scale, int side, std::uint32_t first, std::uint32_t last) {
    const double cell = std::floor((pixel + 0.5 - origin) / scale);
    const int start = static_cast<int>(std::ceil(origin + cell * scale - 0.5));
    const double disc = cell < 0 ? -cell : cell + 1;
    return {static_cast<std::uint32_t>(std::clamp<double>(disc, first, last)),
            std::clamp(pixel - start, 0, side - 1)};
}

/// The pixels of `target`, where `toPixels` maps the world onto the device.
QImage compose(const Looks& looks, const DiscArt& art, const QRect& target, const QTransform& toPixels) {
    const double scale = std::min(toPixels.m11(), toPixels.m22());
    const int side = scale >= kLeastRoundDisc ? static_cast<int>(std::ceil(scale - 1e-6)) : 1;
    const Rectangle& region = looks.region();
    std::vector<std::uint32_t> columns(target.width());
    std::vector<int> lines(target.width());
    for (int x = 0; x < target.width(); ++x) {
        const Sample sample =
            sampleAt(target.x() + x, toPixels.dx(), toPixels.m11(), side, region.lowerLeft().x, region.x);
        columns[x] = looks.columnOf(sample.disc);
        lines[x] = sample.line;
    }

    QImage image(target.size(), QImage::Format_RGB32);
    if (image.isNull()) throw std::bad_alloc();
    Sprites sprites(art, side);
    std::vector<const QRgb*> sources(target.width());
    const Look* row = nullptr;
    for (int y = 0; y < target.height(); ++y) {
        const Sample sample =
            sampleAt(target.y() + y, toPixels.dy(), toPixels.m22(), side, region.lowerLeft().y, region.y);
        if (const Look* wanted = looks.row(looks.rowOf(sample.disc)); std::exchange(row, wanted) != wanted)
            for (std::size_t x = 0; x < sources.size(); ++x)
                sources[x] = sprites.of(row[columns[x]]) + lines[x];
        const std::size_t offset = std::size_t{1} * sample.line * side;
        std::ranges::transform(sources, reinterpret_cast<QRgb*>(image.scanLine(y)),
                               [offset](const QRgb* source) { return source[offset]; });
    }
    return image;
}

/// The disc's nim product, or else its count of winning moves.
void paintLabels(QPainter& painter, const Scene& scene, const Viewport& view, const Looks& looks,
                 const DiscArt& art) {
    const bool values = scene.showsValues();
    const auto labelOf = [&](Disc disc) {
        return values ? scene.board->value(Rectangle::spanning(disc, disc)) : scene.survey->at(disc);
    };
    struct Label {
        int size;
        Look look;
        std::uint32_t number;
        Disc disc;
    };
    const double cell = view.scaleX();
    std::vector<Label> labels;
    looks.region().forEachDisc([&](Disc disc) {
        const std::uint32_t number = labelOf(disc);
        if ((looks.at(disc) & kTurning) != 0 || (number == 0 && !values)) return;
        const int digits = 1 + static_cast<int>(std::log10(std::max(1U, number)));
        const int size = static_cast<int>(std::min(4 + cell * 0.32, cell * 1.1 / digits));
        if (size >= kLeastFont) labels.push_back({size, looks.at(disc), number, disc});
    });
    // In this order the font and the pen change a few times, and not at every disc.
    const auto styleOf = [](const Label& label) { return std::pair(label.size, label.look); };
    std::ranges::sort(labels, {}, styleOf);
    std::optional<std::pair<int, Look>> style;
    std::unordered_map<std::uint32_t, QStaticText> texts;
    for (const Label& label : labels) {
        if (style != styleOf(label)) {
            style = styleOf(label);
            painter.setFont(pictureFont(label.size, QFont::Bold));
            painter.setPen(art.labelColor(label.look));
        }
        const auto [entry, added] = texts.try_emplace(label.number);
        QStaticText& text = entry->second;
        if (added) {
            text.setTextFormat(Qt::PlainText);
            text.setText(QString::number(label.number));
            text.prepare(painter.deviceTransform(), painter.font());
        }
        QRectF box({}, text.size());
        box.moveCenter(screenRect(view, label.disc).center());
        if (view.area().contains(box)) painter.drawStaticText(box.topLeft(), text);
    }
}

}  // namespace

void paintDiscs(QPainter& painter, const Scene& scene, const Viewport& view, const Theme& theme) {
    const bool labelled = (scene.showsValues() || (scene.layers.heatMap && scene.survey)) &&
                          view.scaleX() >= kLeastLabelledDisc;
    const DiscArt art(scene, theme, labelled);
    const bool raster = painter.paintEngine()->type() == QPaintEngine::Raster;
    // A picture inside a vector file is made finer, as it may be enlarged.
    const QTransform toDevice = raster ? painter.deviceTransform() : QTransform::fromScale(2, 2);
    const QPointF origin = view.toScreen(QPointF());
    const QTransform toPixels =
        QTransform(view.scaleX(), 0, 0, view.scaleY(), origin.x(), origin.y()) * toDevice;
    const double scale = std::min(toPixels.m11(), toPixels.m22());
    const QRectF area =
        raster && painter.hasClipping() ? boardArea(view) & painter.clipBoundingRect() : boardArea(view);
    if (area.isEmpty()) return;
    const Looks looks(
        scene, Rectangle::spanning(nearestDisc(view, area.topLeft()), nearestDisc(view, area.bottomRight())),
        static_cast<std::uint32_t>(std::ceil(1 / scale)));

    painter.save();
    if (raster ? scale > kLargestSprite
               : view.fitted() && view.scaleX() >= kLeastRoundDisc &&
                     view.world().width() * view.world().height() <= kMostVectorDiscs) {
        painter.setClipRect(area, Qt::IntersectClip);
        painter.fillRect(area, art.boardColor());
        looks.region().forEachDisc(
            [&](Disc disc) { art.draw(painter, screenRect(view, disc), looks.at(disc)); });
    } else {
        const QRectF exact = toDevice.mapRect(area);
        const QPoint first = exact.topLeft().toPoint();
        const QPoint size = exact.bottomRight().toPoint() - first;
        const QRect target(first, QSize(size.x(), size.y()).expandedTo({1, 1}));
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.drawImage(toDevice.inverted().mapRect(QRectF(target)), compose(looks, art, target, toPixels));
    }
    painter.restore();
    if (labelled) paintLabels(painter, scene, view, looks, art);
}

}  // namespace fliphop::flipping
