#include "app/charts/charts_page.h"

#include <gmock/gmock.h>

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QTest>

#include "app/base/job_runner.h"
#include "app/charts/chart_view.h"
#include "app/charts/marks.h"
#include "app/charts/series_table.h"
#include "app/export/sheet.h"
#include "app/window/workspace.h"
#include "solver/catalog.h"
#include "solver/core/input_file.h"
#include "tests/app/charts/sample_series.h"
#include "tests/app/charts/shown.h"

namespace fliphop {
namespace {

using testing::HasSubstr;

TEST(ChartsPage, DrawsEveryChartOfEveryGameFromItsForm) {
    for (const Game& game : catalog()) {
        Shown shown(game.name.c_str());
        for (std::size_t chart = std::ranges::count_if(
                 game.queries, [](const Query& query) { return query.kind == Query::Kind::Chart; });
             chart > 0; --chart) {
            ASSERT_TRUE(shown.page.drawingAtHand()) << game.name;
            EXPECT_NE(shown.text("headline"), "");
            EXPECT_EQ(shown.table.model()->rowCount(), child<DataView>(shown.page).data()->rows());
            EXPECT_LE(shown.page.minimumSizeHint().width(), 1024) << game.name;
            QTest::keyClick(&child(shown.page, "chart"), Qt::Key_Down);
            settle();
        }
        EXPECT_FALSE(shown.study.modified()) << "looking is no work";
    }
}

TEST(ChartsPage, ShowsThePublishedHeadlines) {
    Shown hopping("hopping");
    hopping.open({"hopping", "sum", {{"n", "1000"}}});
    EXPECT_EQ(hopping.text("headline"), "61029882288");
    EXPECT_THAT(hopping.caption(), HasSubstr("The sum reaches 61 029 882 288."));
    Shown flipping("flipping");
    flipping.open({"flipping", "count", {{"size", "100"}}});
    EXPECT_EQ(flipping.text("headline"), "31395");
    EXPECT_THAT(flipping.caption(), HasSubstr("W(100) = 31 395"));
}

TEST(ChartsPage, TurnsToALogScaleForADwarfedMarkUnlessToldNotTo) {
    const auto chart = std::make_shared<const Chart>(
        Chart{.style = Chart::Style::Bars, .points = {0, NumberColumn({9000, 3})}, .marked = 1});
    EXPECT_TRUE(wholeScene({chart}).logarithmic());
    EXPECT_FALSE(wholeScene({chart}, readChartChoices({{"linear", ""}})).logarithmic());
}

TEST(ChartsPage, ShowsOnlyTheLastAnswer) {
    Shown shown("flipping");
    shown.page.open({"flipping", "count", {{"size", "1e6"}}});
    enter(child(shown.page, "size"), "5");
    EXPECT_EQ(shown.text("headline"), "8");
    EXPECT_THAT(shown.caption(), testing::Not(HasSubstr("000")));
}

TEST(ChartsPage, KeepsTheHeadlineWhenTheChartIsRefused) {
    Shown shown("flipping");
    shown.open({"flipping", "count", {{"size", "1e18x1"}, {"widths", "1"}, {"heights", "1"}}});
    EXPECT_EQ(shown.text("headline"), "0");
    EXPECT_THAT(shown.view.accessibleDescription().toStdString(), HasSubstr("For a chart"));
    EXPECT_FALSE(shown.page.drawingAtHand());
}

TEST(ChartsPage, KeepsItsChartThroughBadInputAndUndoesACancelledOne) {
    Shown shown("hopping");
    enter(child(shown.page, "to"), "20");
    enter(child(shown.page, "to"), "12abc");
    EXPECT_THAT(shown.text("error"), HasSubstr("not a number"));
    EXPECT_EQ(shown.view.scene().first().size(), 20);
    shown.page.open({"hopping", "sum", {{"n", "2e5"}}});
    waitUntil([&] { return shown.study.chapter().chart == "sum"; });
    JobMonitor::instance().cancel();
    EXPECT_FALSE(shown.view.data()) << "the screen never shows another chart than the study holds";
    shown.study.history().undo();
    settle();
    EXPECT_EQ(shown.text("headline"), "4");
    EXPECT_EQ(shown.view.scene().first().size(), 20);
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
    EXPECT_THAT(Sheet(shown.page.drawingAtHand()->picture, {}).toSvg(RunContext()).toStdString(),
                HasSubstr(">Records (6)<"));
    press("L");
    EXPECT_TRUE(shown.view.scene().logarithmic());
    press("Return");
    EXPECT_EQ(shown.opened, std::vector<Arguments>({{{"n", "1"}}}));
}

TEST(ChartsPage, ZoomsAboutThePointerAndExportsThatView) {
    Shown shown("hopping");
    const QPointF pixel(shown.view.plot().pixelX(700), 200);
    turnWheel(shown.view, pixel, 6);
    EXPECT_NEAR(shown.view.plot().positionAt(pixel.x()), 700, 2);
    EXPECT_NEAR(shown.view.scene().view.width(), 128, 2);
    const std::size_t before = shown.view.plot().begin();
    drag(shown.view, pixel, pixel - QPointF(100, 0));
    EXPECT_GT(shown.view.plot().begin(), before + 10);
    EXPECT_THAT(shown.caption(), HasSubstr("Only " + std::to_string(shown.view.plot().begin() + 1)));
    press("0");
    EXPECT_EQ(shown.caption(), "n runs from 1 to 1000. M(1000) = 771.");
}

TEST(ChartsPage, LooksTheSameHoweverItCameToItsSize) {
    const ChartDataPtr data = sampleScene({1, 0, 2}, Chart::Style::Bars).data;
    const auto imageAfter = [&](std::initializer_list<QSize> sizes) {
        ChartView view;
        view.showChart(data, {});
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
    Study study(firstChapter(findGame("hopping"), true));
    Workspace workspace(study);
    workspace.open({"hopping", "table", {{"from", "1"}, {"to", "20"}}});
    present(workspace);
    for (const char* key : {"End", "Return"}) press(key);
    EXPECT_EQ(study.chapter().setup.text("n"), "20");

    workspace.open({"hopping", "sequence", {{"from", "2^2000"}, {"to", "2^2000"}}});
    settle();
    for (const char* key : {"End", "Return"}) press(key);
    EXPECT_THAT(child<QLabel>(workspace.page(), "error").text().toStdString(), HasSubstr("10^18"));
    EXPECT_EQ(study.chapter().setup.text("n"), "20");
}

TEST(ChartsPage, AChapterKeepsItsQueryChoicesAndZoom) {
    Shown shown("hopping");
    enter(child(shown.page, "to"), "500");
    click(child(shown.page, "records"));
    turnWheel(shown.view, {shown.view.plot().pixelX(300), 200}, 4);
    const std::string caption = shown.caption();
    EXPECT_THAT(caption, HasSubstr("Only"));

    Shown again("hopping");
    load(again.study, toFileText(shown.study.contents()()));
    EXPECT_EQ(again.caption(), caption);
    EXPECT_EQ(again.view.plot().begin(), shown.view.plot().begin());
    EXPECT_EQ(again.view.plot().end(), shown.view.plot().end());
    EXPECT_TRUE(again.view.scene().look.records);

    shown.study.history().undo();
    EXPECT_FALSE(shown.view.scene().look.records);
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
    EXPECT_GT(
        pixelsOf(Sheet(shown.page.drawingAtHand()->picture, {}).toImage(RunContext()), Theme::light().losing),
        100);
    click(child(shown.page, "nextWrong"));
    EXPECT_EQ(shown.view.selected(), 17);
    EXPECT_EQ(shown.table.model()->index(17, 2).data().toString().left(1), "✗");
    EXPECT_EQ(shown.table.model()->index(16, 2).data(), "9");
    shown.lookInto(0);
    EXPECT_EQ(shown.opened, std::vector<Arguments>({{{"n", "18"}}}));

    shown.open({"hopping", "sum", {{"n", "20"}}});
    EXPECT_EQ(shown.view.findings(), nullptr);
    EXPECT_FALSE(child(shown.page, "checkSummary").isVisible());
    EXPECT_EQ(shown.table.model()->columnCount(), 2);
    shown.study.history().undo();
    settle();
    EXPECT_TRUE(child(shown.page, "checkSummary").isVisible());
    shown.open({"hopping", "check", {{"file", FIXTURES "/tables/spreadsheet.csv"}}});
    EXPECT_EQ(shown.text("checkSummary"), "spreadsheet.csv: 20 rows checked, 0 wrong");
}

TEST(ChartsPage, ChecksPastedRowsThatLieFarApart) {
    Shown shown("hopping");
    shown.paste("M(2) = 1\nM(5000) = 1\n");
    EXPECT_EQ(shown.view.scene().first().chart().parameters.english(), "n runs from 2 to 22");
    press("W");
    EXPECT_EQ(shown.view.scene().first().chart().parameters.english(), "n runs from 4980 to 5000");
    EXPECT_EQ(shown.view.selected(), 20);
    shown.paste("1 0\n2 <b>2</b>\n");
    EXPECT_THAT(shown.text("checkDetail"), testing::StartsWith("Line 2: \"2 <b>2</b>\" is unlike"));
    EXPECT_EQ(shown.view.findings(), nullptr);
}

TEST(ChartsPage, AsksWhichColumnsOrWhichFirstN) {
    Shown shown("hopping");
    shown.paste("7 1 0\n7 2 2\n7 3 1\n");
    EXPECT_EQ(child<QComboBox>(shown.page, "valueColumn").itemText(2), "Column 3: 0");
    child<QComboBox>(shown.page, "keyColumn").setCurrentIndex(1);
    child<QComboBox>(shown.page, "valueColumn").setCurrentIndex(2);
    click(child(shown.page, "checkAgain"));
    EXPECT_EQ(shown.text("checkSummary"), "Your table: 3 rows checked, 0 wrong");
    shown.paste("[2, 1, 4, 2, 2, 1, 7]");
    enter(child(shown.page, "checkAnswer"), "1");
    EXPECT_THAT(shown.text("checkCause"), HasSubstr("Likely cause: n is shifted by one"));
}

TEST(ChartsPage, ChecksAgainstTheChartOnShowAndLeadsOn) {
    Shown shown("flipping");
    shown.open({"flipping", "nimbers", {{"n", "16"}, {"rule", "triangular"}}});
    shown.paste("5 1\n6 2\n12 2\n");
    EXPECT_EQ(shown.text("checkDetail"), "Line 3: n = 12: found 2, expected 3");
    shown.lookInto(0);
    EXPECT_EQ(shown.opened.at(0), (Arguments{{"n", "12"}, {"rule", "triangular"}, {"prefixes", ""}}));
}

TEST(ChartsPage, ChecksUnderTheRulesOnShow) {
    Shown shown("flipping");
    shown.open({"flipping", "count", {{"size", "2"}, {"widths", "all"}, {"heights", "all"}}});
    shown.paste("2 " + QString::fromStdString(shown.text("headline")));
    EXPECT_THAT(shown.text("checkSummary"), HasSubstr("0 wrong"));
    EXPECT_THAT(shown.caption(), HasSubstr("any numbers"));
}

}  // namespace
}  // namespace fliphop
