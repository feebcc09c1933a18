// Asking a chart a question in the window.

#include <gmock/gmock.h>

#include <QComboBox>
#include <QLineEdit>
#include <QShortcut>

#include "app/charts/chart_words.h"
#include "app/charts/map_view.h"
#include "app/charts/marks.h"
#include "solver/core/input_file.h"
#include "tests/app/charts/shown.h"

namespace fliphop {
namespace {

using testing::HasSubstr;

std::string savedTable(const Shown& shown, const QString& name) {
    const QTemporaryDir folder;
    onNextDialog([&](QWidget& files) { chooseFile(files, folder.filePath(name)); });
    click(child(shown.page, "saveTable"));
    return readFile(folder.filePath(name).toStdString(), 1'000'000, RunContext());
}

void choose(const Shown& shown, const char* name, int steps) {
    for (int step = 0; step < steps; ++step) {
        QTest::keyClick(&child(shown.page, name), Qt::Key_Down);
        settle();
    }
}

TEST(ChartQuestions, EveryPresetDrawsInTwoClicksAndIsKeptWhole) {
    std::size_t presets = 0;
    for (const Game& game : catalog()) {
        Shown shown(game.name.c_str());
        QMenu& menu = *child<QPushButton>(shown.page, "presets").menu();
        for (int index = 0; index < menu.actions().size(); ++index, ++presets) {
            menu.popup({});
            menu.setActiveAction(menu.actions()[index]);
            QTest::keyClick(&menu, Qt::Key_Return);
            settle();
            const Request preset = parseRequest(game.chartPresets[index].second, game.name);
            EXPECT_EQ(spellRequest(shown.study.chapter().request()), spellRequest(preset));
            ASSERT_TRUE(shown.page.drawingAtHand()) << spellRequest(preset);
            EXPECT_EQ(parseStudy(toLine(shown.study.chapter())).chapters.at(0).setup,
                      shown.study.chapter().setup);
        }
    }
    EXPECT_EQ(presets, 10);
}

TEST(ChartQuestions, AFormulaIsTypedReadSavedAndUndone) {
    Shown shown("hopping");
    enter(child(shown.page, "to"), "4");
    const ChartPtr solved = shown.view.data()->solved.at(0).second;
    EXPECT_THROW(child(shown.page, "y"), std::runtime_error) << "the everyday page has no such field";
    click(child(shown.page, "options"));
    enter(child(shown.page, "y"), "x/y");
    EXPECT_EQ(shown.view.data()->solved.at(0).second, solved) << "it is not solved again";
    EXPECT_EQ(describePoint(shown.view.scene(), 1), QStringList({"n = 3", "M(n) = 1", "n/M(n) ≈ 3"}));
    EXPECT_THAT(cautionsOf(*shown.view.data()).toStdString(), HasSubstr("1 point is left out"));
    EXPECT_EQ(savedTable(shown, "t.csv"), "n,real(n/M(n))\n2,1\n3,3\n4,1\n");
    enter(child(shown.page, "to"), "5");
    EXPECT_EQ(shown.text("headline"), "2.5") << "the formula stays for another range";
    enter(child(shown.page, "histogram"), "2");
    EXPECT_EQ(savedTable(shown, "t.txt"), "1 2 2\n2 3 2\n");
    for (int step = 0; step < 3; ++step) shown.study.history().undo();
    settle();
    EXPECT_EQ(child<QLineEdit>(shown.page, "y").text(), "");
    EXPECT_EQ(savedTable(shown, "b.txt"), "1 0\n2 2\n3 1\n4 4\n");
}

TEST(ChartQuestions, SavesTheFormulaThatWasTypedButNotEntered) {
    Shown shown("hopping");
    enter(child(shown.page, "to"), "2");
    click(child(shown.page, "options"));
    child(shown.page, "y").setFocus();
    QTest::keyClicks(&child(shown.page, "y"), "y+n/2");
    const QTemporaryDir folder;
    onNextDialog([&](QWidget& files) {
        settle();
        chooseFile(files, folder.filePath("t.txt"));
    });
    child(shown.page, "saveTable").setFocus();
    click(child(shown.page, "saveTable"));
    EXPECT_EQ(readFile(folder.filePath("t.txt").toStdString(), 100, RunContext()), "1 0.5\n2 3\n");
    onNextDialog([&](QWidget& files) { chooseFile(files, folder.filePath("b000001.txt")); });
    click(child(shown.page, "saveTable"));
    EXPECT_THAT(shown.text("error"), HasSubstr("cannot be saved as a b-file"));
}

TEST(ChartQuestions, AnEnteredFieldLeavesUndoAndExportToTheWindow) {
    Shown shown("koopa");
    int pressed = 0;
    for (const char* key : {"Ctrl+Z", "Ctrl+E"})
        new QShortcut(QKeySequence(key), &shown.page, [&] { ++pressed; });
    press("O");
    enter(child(shown.page, "y"), "y+1");
    for (const char* key : {"Ctrl+Z", "Ctrl+E", "2", "Ctrl+Z"}) press(key);
    EXPECT_EQ(pressed, 2);
    EXPECT_EQ(child<QLineEdit>(shown.page, "y").text(), "y+1");
    // The page goes while the field holds something new.
    press("3");
}

TEST(ChartQuestions, ABadFormulaIsToldBesideItsFieldWithTheCursorOnThePlace) {
    Shown shown("koopa");
    press("O");
    auto& field = child<QLineEdit>(shown.page, "y");
    enter(field, "y/k^2");
    auto& error = child<QLabel>(shown.page, "error");
    EXPECT_THAT(error.text().toStdString(), HasSubstr("\"k\" at character 3"));
    EXPECT_EQ(error.parentWidget(), field.parentWidget());
    EXPECT_NEAR(error.y(), field.geometry().bottom(), 12);
    EXPECT_EQ(field.cursorPosition(), 2);
    EXPECT_FALSE(shown.study.chapter().setup.has("y"));
    EXPECT_EQ(shown.view.data()->rows(), 1001);
    shown.page.setPresenting(true);
    EXPECT_FALSE(field.isVisible());
    shown.page.setPresenting(false);
    enter(field, "y");
    enter(child(shown.page, "y-range"), "5");
    EXPECT_THAT(shown.text("error"), HasSubstr("not a range"));
    EXPECT_TRUE(child(shown.page, "y-range").property("invalid").toBool());
}

TEST(ChartQuestions, ListsZerosAsABFileAndSaysWhenThereAreNone) {
    Shown shown("flipping");
    enter(child(shown.page, "to"), "12");
    click(child(shown.page, "options"));
    choose(shown, "only", 1);
    EXPECT_EQ(savedTable(shown, "b000001.txt"), "1 2\n2 4\n3 8\n4 10\n");
    click(shown.view, shown.view.plot().at(2) + QPointF(2, 40));
    EXPECT_EQ(shown.opened.at(0).text("size"), "8");
    enter(child(shown.page, "from"), "11");
    EXPECT_THAT(shown.view.accessibleDescription().toStdString(),
                HasSubstr("no point in this range is a zero"));
    choose(shown, "only", 1);
    EXPECT_EQ(shown.text("headline"), "2");
}

TEST(ChartQuestions, ComparesTwoStripsWithNoTyping) {
    Shown shown("flipping");
    shown.open({"flipping", "nimbers", {{"n", "6"}}});
    click(child(shown.page, "options"));
    click(child(shown.page, "keepSeries"));
    enter(child(shown.page, "rule"), "triangular");
    EXPECT_EQ(nameOf(shown.view.scene(), 0), "Lengths are triangular numbers");
    EXPECT_EQ(nameOf(shown.view.scene(), 1), "Lengths are squares");
    shown.page.setFocus();
    for (const char* key : {"End", "Left", "Left", "Down"}) press(key);
    EXPECT_EQ(shown.view.accessibleDescription(), "Lengths are squares, i = 4, value = 2");
    EXPECT_EQ(shown.table.currentIndex().row(), 9);
    EXPECT_THAT(savedTable(shown, "t.csv"),
                testing::AllOf(testing::StartsWith("series,i,value\n1,1,1\n"), HasSubstr("1,6,2\n2,1,1\n")));
    enter(child(shown.page, "series2"), "nimbers");
    EXPECT_THAT(shown.text("error"), HasSubstr("In series 2"));
    child(shown.page, "series2").actions().back()->trigger();
    settle();
    EXPECT_EQ(shown.view.data()->series.size(), 1);
}

TEST(ChartQuestions, AMapReadsOpensAndKeepsItsZoom) {
    Shown shown("flipping");
    shown.open({"flipping", "map", {{"size", "40x30"}, {"heights", "cubes"}}});
    auto& map = child<MapView>(shown.page);
    ASSERT_TRUE(map.isVisible() && !shown.view.isVisible());
    EXPECT_FALSE(child(shown.page, "records").isVisible());
    const QImage plain = map.grab().toImage();
    const QPointF board = map.viewport().toScreen(QPointF(4.5, 27.5));
    hover(map, board);
    EXPECT_NE(map.grab().toImage(), plain);
    click(map, board);
    EXPECT_EQ(shown.opened.at(0), (Arguments{{"size", "5x3"}, {"widths", "squares"}, {"heights", "cubes"}}));
    for (const char* key : {"Up", "Right"}) press(key);
    EXPECT_THAT(map.accessibleDescription().toStdString(),
                testing::StartsWith("columns = 6, rows = 4, W = "));
    EXPECT_EQ(shown.table.currentIndex().row(), 5 * 30 + 3);

    turnWheel(map, map.viewport().area().bottomLeft() + QPointF(1, -1), 2);
    EXPECT_EQ(shown.study.chapter().setup.text("zoom") + ' ' + shown.study.chapter().setup.text("zoom-rows"),
              "1..20 1..15");
    press("L");
    EXPECT_FALSE(map.data()->map->logarithmic());
    Shown again("flipping");
    load(again.study, toFileText(shown.study.contents()()));
    for (const Shown* one : {&shown, &again}) {
        const QRectF part = child<MapView>(one->page).viewport().visible();
        EXPECT_LT(QLineF(part.topLeft(), {0, 15}).length() + QLineF(part.bottomRight(), {20, 30}).length(),
                  0.01);
    }
}

TEST(HeatMap, ShadesEachPixelAsTheMeanOfItsCells) {
    for (const char* line : {"map 300x200", "map 4000x3 --share", "period 3,7,18,22"}) {
        const ChartDataPtr data = loadChart(parseRequest(line, "flipping"), {}, RunContext());
        const HeatMap& map = *data->map;
        const QImage cells = map.image(map.world(), map.world().size().toSize(), false, RunContext());
        for (std::size_t cell = 0; cell < data->rows(); ++cell) {
            const Grid& grid = map.grid();
            const double place =
                map.scale().placeOfReal(grid.drawn(grid.values[cell], grid.columnOf(cell), grid.rowOf(cell)));
            ASSERT_NEAR(qGray(cells.pixel(map.rectOf(cell).topLeft().toPoint())),
                        grid.values[cell] == 0 && !grid.folded() ? 0 : qGray(heatColor(place).rgb()), 2)
                << line;
        }
        const QSize few = QSize(cells.width() / 4, cells.height() / 4).expandedTo({1, 1});
        const QImage exact = map.image(map.world(), few, true, RunContext());
        const QImage quick = map.image(map.world(), few, false, RunContext());
        for (int x = 0; x < few.width(); ++x)
            ASSERT_NEAR(qGray(exact.pixel(x, 0)), qGray(quick.pixel(x, 0)), 3) << line;
    }
    for (int step = 0; step < 50; ++step)
        EXPECT_LT(qGray(heatColor(step / 50.0).rgb()), qGray(heatColor((step + 1) / 50.0).rgb()));
}

}  // namespace
}  // namespace fliphop
