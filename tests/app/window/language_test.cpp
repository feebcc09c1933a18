#include "app/base/language.h"

#include <QAction>
#include <QComboBox>
#include <QKeyEvent>
#include <QMenuBar>
#include <QTabBar>
#include <QTextDocumentFragment>
#include <QTextEdit>
#include <QWindow>

#include "app/base/text.h"
#include "app/learn/progress.h"
#include "app/widgets/field.h"
#include "app/window/appearance.h"
#include "solver/teach/practice.h"
#include "tests/app/window/window_fixture.h"

namespace fliphop {
namespace {

using testing::HasSubstr;

class Language : public Window {
protected:
    ~Language() override { useLanguage(kEnglish); }

    void choose(const QString& name) {
        const auto actions = window.menuBar()->findChildren<QAction*>();
        (*std::ranges::find(actions, name, &QAction::text))->trigger();
        settle();
    }

    /// The words in Latin letters that the window shows, but for names and what is typed so in every
    /// language.
    std::string englishWords() const {
        static const QRegularExpression typed(
            R"(\b(FlipHop|English|Ctrl|Shift|Alt|Enter|Esc|Home|End|Page|Pg(Up|Down)|Down|XOR|OEIS|CSV|JSON|mex|log2?|abs|sqrt|exp|floor|popcount|min|max)\b|--[\w-]+|'[^']*'|«[^»]*»)");
        static const QRegularExpression word("[A-Za-z]{3,}");
        QStringList texts;
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            for (const char* property :
                 {"text", "currentText", "placeholderText", "plainText", "accessibleName"})
                texts << widget->property(property).toString();
            for (const QAction* action : widget->actions()) texts << action->text().remove('&');
        }
        QStringList found;
        for (const QString& text : texts)
            if (QTextDocumentFragment::fromHtml(text).toPlainText().remove(typed).contains(word))
                found << text;
        return found.join('\n').toStdString();
    }

    /// As the system sends a key of the Ukrainian layout, by the number that X11 gives its place.
    void pressUkrainian(QChar letter, int code, Qt::KeyboardModifiers modifiers = {}) {
        QKeyEvent event(QEvent::KeyPress, letter.toUpper().unicode(), modifiers, code, 0, 0,
                        modifiers ? QString() : letter);
        QApplication::sendEvent(window.windowHandle(), &event);
        settle();
    }
};

TEST_F(Language, TheMenuChangesItAndKeepsTheWorkAndItsUndo) {
    openFile(fixture("lesson-v2"));
    press("Ctrl+D");
    const std::string before = toFileText(contents());
    choose("Українська");
    EXPECT_EQ(child<QTabBar>(window, "games").tabText(1), "Перегорталка");
    EXPECT_EQ(child<QTabBar>(window, "games").tabText(2), "Гра класики");
    EXPECT_EQ(toFileText(contents()), before);
    EXPECT_EQ(study.history().undoText(), "Дублювання розділу");
    EXPECT_EQ(preferredLanguage(), "uk");
    press("Ctrl+Z");
    EXPECT_FALSE(study.modified());
    choose("English");
    EXPECT_EQ(child<QTabBar>(window, "games").tabText(1), "Flipping");
}

TEST_F(Language, CountsTakeTheirThreeForms) {
    useLanguage("uk");
    const auto files = [](std::uint64_t count) {
        return translated(Message::counted("%1 file", "%1 files", count));
    };
    EXPECT_EQ(files(1), "1 файл");
    EXPECT_EQ(files(3), "3 файли");
    EXPECT_EQ(files(11), "11 файлів");
    EXPECT_EQ(files(21), "21 файл");
    EXPECT_EQ(files(10'000'000'022), "10000000022 файли");
    EXPECT_EQ(QCoreApplication::translate("QPlatformTheme", "&Yes").remove('&'), "Так");
}

TEST_F(Language, NoPageShowsEnglish) {
    choose("Українська");
    for (const Game& game : catalog()) {
        for (const Query& query : game.queries) {
            if (query.kind == Query::Kind::Check) continue;
            study.replace({}, {{firstChapter(game, false)}}, {}, true);
            window.workspace().open(parseRequest(game.name + ' ' + query.name + ' ' + query.example, ""));
            settle();
            window.workspace().page().setFocus();
            if (study.chapter().question.empty())
                for (const char* key : {"A", "Y", "H", "O"}) press(key);
            ASSERT_EQ(englishWords(), "") << query.name;
        }
        study.replace({}, courseOf(game), {});
        for (std::size_t chapter = 0; chapter < study.size(); ++chapter) {
            study.show(chapter);
            settle();
            for (int stage = 0; stage < 3; ++stage) {
                for (QAbstractButton* button : window.findChildren<QAbstractButton*>())
                    if (button->isVisible() && button->text() == "Підказка") click(*button);
                ASSERT_EQ(englishWords(), "") << game.name << chapter;
            }
        }
    }
}

TEST_F(Language, ADialogsButtonsHoldTheirWords) {
    choose("Українська");
    openFile(fixture("lesson-v2"));
    press("Ctrl+D");
    onNextDialog([](QWidget& dialog) {
        for (const QAbstractButton* button : dialog.findChildren<QAbstractButton*>())
            EXPECT_GT(button->width(),
                      button->fontMetrics().size(Qt::TextShowMnemonic, button->text()).width() + 16);
        dialog.close();
    });
    EXPECT_FALSE(window.close());
}

TEST_F(Language, ARuleIsShownByItsNameAndSavedAsEver) {
    choose("Українська");
    window.workspace().open({"flipping", "moves", {{"size", "9"}}});
    settle();
    auto& widths = child<Field>(window.workspace().page(), "widths");
    EXPECT_EQ(widths.text(), "квадрати");
    child<Field>(window.workspace().page(), "size").setText("9х4");
    widths.setText("Куби");
    widths.setFocus();
    press("Return");
    EXPECT_THAT(toFileText(contents()), HasSubstr("\nwidths cubes\n"));
}

TEST_F(Language, AUkrainianKeyIsAShortcutAndStillTypesItsLetter) {
    open({"flipping", "moves", {{"size", "5"}}});
    workspace.page().setFocus();
    const bool analysis = workspace.page().chapterAsSeen().view.contains(kAnalysis);
    pressUkrainian(u'ф', 38);
    EXPECT_NE(workspace.page().chapterAsSeen().view.contains(kAnalysis), analysis);

    auto& field = child<Field>(workspace.page(), "widths");
    field.setFocus();
    pressUkrainian(u'ф', 38, Qt::ControlModifier);
    pressUkrainian(u'ф', 38);
    EXPECT_EQ(field.text(), "ф");
}

}  // namespace
}  // namespace fliphop
