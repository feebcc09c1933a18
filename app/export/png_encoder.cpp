#include "app/export/png_encoder.h"

#include <png.h>

#include <bit>
#include <memory>

namespace fliphop {
namespace {

/// No exception may cross libpng, which is C.
void appendPngBytes(png_structp png, png_bytep more, std::size_t count) {
    bool full = false;
    try {
        static_cast<QByteArray*>(png_get_io_ptr(png))->append(reinterpret_cast<const char*>(more), count);
    } catch (const std::bad_alloc&) {
        full = true;
    }
    if (full) png_longjmp(png, 1);
}

/// libpng fails by a long jump, so `calls` may hold nothing that needs destroying. Only memory can run out.
template <class Calls>
void attempt(png_structp png, const Calls& calls) {
    if (setjmp(png_jmpbuf(png)) != 0) throw std::bad_alloc();
    calls();
}

void writeHeader(png_structp png, png_infop info, const Sheet& sheet) {
    const bool transparent = sheet.options().transparent;
    png_set_IHDR(png, info, sheet.size().width(), sheet.size().height(), 8,
                 transparent ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_pHYs(png, info, sheet.dotsPerMetre(), sheet.dotsPerMetre(), PNG_RESOLUTION_METER);
    // Flat colours pack well as they are, and trying each filter on each row would take most of the time.
    png_set_filter(png, PNG_FILTER_TYPE_DEFAULT, PNG_FILTER_NONE);
    png_write_info(png, info);
    constexpr bool kBlueFirst = std::endian::native == std::endian::little;
    if (kBlueFirst) png_set_bgr(png);
    if (transparent && !kBlueFirst) png_set_swap_alpha(png);
    if (!transparent) png_set_filler(png, 0, kBlueFirst ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
}

}  // namespace

QByteArray encodePng(const Sheet& sheet, const RunContext& context) {
    const auto failQuietly = [](png_structp png, png_const_charp) { png_longjmp(png, 1); };
    png_infop info = nullptr;
    const auto destroy = [&info](png_structp png) { png_destroy_write_struct(&png, &info); };
    const std::unique_ptr<png_struct, decltype(destroy)> owner(
        png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, failQuietly, nullptr), destroy);
    png_structp png = owner.get();
    info = png_create_info_struct(png);
    if (info == nullptr) throw std::bad_alloc();

    QByteArray bytes;
    png_set_write_fn(png, &bytes, appendPngBytes, [](png_structp) {});
    attempt(png, [&] { writeHeader(png, info, sheet); });
    sheet.paintBands(sheet.size(), context, [&](const QImage& band, int /*top*/) {
        for (int y = 0; y < band.height(); ++y) {
            context.checkpoint();
            attempt(png, [&] { png_write_row(png, band.constScanLine(y)); });
        }
    });
    attempt(png, [&] { png_write_end(png, info); });
    return bytes;
}

}  // namespace fliphop
