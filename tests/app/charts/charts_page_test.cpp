#include "app/charts/charts_page.h"

#include <gmock/gmock.h>

#include <QCheckBox>
#include <QClipboard>
#include <QDialog>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QTest>

#include "app/charts/chart_view.h"
#include "app/charts/marks.h"
#include "app/charts/series_table.h"
#include "app/export/sheet.h"
#include "app/widgets/job_runner.h"
#include "app/window/workspace.h"
#include "solver/catalog.h"
#include "solver/core/input_file.h"
#include "tests/app/charts/sample_series.h"
#include "tests/support/window.h"

namespace fliphop {
namespace {

using testing::HasSubstr;

/// A game's page, on show.
struct Shown {
    explicit Shown(const char* game) : page(findGame(game)) {
        QObject::connect(&page, &Page::openRequested,
                         [this](const Request& request) { opened.push_back(request.arguments); });
        QObject::connect(&page, &Page::refused, [this] { ++refusals; });
        present(page, {1024, 620});
        page.setFocus();
    }

    void open(const Request& request) {
        page.open(request);
        settle();
    }

    std::string text(const char* label) const { return child<QLabel>(page, label).text().toStdString(); }

    void paste(const QString& rows) {
        QApplication::clipboard()->setText(rows);
        page.setFocus();
        press("Ctrl+V");
    }

    ChartsPage page;
    ChartView& view = child<ChartView>(page);
    SeriesTable& table = child<SeriesTable>(page);
    std::vector<Arguments> opened;
    int refusals = 0;
};

int pixelsOf(const QImage& image, const QColor& color) {
    int count = 0;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x) count += image.pixel(x, y) == color.rgb() ? 1 : 0;
    return count;
}

TEST(ChartsPage, DrawsEveryChartOfEveryGameFromItsForm) {
    for (const Game& game : catalog()) {
        Shown shown(game.name.c_str());
        for (std::size_t chart = std::ranges::count_if(
                 game.queries, [](const Query& query) { return !query.chartName.empty(); });
             chart > 0; --chart) {
            ASSERT_TRUE(shown.page.picture()) << game.name;
            EXPECT_NE(shown.text("headline"), "");
            EXPECT_EQ(shown.table.model()->rowCount(), shown.view.scene().series->size());
            EXPECT_LE(shown.page.minimumSizeHint().width(), 1024) << game.name;
            QTest::keyClick(&child(shown.page, "chart"), Qt::Key_Down);
            settle();
        }
        EXPECT_EQ(shown.refusals, 0);
    }
}

TEST(ChartsPage, ShowsThePublishedHeadlines) {
    Shown hopping("hopping");
    hopping.open({"hopping", "sum", {{"n", "1000"}}});
    EXPECT_EQ(hopping.text("headline"), "61029882288");
    EXPECT_THAT(hopping.page.picture()->parameters.toStdString(), HasSubstr("M(n)³ = 61029882288"));
    Shown flipping("flipping");
    flipping.open({"flipping", "count", {{"size", "100"}}});
    EXPECT_EQ(flipping.text("headline"), "31395");
    EXPECT_THAT(flipping.page.picture()->parameters.toStdString(), HasSubstr("W(100) = 31395"));
}

TEST(ChartsPage, FillsItsTableOnlyOnceShown) {
    ChartsPage page(findGame("koopa"));
    page.open({"koopa", "table", {{"from", "0"}, {"to", "9"}}});
    settle();
    EXPECT_EQ(child<SeriesTable>(page).model()->rowCount(), 0);
    present(page);
    EXPECT_EQ(child<SeriesTable>(page).model()->rowCount(), 10);
}

TEST(ChartsPage, TurnsToALogScaleForADwarfedMarkUnlessToldNotTo) {
    const auto prepare = [](const Arguments&) {
        const auto chart = [](const RunContext&) {
            return Chart{.title = "",
                         .parameters = "",
                         .xName = "",
                         .yName = "",
                         .xTitle = "",
                         .yTitle = "",
                         .firstX = 0,
                         .values = NumberColumn({9000, 3}),
                         .marked = 1};
        };
        return Report{{}, {}, chart};
    };
    const Game game = {"made-up", "", "", {{"table", "", "", "", "Table", {}, prepare}}, {}};
    ChartsPage page(game);
    present(page);
    EXPECT_TRUE(child<ChartView>(page).scene().choices.logarithmic);
    page.open({"made-up", "table", {{"linear", ""}}});
    settle();
    EXPECT_FALSE(child<ChartView>(page).scene().choices.logarithmic);
}

TEST(ChartsPage, ShowsOnlyTheLastAnswer) {
    Shown shown("flipping");
    shown.page.open({"flipping", "count", {{"size", "1e6"}}});
    enter(child(shown.page, "size"), "5");
    EXPECT_EQ(shown.text("headline"), "8");
    EXPECT_THAT(shown.page.picture()->parameters.toStdString(), testing::Not(HasSubstr("000")));
}

TEST(ChartsPage, KeepsTheHeadlineWhenTheChartIsRefused) {
    const auto prepare = [](const Arguments&) {
        return Report{{},
                      {},
                      [](const RunContext&) -> Chart { throw InputError("too large to chart"); },
                      [](const RunContext&) {
                          return Fact{"Answer", "42"};
                      }};
    };
    const Game game = {"made-up", "", "", {{"table", "", "", "", "Table", {}, prepare}}, {}};
    ChartsPage page(game);
    present(page);
    EXPECT_EQ(child<QLabel>(page, "headline").text(), "42");
    EXPECT_TRUE(child<ChartView>(page).accessibleDescription().contains("Too large to chart"));
    EXPECT_FALSE(page.picture());
}

TEST(ChartsPage, KeepsItsChartThroughBadInputAndCancel) {
    Shown shown("hopping");
    enter(child(shown.page, "to"), "20");
    enter(child(shown.page, "to"), "12abc");
    EXPECT_THAT(shown.text("error"), HasSubstr("not a number"));
    EXPECT_EQ(shown.refusals, 1);
    shown.page.open({"hopping", "sum", {{"n", "2e5"}}});
    JobMonitor::instance().cancel();
    settle();
    EXPECT_EQ(shown.text("headline"), "8150");
    EXPECT_EQ(shown.view.scene().series->size(), 20);
}

TEST(ChartsPage, TellsOfAPointUnderThePointerAndOpensItOnAClick) {
    Shown shown("hopping");
    enter(child(shown.page, "to"), "20");
    const QImage plain = shown.view.grab().toImage();
    const QPointF point = shown.view.plot().at(12);
    hover(shown.view, point + QPointF(3, 3));
    EXPECT_NE(shown.view.grab().toImage(), plain);
    EXPECT_EQ(describePoint(shown.view.scene(), 12), QStringList({"n = 13", "M(n) = 13"}));
    click(shown.view, point + QPointF(0, 150));
    EXPECT_TRUE(shown.opened.empty());
    click(shown.view, point + QPointF(3, 3));
    EXPECT_EQ(shown.opened, std::vector<Arguments>({{{"n", "13"}}}));
    EXPECT_EQ(shown.table.currentIndex().row(), 12);
}

TEST(ChartsPage, StepsThroughRecordsAndZerosFromTheKeyboard) {
    Shown shown("hopping");
    enter(child(shown.page, "to"), "20");
    shown.page.setFocus();
    std::vector<std::size_t> visited;
    for (const char* key : {"R", "R", "R", "R", "Shift+R", "Right", "End", "Shift+Z"}) {
        press(key);
        visited.push_back(shown.view.selected().value() + 1);
    }
    EXPECT_THAT(visited, testing::ElementsAre(1, 2, 4, 8, 4, 5, 20, 1));
    EXPECT_TRUE(child<QCheckBox>(shown.page, "zeros").isChecked());
    EXPECT_GT(pixelsOf(Sheet(*shown.page.picture(), {}).toImage(RunContext()), Theme::light().notice), 300);
    press("L");
    EXPECT_TRUE(shown.view.scene().choices.logarithmic);
    press("Return");
    EXPECT_EQ(shown.opened, std::vector<Arguments>({{{"n", "1"}}}));
}

TEST(ChartsPage, ZoomsAboutThePointerAndExportsThatView) {
    Shown shown("hopping");
    const QPointF pixel(shown.view.plot().pixelX(700), 200);
    turnWheel(shown.view, pixel, 6);
    EXPECT_NEAR(shown.view.plot().pointAt(pixel.x()), 700, 2);
    EXPECT_NEAR(shown.view.scene().view.width(), 128, 2);
    const std::size_t before = shown.view.plot().begin();
    drag(shown.view, pixel, pixel - QPointF(100, 0));
    EXPECT_GT(shown.view.plot().begin(), before + 10);
    EXPECT_THAT(shown.page.picture()->parameters.toStdString(),
                HasSubstr("showing " + std::to_string(shown.view.plot().begin() + 1)));
    press("0");
    EXPECT_EQ(shown.page.picture()->parameters, "n = 1 to 1000 · Sum of M(n)³ = 61029882288");
}

TEST(ChartsPage, LooksTheSameHoweverItCameToItsSize) {
    const SeriesPtr series = sampleScene({1, 0, 2}, Chart::Style::Bars).series;
    const auto imageAfter = [&](std::initializer_list<QSize> sizes) {
        ChartView view;
        view.setSeries(series);
        // The ticks are the same at each size, so nothing else prompts a new layout.
        for (const QSize size : sizes) {
            present(view, size);
            view.repaint();
            settle();
        }
        return view.grab().toImage();
    };
    EXPECT_TRUE(imageAfter({{700, 600}, {600, 500}}) == imageAfter({{600, 500}}));
}

TEST(ChartsPage, APointBeyondPlaysLimitsSaysSoBesideAGame) {
    Workspace workspace;
    workspace.open({"hopping", "sequence", {{"from", "0"}, {"to", "1023"}}});
    present(workspace);
    press("End");
    press("Return");
    ASSERT_NE(workspace.playPage(), nullptr);
    EXPECT_TRUE(child<QLabel>(*workspace.playPage(), "error").text().contains("ends at stone"));
    EXPECT_TRUE(workspace.playPage()->saved());
}

TEST(ChartsPage, CopiesAndSavesLongNumbersInFull) {
    Shown shown("hopping");
    const std::string from = "1" + std::string(60, '0');
    shown.open({"hopping", "sequence", {{"from", from}, {"to", from.substr(0, 60) + "2"}}});
    std::string csv;
    writeTable(
        prepare({"hopping", "sequence", {{"from", from}, {"to", from.substr(0, 60) + "2"}}}),
        TableFormat::Csv, "", [&](std::string_view bytes) { csv += bytes; }, RunContext());

    click(*shown.table.viewport(), shown.table.visualRect(shown.table.model()->index(1, 0)).center());
    EXPECT_EQ(shown.view.selected(), 1);
    press("Shift+Down");
    press("Ctrl+C");
    EXPECT_EQ(QApplication::clipboard()->text(),
              QString::fromStdString(csv).section('\n', 2).replace(',', '\t'));

    const QTemporaryDir folder;
    for (const char* name : {"stones", "stones.json"}) {
        onNextDialog([&](QWidget& files) {
            child<QLineEdit>(files, "fileNameEdit").setText(folder.filePath(name));
            static_cast<QDialog&>(files).accept();
        });
        click(child(shown.page, "saveTable"));
    }
    const auto saved = [&](const char* name) {
        return readFile(folder.filePath(name).toStdString(), 10'000, RunContext());
    };
    EXPECT_EQ(saved("stones.csv"), csv);
    EXPECT_THAT(saved("stones.json"), HasSubstr("[\"" + from + "\", \""));
}

TEST(ChartsPage, ChecksADroppedFileAndOpensTheWrongPosition) {
    Shown shown("hopping");
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(FIXTURES "/tables/two_wrong.txt")});
    QDragEnterEvent entering({50, 200}, Qt::CopyAction, &file, Qt::LeftButton, {});
    QDropEvent drop({50, 200}, Qt::CopyAction, &file, Qt::LeftButton, {});
    QApplication::sendEvent(&shown.page, &entering);
    QApplication::sendEvent(&shown.page, &drop);
    settle();
    EXPECT_EQ(shown.text("checkSummary"), "two_wrong.txt: 20 rows checked, 2 wrong");
    EXPECT_EQ(shown.text("checkDetail"), "Line 14: n = 13: found 12, expected 13");
    EXPECT_EQ(shown.view.selected(), 12);
    EXPECT_GT(pixelsOf(Sheet(*shown.page.picture(), {}).toImage(RunContext()), Theme::light().losing), 100);
    click(child(shown.page, "nextWrong"));
    EXPECT_EQ(shown.view.selected(), 17);
    click(child(shown.page, "openWrong"));
    EXPECT_EQ(shown.opened, std::vector<Arguments>({{{"n", "18"}}}));

    shown.open({"hopping", "sum", {{"n", "20"}}});
    EXPECT_EQ(shown.view.scene().findings, nullptr);
    shown.open({"hopping", "check", {{"file", FIXTURES "/tables/spreadsheet.csv"}}});
    EXPECT_EQ(shown.text("checkSummary"), "spreadsheet.csv: 20 rows checked, 0 wrong");
}

TEST(ChartsPage, ChecksPastedRowsThatLieFarApart) {
    Shown shown("hopping");
    shown.paste("M(2) = 1\nM(5000) = 1\n");
    EXPECT_EQ(shown.view.scene().series->chart().parameters, "n = 2 to 22");
    press("W");
    EXPECT_EQ(shown.view.scene().series->chart().parameters, "n = 4980 to 5000");
    EXPECT_EQ(shown.view.selected(), 20);
    shown.paste("1 0\n2 <b>2</b>\n");
    EXPECT_THAT(shown.text("checkDetail"), testing::StartsWith("Line 2: \"<b>2</b>\" is not a number"));
    EXPECT_EQ(shown.view.scene().findings, nullptr);
}

TEST(ChartsPage, ChecksUnderTheRulesOnShow) {
    Shown shown("flipping");
    shown.open({"flipping", "count", {{"size", "2"}, {"widths", "all"}, {"heights", "all"}}});
    shown.paste("2 " + QString::fromStdString(shown.text("headline")));
    EXPECT_THAT(shown.text("checkSummary"), HasSubstr("0 wrong"));
    EXPECT_THAT(shown.page.picture()->parameters.toStdString(), HasSubstr("all"));
}

}  // namespace
}  // namespace fliphop
