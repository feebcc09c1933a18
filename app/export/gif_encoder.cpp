#include "app/export/gif_encoder.h"

#include <cgif.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>
#include <utility>
#include <vector>

#include "solver/core/parallel.h"

namespace fliphop {
namespace {

constexpr int kRestCentiseconds = 150;
constexpr std::size_t kPaletteFrames = 6;

/// One palette for all frames, so that nothing flickers. Drawings are flat colours with soft edges, and the
/// most common colours serve them well.
class Palette {
public:
    void count(const QImage& image) {
        eachPixel(image, [this](QRgb pixel) {
            Bin& bin = m_bins[binOf(pixel)];
            ++bin.pixels;
            bin.sum[0] += qRed(pixel);
            bin.sum[1] += qGreen(pixel);
            bin.sum[2] += qBlue(pixel);
        });
    }

    /// Red, green and blue of each colour.
    std::vector<std::uint8_t>& choose() {
        // cgif needs one index for the pixels that a frame leaves as they were.
        constexpr std::size_t kMostColors = 255;
        std::erase_if(m_bins, [](const Bin& bin) { return bin.pixels == 0; });
        std::ranges::stable_sort(m_bins, std::greater<>(), &Bin::pixels);
        m_bins.resize(std::min(m_bins.size(), kMostColors));
        for (const Bin& bin : m_bins)
            for (const std::uint64_t sum : bin.sum) m_colors.push_back((sum + bin.pixels / 2) / bin.pixels);
        return m_colors;
    }

    std::vector<std::uint8_t> indices(const QImage& image) {
        std::vector<std::uint8_t> result(static_cast<std::size_t>(image.width()) * image.height());
        std::uint8_t* out = result.data();
        eachPixel(image, [&](QRgb pixel) {
            int& index = m_nearest[binOf(pixel)];
            if (index < 0) index = nearest(pixel);
            *out++ = index;
        });
        return result;
    }

private:
    static constexpr std::size_t kBins = 1 << 15;

    struct Bin {
        std::uint64_t pixels = 0;
        std::array<std::uint64_t, 3> sum = {};
    };

    static std::size_t binOf(QRgb pixel) {
        return (pixel >> 9 & 0x7C00) | (pixel >> 6 & 0x3E0) | (pixel >> 3 & 0x1F);
    }

    template <class Take>
    static void eachPixel(const QImage& image, Take take) {
        const QImage rgb = image.convertToFormat(QImage::Format_RGB32);
        for (int y = 0; y < rgb.height(); ++y)
            std::for_each_n(reinterpret_cast<const QRgb*>(rgb.constScanLine(y)), rgb.width(), take);
    }

    /// A colour of the pixel's own bin wins, so that a flat colour is never swapped for that of a soft edge.
    int nearest(QRgb pixel) const {
        std::vector<int> distances;
        for (std::size_t at = 0; at < m_colors.size(); at += 3) {
            const int red = m_colors[at] - qRed(pixel);
            const int green = m_colors[at + 1] - qGreen(pixel);
            const int blue = m_colors[at + 2] - qBlue(pixel);
            const bool ownBin = binOf(qRgb(m_colors[at], m_colors[at + 1], m_colors[at + 2])) == binOf(pixel);
            distances.push_back(ownBin ? -1 : red * red + green * green + blue * blue);
        }
        return std::ranges::min_element(distances) - distances.begin();
    }

    std::vector<Bin> m_bins = std::vector<Bin>(kBins);
    std::vector<std::uint8_t> m_colors;
    std::vector<int> m_nearest = std::vector<int>(kBins, -1);
};

/// No exception may cross cgif, which is C.
int appendGifBytes(void* bytes, const std::uint8_t* more, std::size_t count) {
    try {
        static_cast<QByteArray*>(bytes)->append(reinterpret_cast<const char*>(more), count);
        return 0;
    } catch (const std::bad_alloc&) {
        return -1;
    }
}

void require(bool done) {
    if (!done) throw std::bad_alloc();
}

}  // namespace

QByteArray encodeGif(std::size_t frames, const std::function<QImage(std::size_t)>& imageOf, int centiseconds,
                     const RunContext& context) {
    Palette palette;
    QSize size;
    const std::size_t samples = std::min(frames, kPaletteFrames);
    for (std::size_t sample = 0; sample < samples; ++sample) {
        context.advance(static_cast<double>(sample) / (samples + frames));
        const QImage image = imageOf(sample * (frames - 1) / std::max<std::size_t>(samples - 1, 1));
        palette.count(image);
        size = image.size();
    }
    std::vector<std::uint8_t>& colors = palette.choose();

    QByteArray bytes;
    CGIF_Config config = {};
    config.pGlobalPalette = colors.data();
    config.numGlobalPaletteEntries = colors.size() / 3;
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = size.width();
    config.height = size.height();
    config.pWriteFn = appendGifBytes;
    config.pContext = &bytes;
    std::unique_ptr<CGIF, int (*)(CGIF*)> gif(cgif_newgif(&config), cgif_close);
    require(gif != nullptr);

    std::vector<std::uint8_t> next = palette.indices(imageOf(0));
    for (std::size_t frame = 0; frame < frames; ++frame) {
        context.advance(static_cast<double>(samples + frame) / (samples + frames));
        std::vector<std::uint8_t> indices = std::exchange(next, {});
        CGIF_FrameConfig frameConfig = {};
        frameConfig.pImageData = indices.data();
        frameConfig.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        frameConfig.delay = frame + 1 == frames ? kRestCentiseconds : centiseconds;
        // Drawing takes about as long as encoding.
        parallelFor(context, frame + 1 < frames ? 2 : 1, [&](std::size_t task, unsigned) {
            if (task == 0) return require(cgif_addframe(gif.get(), &frameConfig) == CGIF_OK);
            next = palette.indices(imageOf(frame + 1));
        });
    }
    require(cgif_close(gif.release()) == CGIF_OK);
    return bytes;
}

}  // namespace fliphop
