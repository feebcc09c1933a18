// Sends the window thousands of random events, without waiting for its jobs, and checks what must always
// hold.

#include <gtest/gtest.h>

#include <QAbstractButton>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTest>
#include <QTimer>

#include <cmath>
#include <random>

#include "app/base/job_runner.h"
#include "app/widgets/canvas.h"
#include "app/window/games.h"
#include "app/window/main_window.h"
#include "app/window/workspace.h"
#include "solver/catalog.h"
#include "solver/teach/practice.h"
#include "tests/support/window.h"

namespace fliphop {
namespace {

const QStringList kKeys =
    QString(
        "Left Right Up Down Shift+Left Shift+Down Ctrl+Left Ctrl+Right Home End PgUp PgDown Return Return "
        "Space Esc Tab Del "
        "H H A O L Z Y P R E S + - 0 [ ] Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+N Ctrl+C Ctrl+V Ctrl+A Ctrl+S Ctrl+E "
        "Ctrl+Shift+C "
        "Ctrl+Shift+E "
        "Alt+Left Alt+Right Ctrl+D Ctrl+T F2 F9 Ctrl+PgUp Ctrl+PgDown Ctrl+Shift+PgUp")
        .split(' ');
const QStringList kTexts =
    QString(
        "|0|1|2|5|7|39|64|100|1e3|1200|30000|5x3|1x9|2000x2|0b1011|00101|2^70|1,5|-3|<b>x|1e99|"
        "10^10^10|primes|all|2,5|7|cubes|y/x|1/y|-y^9|0..5|-1e300..|table 1 9|nimbers 70 --y x")
        .split('|');

class Monkey {
public:
    Monkey(MainWindow& window, unsigned seed) : m_window(window), m_random(seed) {
        // Dialogs run their own event loops, so only a timer can leave them.
        QObject::connect(&m_escape, &QTimer::timeout, [] {
            if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) dialog->reject();
            if (QWidget* popup = QApplication::activePopupWidget()) popup->close();
        });
        m_escape.start(2);
    }

    void act() {
        const int roll = below(100);
        if (roll < 30)
            touchPicture();
        else if (roll < 52)
            pressKey();
        else if (roll < 76)
            useControl();
        else if (roll < 82)
            type();
        else if (roll < 85)
            m_window.workspace().visit(catalog()[below(catalog().size())], below(3) == 0);
        else if (roll < 86)
            m_window.workspace().studyActions().ofMove()[below(3)]->trigger();
        else if (roll < 87)
            m_window.resize(700 + below(900), 500 + below(500));
        else if (roll < 89)
            JobMonitor::instance().cancel();
        else if (roll < 90)
            learn();
        else
            QTest::qWait(below(8));
        QApplication::processEvents();
    }

private:
    int below(std::size_t limit) { return static_cast<int>(m_random() % limit); }
    QPoint pointIn(const QWidget& widget) {
        return {below(std::abs(widget.width()) + 1), below(std::abs(widget.height()) + 1)};
    }

    template <class Widget>
    Widget* pick() {
        QList<Widget*> usable =
            (below(8) == 0 ? static_cast<QWidget&>(m_window.workspace()) : m_window.workspace().page())
                .findChildren<Widget*>();
        usable.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return usable.isEmpty() ? nullptr : usable[below(usable.size())];
    }

    void learn() {
        Study& study = m_window.study();
        const Game& game = m_window.workspace().game();
        if (below(2) == 0 || study.chapter().isChart())
            return study.showDraft({}, makeExercise(game, 1 + below(3), 1, below(100), RunContext()));
        study.edit({}, [&](Chapter& chapter) {
            chapter.question = chapter.question.empty()
                                   ? game.play.questions[below(game.play.questions.size())].second
                                   : Topic();
            chapter.practice = 0;
        });
    }

    void touchPicture() {
        QWidget* target = below(5) == 0 ? pick<QWidget>() : pick<Canvas>();
        if (target == nullptr) return;
        const QPoint from = pointIn(*target);
        if (below(6) == 0) {
            QWheelEvent wheel(from, target->mapToGlobal(from), {}, {0, 120 * (below(13) - 5)}, {}, {},
                              Qt::NoScrollPhase, false);
            QApplication::sendEvent(target, &wheel);
            return;
        }
        const Qt::MouseButton button =
            below(8) == 0 ? (below(2) == 0 ? Qt::MiddleButton : Qt::RightButton) : Qt::LeftButton;
        const QPoint to = below(3) == 0 ? pointIn(*target) * 1.2 : from;
        QTest::mousePress(target, button, {}, from);
        QMouseEvent move(QEvent::MouseMove, to, target->mapToGlobal(to), Qt::NoButton, button, {});
        QApplication::sendEvent(target, &move);
        QTest::mouseRelease(target, button, {}, to);
    }

    void pressKey() {
        if (!m_window.isActiveWindow()) m_window.activateWindow();
        if (below(2) == 0) m_window.workspace().page().setFocus();
        if (QWidget* focus = m_window.focusWidget())
            QTest::keySequence(focus, QKeySequence(kKeys[below(kKeys.size())]));
    }

    void useControl() {
        if (auto* choice = pick<QComboBox>(); choice != nullptr && below(6) == 0)
            return QTest::keyClick(choice, below(2) == 0 ? Qt::Key_Up : Qt::Key_Down);
        auto* button = pick<QAbstractButton>();
        const auto* push = qobject_cast<QPushButton*>(button);
        if (push != nullptr && push->menu() != nullptr && !push->menu()->isEmpty())
            push->menu()->actions()[below(push->menu()->actions().size())]->trigger();
        else if (button != nullptr)
            QTest::mouseClick(button, Qt::LeftButton, {}, {8, button->height() / 2});
    }

    void type() {
        auto* field = pick<QLineEdit>();
        if (field == nullptr) return;
        field->selectAll();
        QTest::keyClick(field, Qt::Key_Delete);
        QTest::keyClicks(field, kTexts[below(kTexts.size())]);
        QTest::keyClick(field, Qt::Key_Return);
    }

    MainWindow& m_window;
    std::mt19937 m_random;
    QTimer m_escape;
};

void expectSoundViews(Workspace& workspace) {
    for (const Canvas* canvas : workspace.page().findChildren<Canvas*>()) {
        const QRectF seen = canvas->viewport().visible();
        ASSERT_TRUE(std::isfinite(seen.x() + seen.y() + seen.width() + seen.height()));
        ASSERT_TRUE(seen.intersects(canvas->viewport().world()));
    }
    // What a library exception would say, were one to get out.
    for (const QLabel* label : workspace.page().findChildren<QLabel*>())
        ASSERT_FALSE(label->text().contains("::") ||
                     label->text().contains("out of memory", Qt::CaseInsensitive))
            << label->text().toStdString();
}

/// Whatever state the study is in, it can be saved and opened again, and a page shows what it holds.
void expectItReopens(MainWindow& window) {
    const SavedStudy saved = window.study().contents()();
    ASSERT_TRUE(parseStudy(toFileText(saved)) == saved);
    Page& page = window.workspace().page();
    if (!page.upToDate() || page.chapter().isChart()) return;
    ASSERT_TRUE(page.chapter() == saved.chapters[saved.shown]);
    ASSERT_NO_THROW(page.loader()(page.chapter(), RunContext()));
    ASSERT_NO_THROW(drawChapter(page.chapterAsSeen(), RunContext()));
}

class MonkeyTest : public testing::TestWithParam<unsigned> {};

TEST_P(MonkeyTest, TheWindowStaysSound) {
    MainWindow window;
    present(window);
    // --gtest_random_seed tries other sequences.
    Monkey monkey(window, GetParam() + 100 * GTEST_FLAG_GET(random_seed));
    for (int step = 1; step <= 2000; ++step) {
        monkey.act();
        ASSERT_NO_FATAL_FAILURE(expectSoundViews(window.workspace())) << "step " << step;
        if (step % 100 == 0) {
            ASSERT_NO_FATAL_FAILURE(expectItReopens(window)) << "step " << step;
        }
    }
    EXPECT_TRUE(window.isVisible());
    EXPECT_GT(window.study().size(), 1);
    while (window.study().history().canUndo()) window.study().history().undo();
    EXPECT_FALSE(window.study().modified());
}

INSTANTIATE_TEST_SUITE_P(Seeded, MonkeyTest, testing::Values(1, 2, 3));

}  // namespace
}  // namespace fliphop
