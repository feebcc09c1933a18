#pragma once

#include <QImage>
#include <QPolygonF>

#include <vector>

namespace fliphop {

/// A shape that covers one stretch of each column of pixels, as a dense line or dense bars do.
class Band {
public:
    explicit Band(QSize size);

    /// Stretches a column to take in top..bottom. Whatever lies outside the band's size is left out.
    void cover(int column, double top, double bottom);
    /// Precondition: `from` is not to the right of `to`.
    void coverLine(QPointF from, QPointF to);
    void thicken(double radius);

    QPolygonF outline() const;

private:
    friend class Ink;

    float m_height;
    std::vector<float> m_top;
    std::vector<float> m_bottom;
};

/// A see-through layer of one colour. QPainter takes seconds over a jagged outline or 10^5 dots, and this
/// takes milliseconds.
class Ink {
public:
    /// A round dot, as the cover that it gives each pixel around its centre.
    struct Dot {
        explicit Dot(double radius);

        int reach;
        std::vector<std::uint8_t> cover;
    };

    Ink(QSize size, const QColor& color);

    /// Precondition: the band has the same size.
    void fill(const Band& band);
    void stamp(const Dot& dot, QPointF centre);

    const QImage& image() const { return m_image; }

private:
    QImage m_image;  ///< Indexed by cover, 0..255.
    std::uint8_t* m_pixels;
    std::ptrdiff_t m_stride;
    QSize m_size;
};

}  // namespace fliphop
