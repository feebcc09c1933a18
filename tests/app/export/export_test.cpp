#include "app/export/export.h"

#include <gmock/gmock.h>

#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QImageReader>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QSvgRenderer>
#include <QTest>

#include <csignal>

#include "app/base/save_file.h"
#include "app/charts/chart_picture.h"
#include "app/export/export_dialog.h"
#include "app/export/png_encoder.h"
#include "app/widgets/files.h"
#include "app/widgets/text_size.h"
#include "tests/app/charts/sample_series.h"
#include "tests/refusal.h"
#include "tests/support/window.h"

#ifndef _WIN32
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace fliphop {
namespace {

using testing::HasSubstr;

constexpr std::array kStyles = {Chart::Style::Line, Chart::Style::Scatter, Chart::Style::Bars};

/// The pixels that are clearly tinted as a series is in the light theme.
QRect seriesBounds(const QImage& image) {
    QRect bounds;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (qBlue(image.pixel(x, y)) > qRed(image.pixel(x, y)) + 40) bounds |= QRect(x, y, 1, 1);
    return bounds;
}

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

/// Frame i is a red square at x = 100·i.
Animation slidingSquare() {
    const auto picture = [](int frame) {
        return Picture{"Slide", "", [frame](QPainter& painter, const QRectF&, const Theme&) {
                           painter.fillRect(100 * frame, 200, 100, 100, QColor(200, 30, 30));
                       }};
    };
    return {4, 80, picture, Message("Only some frames are shown.")};
}

class Export : public testing::Test {
protected:
    QString save(const Picture& picture, const QString& name, const ExportOptions& options = {}) {
        QString path = m_folder.filePath(name);
        prepareExport({picture, slidingSquare()}, path, options)(RunContext());
        return path;
    }

    /// Saves over an old file, and returns the message, once sure that the old file is whole and alone.
    std::string failureOver(const QString& name, const std::function<void(bool)>& obstruct) {
        const QString path = m_folder.filePath(name);
        saveFile(path, "old");
        obstruct(true);
        std::string message = refusal([&] { save(m_picture, name); });
        obstruct(false);
        EXPECT_EQ(bytesOf(path), "old");
        EXPECT_EQ(QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList(name));
        QFile::remove(path);
        return message;
    }

    QTemporaryDir m_folder;
    Picture m_picture = pictureOf(sampleScene({3, 1, 4, 1, 5, 9, 2, 6}));
};

TEST_F(Export, ShowsOnePointConstantAndAllZeroSeries) {
    for (const std::vector<std::uint64_t>& values :
         {std::vector<std::uint64_t>{7}, {0}, {7, 7, 7}, {0, 0, 0}, std::vector<std::uint64_t>(30'000)}) {
        for (const Chart::Style style : kStyles) {
            for (const bool logarithmic : {false, true}) {
                ChartScene scene = sampleScene(values, style);
                scene.look.logarithmic = logarithmic;
                const QRect bounds =
                    seriesBounds(Sheet(pictureOf(scene), {{800, 450}}).toImage(RunContext()));
                EXPECT_GT(bounds.width(), values.size() == 1 ? 4 : 300)
                    << values.size() << " of " << values[0] << " in style " << static_cast<int>(style);
            }
        }
    }
}

TEST_F(Export, KeepsASpikeAmongTheMostPoints) {
    std::vector<std::uint64_t> values(kMostChartPoints, 100);
    values[7'500'001] = 1000;
    for (const Chart::Style style : kStyles) {
        const QImage image(save(pictureOf(sampleScene(values, style)), "largest.png"));
        ASSERT_EQ(image.size(), QSize(1600, 900));
        const QRect all = seriesBounds(image);
        const QRect spike = seriesBounds(image.copy(0, 0, 1600, 450));
        EXPECT_GT(all.width(), 1300);
        EXPECT_NEAR(spike.center().x(), all.left() + 0.75 * all.width(), 4);
        EXPECT_LT(spike.width(), 8);
        EXPECT_LT(spike.top(), 200);
    }
}

TEST_F(Export, ScalesWithItsSizeAndIsLightUnlessAsked) {
    applyTheme(Theme::dark(), kUsualPoints);
    const QImage small(save(m_picture, "small.png", {{800, 450}}));
    const QImage large(save(m_picture, "large.PNG", {{2400, 1350}}));
    applyTheme(Theme::light(), kUsualPoints);
    EXPECT_EQ(small.pixelColor(1, 1), Theme::light().canvas);
    EXPECT_EQ(QImage(save(m_picture, "dark.png", {{99, 333}, true})).pixelColor(98, 332),
              Theme::dark().canvas);
    EXPECT_NEAR(seriesBounds(large).left(), 3 * seriesBounds(small).left(), 4);
    EXPECT_NEAR(seriesBounds(large).bottom(), 3 * seriesBounds(small).bottom(), 4);
}

TEST_F(Export, DrawsTheSameInSvgWithTextAsText) {
    ChartScene scene = sampleScene({3, 1, 4, 1, 50, 9, 2, 6});
    scene.view = {0.5, 3.5};
    const QByteArray svg = bytesOf(save(pictureOf(scene), "chart.svg"));
    EXPECT_THAT(svg.toStdString(),
                testing::AllOf(HasSubstr("<title>A &lt;b&gt;sample&lt;/b&gt; &amp; more<"),
                               HasSubstr(">x &lt; 5. Only 1 to 3 is shown.<"), HasSubstr(">Across<")));
    QImage drawn(1600, 900, QImage::Format_ARGB32_Premultiplied);
    drawn.fill(0);
    QPainter painter(&drawn);
    QSvgRenderer(svg).render(&painter);
    const QRect expected = seriesBounds(Sheet(pictureOf(scene), {}).toImage(RunContext()));
    EXPECT_TRUE(expected.adjusted(-3, -3, 3, 3).contains(seriesBounds(drawn)));
    EXPECT_TRUE(seriesBounds(drawn).adjusted(-3, -3, 3, 3).contains(expected));
}

/// Each frame of a GIF starts with its delay.
qsizetype framesIn(const QString& path) {
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll().count("\x21\xF9\x04") : 0;
}

TEST_F(Export, WritesEachFrameOfAGifAndSaysThatItWasSampled) {
    const QString path = m_folder.filePath("run.gif");
    EXPECT_EQ(prepareExport({m_picture, slidingSquare()}, path, {{800, 450}})(RunContext()).english(),
              "Only some frames are shown.");
    ASSERT_EQ(framesIn(path), 4);
    if (!QImageReader::supportedImageFormats().contains("gif")) GTEST_SKIP() << "this Qt cannot decode a GIF";
    QImageReader reader(path);
    ASSERT_EQ(reader.imageCount(), 4);
    for (int frame = 0; frame < 4; ++frame) {
        const QImage image = reader.read();
        for (int square = 0; square < 4; ++square)
            EXPECT_EQ(image.pixelColor(80 * square + 40, 200),
                      square == frame ? QColor(200, 30, 30) : Theme::light().canvas);
    }
}

TEST_F(Export, RefusesWhatItCannotMake) {
    EXPECT_THAT(refusal([&] { save(m_picture, "chart.jpg"); }), HasSubstr(".png, .svg, .pdf, .gif or .html"));
    EXPECT_THAT(refusal([&] { save(m_picture, "missing/chart.png"); }), HasSubstr("does not exist"));
    EXPECT_THAT(refusal([&] { save(m_picture, "run.gif", {{5000, 100}}); }), HasSubstr("limit is 4096"));
    EXPECT_THAT(refusal([&] { prepareExport({m_picture, {}}, "chart.gif", {}); }),
                HasSubstr("does not move"));
    const auto parsePictureSize = [](const char* text) {
        return readExportOptions({{"figure-size", text}}).size;
    };
    EXPECT_EQ(parsePictureSize(" 1,920 × 1080"), QSize(1920, 1080));
    EXPECT_THAT(refusal([&] { parsePictureSize("1600"); }), HasSubstr("like 1600x900"));
    EXPECT_THAT(refusal([&] { parsePictureSize("0x900"); }), HasSubstr("too small"));
    EXPECT_THAT(refusal([&] { parsePictureSize("16385x900"); }), HasSubstr("limit is 16384"));
}

// These make their failures with the limits and users of POSIX.
#ifndef _WIN32
TEST_F(Export, LeavesTheOldFileOnAFullDisk) {
    rlimit usual = {};
    getrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, SIG_IGN);
    for (const char* name : {"chart.png", "chart.svg", "run.gif"}) {
        const auto fill = [&](bool full) {
            const rlimit limit = {full ? 50 : usual.rlim_cur, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &limit);
        };
        EXPECT_THAT(failureOver(name, fill), HasSubstr("File too large"));
    }
}

TEST_F(Export, LeavesTheOldFileInAReadOnlyFolder) {
    // Root may write anywhere, so it acts as an ordinary user meanwhile.
    constexpr uid_t kNobody = 65534;
    const auto lock = [&](bool locked) {
        if (getuid() == 0 && !locked) {
            ASSERT_EQ(seteuid(0), 0);
        }
        QFile::setPermissions(m_folder.path(), QFile::Permissions(locked ? 0x5555 : 0x7700));
        if (getuid() == 0 && locked) {
            ASSERT_EQ(seteuid(kNobody), 0);
        }
    };
    EXPECT_THAT(failureOver("chart.png", lock), testing::ContainsRegex("Permission denied|not writable"));
}
#endif

TEST_F(Export, LeavesTheOldFileWhenCancelled) {
    for (const char* name : {"chart.png", "run.gif"}) {
        const QString path = m_folder.filePath(name);
        saveFile(path, "old");
        const std::stop_source stop;
        const RunContext context(1, stop.get_token(), [&](double done) {
            if (done > 0.2) stop.request_stop();
        });
        EXPECT_THROW(prepareExport({m_picture, slidingSquare()}, path, {})(context), Cancelled);
        EXPECT_EQ(bytesOf(path), "old");
    }
}

TEST_F(Export, APngKeepsEveryPixelAndStopsMidwayWithoutAWord) {
    const Sheet sheet(m_picture, {{2801, 3100}});
    EXPECT_EQ(QImage::fromData(encodePng(sheet, RunContext())), sheet.toImage(RunContext()));

    const std::stop_source stop;
    const RunContext context(1, stop.get_token(), [&](double done) {
        if (done > 0.3) stop.request_stop();
    });
    testing::internal::CaptureStderr();
    EXPECT_THROW(encodePng(sheet, context), Cancelled);
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

TEST_F(Export, DialogPreviewsAndCopiesAtTheChosenSize) {
    ExportDialog dialog(Drawing{m_picture, std::nullopt});
    present(dialog);
    EXPECT_EQ(child<QComboBox>(dialog, "format").count(), 3);
    EXPECT_FALSE(seriesBounds(child<QLabel>(dialog, "preview").pixmap().toImage()).isEmpty());
    enter(child(dialog, "figure-size"), "wide");
    EXPECT_TRUE(child<QLabel>(dialog, "error").text().contains("not a size"));
    child<QLineEdit>(dialog, "figure-size").setText("640x480");
    click(child(dialog, "dark"));
    click(child(dialog, "copy"));
    EXPECT_EQ(QApplication::clipboard()->image().size(), QSize(640, 480));
    EXPECT_EQ(QApplication::clipboard()->image().pixelColor(1, 1), Theme::dark().canvas);
    EXPECT_EQ(dialog.result(), QDialog::Accepted);
}

TEST_F(Export, DialogGivesANameItsEndingAndTellsOfSampling) {
    ExportDialog dialog(Drawing{m_picture, slidingSquare()});
    QString remark;
    QObject::connect(&dialog, &ExportDialog::exported, [&](const QString& text) { remark = text; });
    present(dialog);
    QTest::keyClick(&child(dialog, "format"), Qt::Key_End);
    EXPECT_EQ(child<QLabel>(dialog, "note").text(), "Only some frames are shown.");
    onNextDialog([&](QWidget& files) {
        child<QLineEdit>(files, "fileNameEdit").setText(m_folder.filePath("run"));
        static_cast<QDialog&>(files).accept();
    });
    click(child(dialog, "save"));
    EXPECT_EQ(framesIn(m_folder.filePath("run.gif")), 4);
    EXPECT_TRUE(remark.endsWith("run.gif. Only some frames are shown."));
}

}  // namespace
}  // namespace fliphop
