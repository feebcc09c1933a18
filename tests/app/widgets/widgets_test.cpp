#include <gmock/gmock.h>

#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

#include <csignal>

#include "app/base/save_file.h"
#include "app/widgets/canvas.h"
#include "app/widgets/controls.h"
#include "app/widgets/facts_panel.h"
#include "app/widgets/field.h"
#include "app/widgets/files.h"
#include "app/widgets/text_size.h"
#include "solver/core/input_file.h"
#include "tests/refusal.h"
#include "tests/support/window.h"

#ifndef _WIN32
#include <sys/resource.h>
#endif

namespace fliphop {
namespace {

using testing::HasSubstr;

class BlankCanvas : public Canvas {
public:
    BlankCanvas() : Canvas(Viewport(), "Blank") {
        changeView([](Viewport& view) { view.setWorld({0, 0, 1e6, 1e6}); });
    }
    int clicks = 0;

private:
    void paintScene(QPainter&, const Theme&) override {}
    void paintOverview(QPainter&, const Viewport&, const Theme&) override {}
    void clickAt(QPointF) override { ++clicks; }
};

TEST(Canvas, ZoomsAboutThePointerPansAndFits) {
    BlankCanvas canvas;
    present(canvas, {600, 600});
    EXPECT_TRUE(canvas.minimapRect().isEmpty());
    const QPointF pointer(200, 250);
    const QPointF point = canvas.viewport().toWorld(pointer);
    turnWheel(canvas, pointer, 20);
    EXPECT_LT((canvas.viewport().toScreen(point) - pointer).manhattanLength(), 0.01);

    drag(canvas, pointer, {300, 300});
    EXPECT_LT((canvas.viewport().toScreen(point) - QPointF(300, 300)).manhattanLength(), 0.01);
    click(canvas, canvas.minimapRect().center());
    EXPECT_NEAR(canvas.viewport().visible().center().x(), 5e5, 1e4);
    EXPECT_EQ(canvas.clicks, 0);
    press("0");
    EXPECT_TRUE(canvas.viewport().visible().contains(canvas.viewport().world().adjusted(1, 1, -1, -1)));
}

TEST(Viewport, RevealsWithTheLeastPanAndKeepsItsZoomInAnotherArea) {
    Viewport view;
    view.setWorld({0, 0, 1000, 1000});
    view.setArea({0, 0, 100, 100});
    view.show({0, 0, 10, 10});
    view.reveal({12, 3, 1, 1});
    EXPECT_EQ(view.visible(), QRectF(3, 0, 10, 10));
    EXPECT_EQ(view.placedIn({50, 50, 400, 400}).visible(), QRectF(3, 0, 10, 10));
}

TEST(Field, KeepsAndCopiesAVeryLongValueWhole) {
    Field field;
    present(field, {200, 30});
    const QString digits = QString(100'000, '7') + "1";
    QApplication::clipboard()->setText(digits);
    press("Ctrl+V");
    EXPECT_LT(field.text().size(), 100);
    EXPECT_TRUE(field.value() == digits.toStdString());
    QApplication::clipboard()->clear();
    press("Ctrl+C");
    EXPECT_TRUE(QApplication::clipboard()->text() == digits);
    press("5");
    EXPECT_EQ(field.value(), "5");
}

TEST(FactsPanel, ShortensANumberButCopiesItWhole) {
    FactsPanel panel;
    panel.setFacts({{Message("End"), std::string(300, '9')}});
    present(panel, {270, 200});
    EXPECT_THAT(child<QLabel>(panel, "headline").text().toStdString(), HasSubstr("300\u00A0digits"));
    click(child(panel, "Copy End"));
    EXPECT_EQ(QApplication::clipboard()->text(), QString(300, '9'));
}

TEST(FactsPanel, KeepsItsEmphasisThroughAChangeOfTheme) {
    FactsPanel panel;
    panel.setFacts({{Message("W(5)"), "8"}});
    present(panel, {270, 200});
    for (const Theme& theme : {Theme::dark(), Theme::light()}) {
        applyTheme(theme, kUsualPoints);
        settle();
        EXPECT_GT(child(panel, "headline").font().pointSizeF(), 1.5 * panel.font().pointSizeF());
    }
}

TEST(Settings, AChoiceIsKeptByItsPlaceAndNotItsWording) {
    const auto restored = [](const QStringList& items, int then) {
        QComboBox choice;
        choice.addItems(items);
        remember(&choice, "speed");
        const int index = choice.currentIndex();
        choice.setCurrentIndex(then);
        return index;
    };
    QSettings().setValue("speed", "Fast");
    EXPECT_EQ(restored({"Slow", "Fast", "Faster"}, 2), 1) << "as version 1.0.0 kept it";
    EXPECT_EQ(restored({"Повільно", "Швидко", "Швидше"}, 0), 2);
}

// Windows has no limit on a file's size to stand in for a full disk.
#ifndef _WIN32
TEST(Files, AFailedSaveSaysWhyAndKeepsTheOldFile) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("гра ü.txt");
    saveFile(path, "old");

    rlimit limit = {};
    getrlimit(RLIMIT_FSIZE, &limit);
    const rlimit tiny = {50, limit.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tiny);
    const std::string small = refusal([&] { saveFile(path, QByteArray(5000, 'x')); });
    const std::string large = refusal([&] { saveFile(path, QByteArray(500'000, 'x')); });
    setrlimit(RLIMIT_FSIZE, &limit);

    EXPECT_THAT(small, HasSubstr("too large"));
    EXPECT_THAT(large, HasSubstr("too large"));
    EXPECT_EQ(readFile(path.toStdString(), 100, RunContext()), "old");
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    EXPECT_THAT(refusal([&] { saveFile(folder.filePath("no/such"), "x"); }), HasSubstr("does not exist"));
}
#endif

TEST(Files, ANameWithNoEndingGetsOneAndStillAsksBeforeOverwriting) {
    const QTemporaryDir folder;
    saveFile(folder.filePath("chart.png"), "old");
    bool asked = false;
    onNextDialog([&](QWidget& dialog) {
        onNextDialog([&](QWidget& question) {
            asked = true;
            click(*dynamic_cast<QMessageBox&>(question).button(QMessageBox::Yes));
        });
        chooseFile(dialog, folder.filePath("chart"));
    });
    EXPECT_EQ(askSavePath(nullptr, "Save", "x.png", {{"PNG", "png"}}), folder.filePath("chart.png"));
    EXPECT_TRUE(asked);
}

}  // namespace
}  // namespace fliphop
