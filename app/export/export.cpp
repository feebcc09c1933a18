#include "app/export/export.h"

#include <QClipboard>
#include <QGuiApplication>

#include <algorithm>

#include "app/base/job_runner.h"
#include "app/base/save_file.h"
#include "app/export/gif_encoder.h"
#include "app/export/handout.h"
#include "app/export/png_encoder.h"
#include "solver/core/errors.h"

namespace fliphop {
namespace {

/// A GIF holds hundreds of frames, and viewers unpack them all.
constexpr int kLongestGifSide = 4096;

template <class Produce>
ExportJob saving(const QString& path, const Message& note, const Produce& produce) {
    return [=](const RunContext& context) {
        const QByteArray bytes = produce(context);
        context.advance(1);
        saveFile(path, bytes);
        return note;
    };
}

ExportJob prepareGif(const std::optional<Animation>& animation, const QString& path,
                     const ExportOptions& options) {
    if (!animation)
        throw InputError(
            Message("this picture does not move, so it cannot be a GIF; choose .png, .svg or .pdf, or for a "
                    "game make some moves"));
    return saving(path, animation->samplingNote, [run = *animation, options](const RunContext& context) {
        const auto imageOf = [&](std::size_t frame) {
            return Sheet(run.picture(frame), options).toImage(context.quiet());
        };
        // Viewers slow down whatever is quicker than two hundredths.
        return encodeGif(run.frames, imageOf, std::max(2, (run.frameMilliseconds + 5) / 10), context);
    });
}

}  // namespace

PictureFormat formatOf(const QString& path) {
    if (path.endsWith(".png", Qt::CaseInsensitive)) return PictureFormat::Png;
    if (path.endsWith(".svg", Qt::CaseInsensitive)) return PictureFormat::Svg;
    if (path.endsWith(".gif", Qt::CaseInsensitive)) return PictureFormat::Gif;
    if (path.endsWith(".pdf", Qt::CaseInsensitive)) return PictureFormat::Pdf;
    if (path.endsWith(".html", Qt::CaseInsensitive)) return PictureFormat::Html;
    throw InputError(Message("cannot tell the format of %1: end its name in .png, .svg, .pdf, .gif or .html",
                             path.toStdString()));
}

void requireExportable(const QString& path, const ExportOptions& options) {
    if (formatOf(path) == PictureFormat::Gif &&
        std::max(options.size.width(), options.size.height()) > kLongestGifSide)
        throw InputError(Message("that is too large for a GIF: the limit is %1 a side", kLongestGifSide),
                         "figure-size");
    if (formatOf(path) == PictureFormat::Gif && options.transparent)
        throw InputError(Message("a GIF cannot be transparent: its frames would show through each other"),
                         "transparent");
    try {
        saveFile(path, [](const ByteSink&) { throw Cancelled(); });
    } catch (const Cancelled&) {
        // The file could be opened, and has been left as it was.
        return;
    }
}

ExportJob prepareExport(const Drawing& drawing, const QString& path, const ExportOptions& options) {
    requireExportable(path, options);
    const PictureFormat format = formatOf(path);
    if (format == PictureFormat::Html)
        throw InputError(Message("a web page holds a study, and not one picture"));
    if (format == PictureFormat::Gif) return prepareGif(drawing.animation, path, options);
    return saving(path, {}, [format, sheet = Sheet(drawing.picture, options)](const RunContext& context) {
        if (format == PictureFormat::Pdf) return sheet.toPdf(context);
        return format == PictureFormat::Svg ? sheet.toSvg(context) : encodePng(sheet, context);
    });
}

ExportJob prepareExport(const Handout& handout, const QString& path) {
    requireExportable(path, {});
    const bool pdf = formatOf(path) == PictureFormat::Pdf;
    return saving(path, {},
                  [pdf, title = handout.title, cards = cardsOf(handout, pdf)](const RunContext& context) {
                      return pdf ? handoutPdf(title, cards, context) : handoutHtml(title, cards, context);
                  });
}

void copyPicture(const Picture& picture, const ExportOptions& options, JobRunner& runner,
                 const std::function<void()>& done) {
    runner.start(
        QObject::tr("Copying the picture"),
        [sheet = Sheet(picture, options)](const RunContext& context) { return sheet.toImage(context); },
        [done](const QImage& image) {
            QGuiApplication::clipboard()->setImage(image);
            done();
        });
}

}  // namespace fliphop
