// Charts as figures for print.

#include <gmock/gmock.h>

#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>

#include "app/charts/chart_picture.h"
#include "app/charts/symbols.h"
#include "app/export/export_dialog.h"
#include "app/export/png_encoder.h"
#include "tests/app/charts/sample_series.h"
#include "tests/app/charts/shown.h"
#include "tests/refusal.h"

namespace fliphop {
namespace {

using testing::HasSubstr;
using testing::Not;

Sheet sheetFor(const std::string& line) {
    const Request request = parseRequest(line, "flipping");
    return {pictureOf(loadChart(request, {}, RunContext()), readChartChoices(request.arguments)),
            readExportOptions(request.arguments)};
}

QString svgFor(const std::string& line) {
    return sheetFor(line).toSvg(RunContext());
}

// GoogleTest's own patterns have no brackets on Windows.
MATCHER_P(Holds, pattern, "") {
    return QString::fromStdString(arg).contains(QRegularExpression(pattern));
}

/// A line each, with plain spaces.
std::string textsIn(const QString& svg) {
    QStringList texts;
    for (const auto& match : QRegularExpression("<text[^>]*>([^<]*)<").globalMatch(svg))
        texts << match.captured(1).simplified();
    return ('\n' + texts.join('\n') + '\n').toStdString();
}

TEST(Figure, MarksEveryRecordAndZeroThatItsKeyCounts) {
    const QString svg = svgFor("table 1 1000 --records --zeros");
    EXPECT_THAT(textsIn(svg), testing::AllOf(HasSubstr("Records (99)"), HasSubstr("Zeros (73)")));
    const QString plain = svgFor("table 1 1000");
    // One more of each is in the key.
    const QRegularExpression outline("<(path|polygon) ");
    EXPECT_EQ(svg.count(outline) - plain.count(outline), 99 + 1);
    EXPECT_EQ(svg.count("<circle") - plain.count("<circle"), 73 + 1);
    EXPECT_THAT(textsIn(svgFor("table 1 1000 --zeros --zoom 1..12")), HasSubstr("Zeros (4)"));
}

TEST(Figure, WritesNumbersOneWayAndSaysOnlyWhatItShows) {
    const std::string growth = textsIn(svgFor("table 1 10000 --log"));
    EXPECT_THAT(growth, HasSubstr("\n10¹⁰\n"));
    EXPECT_THAT(
        growth,
        HasSubstr("N runs from 1 to 10 000. Widths are squares, and heights are triangular numbers."));
    EXPECT_THAT(growth, Not(Holds("[0-9]{5}")));
    EXPECT_THAT(textsIn(svgFor("hopping table 1 1000")),
                testing::AllOf(HasSubstr("M(1000) = 771"), Not(HasSubstr("³"))));
}

TEST(Figure, DrawsBarsThatWouldBeAWallAsPoints) {
    const auto styleOf = [](const std::string& line) {
        const Request request = parseRequest(line, "flipping");
        return wholeScene(loadChart(request, {}, RunContext()), readChartChoices(request.arguments))
            .plotsIn({0, 0, 900, 400})[0]
            .style;
    };
    EXPECT_EQ(styleOf("nimbers 256"), Chart::Style::Bars);
    EXPECT_EQ(styleOf("nimbers 10000"), Chart::Style::Scatter);
    EXPECT_EQ(styleOf("nimbers 10000 --style bars"), Chart::Style::Bars);
}

TEST(Figure, KeepsToItsRangeOfValuesInEveryStyle) {
    for (const char* style : {"line", "scatter", "bars"})
        for (const char* last : {"60", "30000"}) {
            const QImage image =
                sheetFor(std::string("koopa table 0 ") + last +
                         " --y y-3 --y-range -1.5..2.5 --title '' --x-title '' --y-title '' --style " + style)
                    .toImage(RunContext());
            QRect ink;
            for (int y = 0; y < image.height(); ++y)
                for (int x = 0; x < image.width(); ++x)
                    if (qBlue(image.pixel(x, y)) > qRed(image.pixel(x, y)) + 60) ink |= QRect(x, y, 1, 1);
            EXPECT_TRUE(ink.height() > 550 && ink.top() >= 60 && ink.bottom() <= 828)
                << style << last << ' ' << ink.top() << ' ' << ink.bottom();
        }
}

TEST(Figure, SaysOrShowsWhatIsMissing) {
    EXPECT_THAT(textsIn(svgFor("table 1 100 --y-range 0..500")),
                HasSubstr("Some values lie beyond the axis."));
    EXPECT_THAT(textsIn(svgFor("table 1 5 --y-range 0..12")), Not(HasSubstr("beyond")));
    EXPECT_THAT(textsIn(svgFor("hopping table 1 99 --y y/x --histogram 10 --zoom 0.2..0.5")),
                HasSubstr("Only 0.2 to 0.5 is shown."));
    EXPECT_THAT(textsIn(svgFor("map 9")), HasSubstr("The first player loses"));
    EXPECT_THAT(refusal([] { sheetFor("table 1 9 --y 1e300*x"); }), HasSubstr("too large to draw"));
    const QImage broken = sheetFor("table 1 9 --style line --y x==5?1/0:1").toImage(RunContext());
    EXPECT_EQ(pixelsOf(broken.copy(750, 0, 200, 900), Theme::light().accent), 0);
    EXPECT_GT(pixelsOf(broken.copy(350, 0, 200, 900), Theme::light().accent), 200);
}

TEST(Figure, TellsSeriesApartInGreyAndHidesNone) {
    for (std::size_t one = 0; one < 4; ++one)
        for (std::size_t other = 0; other < one; ++other)
            EXPECT_GT(std::abs(qGray(seriesColor(one, Theme::light()).rgb()) -
                               qGray(seriesColor(other, Theme::light()).rgb())),
                      25);
    const QImage image =
        sheetFor("koopa table 0 99999 --style line --with 'table 0 99999' --with 'table 0 99999'")
            .toImage(RunContext());
    for (std::size_t series = 0; series < 3; ++series)
        EXPECT_GT(pixelsOf(image, seriesColor(series, Theme::light())), 50'000) << series;
    EXPECT_THAT(refusal([] { sheetFor("koopa table 0 9 --with 'table 1e30 1e30+9'"); }),
                HasSubstr("too far apart"));
}

TEST(Figure, HasItsPhysicalSizeAndTextThatCanBeRead) {
    for (const Game& game : catalog())
        for (const auto& preset : game.chartPresets) {
            const Sheet sheet = sheetFor(game.name + ' ' + preset.second + " --size 85x60mm");
            EXPECT_NEAR(sheet.labelPoints(), 8, 0.01);
            EXPECT_THAT(textsIn(sheet.toSvg(RunContext())), Not(Holds("[^, ] ?…"))) << preset.second;
        }
    const QImage png = QImage::fromData(encodePng(sheetFor("table 1 9 --size 85x60mm"), RunContext()));
    EXPECT_EQ(png.size(), QSize(2008, 1417));
    EXPECT_EQ(png.dotsPerMeterX(), 23622);
    EXPECT_EQ(sheetFor("table 1 9 --size '3.5 × 2 IN' --dpi 300").size(), QSize(1050, 600));
    EXPECT_EQ(sheetFor("table 1 9 --size 8cm --dpi 254").size(), QSize(800, 600));
    EXPECT_NEAR(sheetFor("table 1 9 --size 1200x900 --dpi 300 --font-size 9.5").labelPoints(), 9.5, 0.01);
    EXPECT_THAT(svgFor("table 1 9 --size 85x60mm").toStdString(), HasSubstr(R"(width="85mm" height="60mm")"));
    for (const auto& example : std::vector<std::pair<std::string, std::string>>{
             {"--size 85cmx60mm", "not a size"},
             {"--size 85x0mm", "limits"},
             {"--size 800x600mm --dpi 600", "16384"},
             {"--dpi 5", "too small"},
             {"--size 85x60mm --font-size 14", "the limit is 12.5 points"},
             {"--font-size 1", "from 2 to 500"}})
        EXPECT_THAT(refusal([&] { sheetFor("table 1 9 " + example.first); }), HasSubstr(example.second));
}

TEST(Figure, TakesOwnTitlesAsTextOrNone) {
    const std::string own = textsIn(
        svgFor("table 1 9 --title '<b>%1 & 12345</b>' --x-title '<i>x' --y-title 'a&amp;b' --label '<u>'"));
    for (const char* text : {"&lt;b&gt;%1 &amp; 12345&lt;/b&gt;", "&lt;i&gt;x", "a&amp;amp;b", "&lt;u&gt;"})
        EXPECT_THAT(own, HasSubstr('\n' + std::string(text) + '\n'));
    EXPECT_THAT(textsIn(svgFor("table 1 9 --title '' --x-title '' --y-title ''")), Not(Holds("[a-z]")));
    EXPECT_THAT(textsIn(svgFor("table 1 9 --title '' --y 1/y")), HasSubstr("3 points are left out"));
}

TEST(Figure, HasNoBackgroundIfAsked) {
    const Sheet sheet = sheetFor("nimbers 9 --transparent --size 400x300");
    const QImage png = QImage::fromData(encodePng(sheet, RunContext()));
    EXPECT_EQ(png, sheet.toImage(RunContext()));
    EXPECT_EQ(png.pixelColor(1, 1).alpha(), 0);
    EXPECT_GT(pixelsOf(png, Theme::light().accent), 5000);
    EXPECT_EQ(svgFor("nimbers 9").count("<rect") - svgFor("nimbers 9 --transparent").count("<rect"), 1);
}

TEST(Figure, ThePreviewIsTheFileAndTheChapterKeepsWhatWasChosen) {
    Shown shown("koopa");
    ExportDialog dialog(shown.page.drawingAtHand().value(), shown.page.chapter().setup);
    QObject::connect(&dialog, &ExportDialog::chosen, &shown.page, &ChartsPage::keepFigure);
    present(dialog);
    const auto type = [&](const char* field, const QString& text) {
        child<QLineEdit>(dialog, field).setFocus();
        press("Ctrl+A");
        QTest::keyClicks(&child(dialog, field), text);
        press("Tab");
    };
    type("title", "Mine");
    type("figure-size", "85x60mm");
    type("dpi", "300");
    EXPECT_EQ(child<QLabel>(dialog, "note").text(),
              "It is 1004 × 709 pixels, or 85 × 60 mm on paper, where its labels are 8 points.");
    const QImage preview = child<QLabel>(dialog, "preview").pixmap().toImage();
    click(child(dialog, "copy"));
    const QImage file = sheetFor(spellRequest(shown.study.chapter().request())).toImage(RunContext());
    EXPECT_EQ(spellRequest(shown.study.chapter().request()),
              "koopa table 0 1000 --title Mine --size 85x60mm --dpi 300");
    EXPECT_TRUE(QApplication::clipboard()->image() == file);
    EXPECT_TRUE(preview == file.scaled(preview.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

}  // namespace
}  // namespace fliphop
