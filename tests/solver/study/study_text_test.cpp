#include "solver/study/study_text.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "solver/catalog.h"
#include "solver/core/input_file.h"
#include "solver/flipping/play/board.h"
#include "solver/study/new_chapter.h"
#include "tests/refusal.h"

namespace fliphop {
namespace {

using testing::HasSubstr;

std::string fixture(const std::string& name) {
    return readFile(FIXTURES "/" + name + ".fliphop", kMostStudyBytes, RunContext());
}

Chapter only(std::string_view text) {
    return parseStudy(text).chapters.at(0);
}

TEST(StudyText, OpensFormat2WholeAndWritesItUnchanged) {
    const SavedStudy study = parseStudy(fixture("lesson-v2"));
    ASSERT_EQ(study.chapters.size(), 4);
    EXPECT_EQ(study.shown, 1);
    EXPECT_EQ(study.chapters[0].title, "Панцир і цеглини");
    EXPECT_EQ(study.chapters[0].note,
              "# Рівень 39\n\nСкільки клітинок пройде панцир? **Спершу вгадайте**; потім перевірте.");
    EXPECT_EQ(study.chapters[0].frame, 5);
    EXPECT_EQ(study.chapters[1].move(3), (Move{0, "5 5 1 1", "- tempting\n- and wrong"}));
    EXPECT_EQ(study.chapters[2].view, (View{{"zoom", {-1, 12}}}));
    EXPECT_EQ(
        study.chapters[3].request(),
        (Request{
            "hopping", "table", {{"from", "1"}, {"to", "1000"}, {"records", ""}, {"zoom", "100..200"}}}));
    EXPECT_EQ(toFileText(study), fixture("lesson-v2"));
}

TEST(StudyText, OpensFormat3WholeAndWritesItUnchanged) {
    const SavedStudy study = parseStudy(fixture("questions-v3"));
    ASSERT_EQ(study.chapters.size(), 5);
    EXPECT_EQ(study.chapters[0].why.text(), "column 4");
    EXPECT_EQ(study.chapters[1].question.text(), "move");
    EXPECT_EQ(study.chapters[2].practice, 1);
    EXPECT_EQ(study.chapters[4].question.text(), "point 6");
    EXPECT_EQ(toFileText(study), fixture("questions-v3"));
    EXPECT_EQ(only("fliphop 3; game koopa; level 5; QUESTION  Leg\t2 ; end").question.text(), "leg 2");
}

TEST(StudyText, OpensFormat4WholeAndWritesItUnchanged) {
    const SavedStudy study = parseStudy(fixture("charts-v4"));
    ASSERT_EQ(study.chapters.size(), 4);
    EXPECT_EQ(study.chapters[0].setup.text("title"), R"(Growth; of W \ #1)");
    EXPECT_EQ(study.chapters[0].setup.text("y-title"), "");
    const std::vector<Request> series = seriesRequests(study.chapters[1].request());
    ASSERT_EQ(series.size(), 3);
    EXPECT_EQ(series[1].arguments.text("label"), "Three; six");
    EXPECT_EQ(series[2].game, "hopping");
    EXPECT_EQ(toFileText(study), fixture("charts-v4"));
    for (const Chapter& chapter : study.chapters) {
        EXPECT_TRUE(prepare(chapter.request()).chart);
        EXPECT_THAT(toLine(chapter), testing::StartsWith("fliphop 4;"));
        EXPECT_EQ(only(toLine(chapter)).setup, chapter.setup);
    }
    // Before format 4 a backslash was like any other character.
    EXPECT_EQ(only(R"(fliphop 3; game koopa; level 5\; end)").setup.text("level"), R"(5\)");
}

TEST(StudyText, KeepsASemicolonOrBackslashInAnyValue) {
    for (const std::string statement : {R"(size 5\; widths 1)", R"(chart table; to 9\;1)", R"(why a\;b 2)",
                                        R"(question a\;b)", R"(why a\\\\b)", R"(question a\\\\b)"}) {
        // The second chapter needs format 4, whatever the first does.
        for (const char* more : {"", "\nchapter\ngame koopa; chart table; title T"}) {
            const SavedStudy study = parseStudy("fliphop 4; game flipping; " + statement + more + "; end");
            EXPECT_EQ(parseStudy(toFileText(study)), study) << statement;
            EXPECT_EQ(only(toLine(study.chapters[0])), study.chapters[0]) << statement;
        }
    }
}

TEST(StudyText, KeepsEveryStatementOfFormat1) {
    for (const Game& game : catalog()) {
        const std::string text = fixture(game.name + "-v1");
        const std::size_t start = text.find("game ");
        EXPECT_THAT(toFileText(parseStudy(text)), HasSubstr(text.substr(start, text.rfind("end") - start)));
    }
}

TEST(StudyText, RemarksBecomeNotesThatShowEveryCharacter) {
    const Chapter chapter = only(fixture("remarks-v1"));
    EXPECT_EQ(chapter.note, R"(Tuesday: why does 2\*3\*4 not matter here?)");
    EXPECT_EQ(chapter.noteOf(1), "looks good, and loses");
    EXPECT_EQ(chapter.noteOf(2), "wins");
    EXPECT_EQ(only(toFileText({{chapter}})), chapter);
    EXPECT_EQ(only("# a; b\rfliphop 1; game hopping; # n 3; n 4\rend\r# c").note, "a; b\nn 3; n 4\nc");
}

TEST(StudyText, APositionIsTheSameLineAsInFormat1) {
    EXPECT_EQ(toLine({"hopping", {{"n", "5"}}}), "fliphop 1; game hopping; n 5; end");
    Chapter chapter = only(fixture("flipping-v1"));
    chapter.view = {{kAnalysis, {}}, {"zoom", {0.5, 1, 3, 2.25}}};
    EXPECT_EQ(only(toLine(chapter)), chapter);
}

TEST(StudyText, ReadsAFileAsAnEditorLeavesIt) {
    EXPECT_EQ(only("\uFEFF\r\nFlipHop\t2\r\n\r\nCHAPTER  One \r\n  GAME Flipping \r\nSize\u00A010\r\nMove 1 "
                   "After 0 :  1\t 1 1  1\r\nEND"),
              (Chapter{.game = "flipping",
                       .setup = {{"size", "10"}},
                       .moves = {{0, "1 1 1 1"}},
                       .title = "One",
                       .current = 1}));
}

TEST(StudyText, TwoSpellingsOfAMoveAreOneBranch) {
    const Chapter chapter = only(
        "fliphop 1; game hopping; n 5; move 1 after 0: 4; # a\nmove 2 after 0: +4; # b\nmove 3 after 2: 01; "
        "end");
    EXPECT_EQ(chapter.moves, (SharedList<Move>{{0, "+4", "a\nb"}, {1, "+1"}}));
    EXPECT_EQ(chapter.current, 2);
}

TEST(StudyText, NamesWhatIsWrong) {
    const std::pair<const char*, const char*> cases[] = {
        {"", "empty"},
        {"1 1\n2 0\n", "line 1: this is not a study"},
        {"fliphop 5\nanything\n", "newer FlipHop"},
        {"fliphop 1\nend", "which game"},
        {"fliphop 1\ngame koopa\nrow 1\nrow 0\nend", "line 4: \"row\" is given twice"},
        {"fliphop 1\ngame koopa\nmove 2 after 0: 1\nend", "line 3: move 1 is expected"},
        {"fliphop 1\ngame koopa\nmove 1 after 1: 1\nend", "cannot follow"},
        {"fliphop 1\ngame koopa\nmove 1\nend", "a move is written"},
        {"fliphop 1\ngame koopa\ncurrent 1\nend", "current"},
        {"fliphop 1\ngame koopa\nend move 1 after 0: 1", "follows the end"},
        {"fliphop 1\ngame koopa\nend\nmove 1 after 0: 1", "follows the end"},
        {"fliphop 2\nopen 2\ngame koopa\nend", "chapter 2 is to be open"},
        {"fliphop 2\nchapter\ngame koopa\nchapter\ngame chess\nend", "chapter 2: there is no game \"chess\""},
        {"fliphop 2; game koopa; view heat; end", "\"heat\" is not a view"},
        {"fliphop 2; game koopa; view ring 1 nan; end", "\"nan\" is not a number"},
        {"fliphop 2; game hopping; n 5; frame 1; end", "not frames"},
        {"fliphop 2; game koopa; chart distance; file /etc/passwd; end", "is not a chart"}};
    for (const auto& example : cases)
        EXPECT_THAT(refusal([&] { parseStudy(example.first); }), HasSubstr(example.second)) << example.first;
    EXPECT_THAT(refusal([] {
                    parseStudy(
                        {"\xFF\xFE"
                         "f\0l\0",
                         6});
                }),
                HasSubstr("not UTF-8"));
}

TEST(StudyText, EveryTruncationIsRefused) {
    const std::string text = fixture("lesson-v2");
    for (std::size_t length = 0; length + 1 < text.size(); ++length)
        EXPECT_THROW(parseStudy(text.substr(0, length)), InputError) << length;
}

TEST(StudyText, ReadingStopsWhenAsked) {
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(parseStudy(fixture("lesson-v2"), RunContext(1, stop.get_token())), Cancelled);
}

std::string textOf(const std::vector<std::string>& pieces) {
    std::string text;
    for (const std::string& piece : *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces)))
        text += piece;
    return text;
}

RC_GTEST_PROP(StudyText, AnyTitleAndNoteSurviveAFile, ()) {
    const std::vector<std::string> pieces = {
        "\n", "\r",  "\r\n", " ",       "\t", "\u00A0", "\uFEFF", ";",
        "#",  "end", "note", "chapter", "ї",  "\xFF",   "\\",     std::string(1, '\0')};
    Chapter chapter = {"hopping", {{"n", "5"}}};
    chapter.addMove("+1");
    chapter.setTitle(textOf(pieces));
    chapter.setNote(0, textOf(pieces));
    chapter.setNote(1, textOf(pieces));
    const SavedStudy study = {{chapter, chapter}, 1};
    RC_ASSERT(parseStudy(toFileText(study)) == study);
}

// Any separator that a field takes must be one that a file can hold.
TEST(StudyText, EverySetUpThatIsAcceptedReopens) {
    int accepted = 0;
    const std::vector<std::string> separators = {"",  ",", " ",      "\n", "\r\n",  "\t",
                                                 ";", "#", "\u00A0", "\v", "\u2028"};
    for (const std::string& one : separators) {
        for (const std::string& other : separators) {
            const std::string between = one + other;
            for (const Arguments& typed :
                 {Arguments{{"size", "5"}, {"widths", '1' + between + '2'}},
                  Arguments{{"size", "5x" + between + '3'}},
                  Arguments{{"size", between + '5'}, {"heights", "all" + between}}}) {
                const Chapter chapter = {"flipping", onOneLine(typed)};
                if (refusal([&] { flipping::startBoard(chapter.setup, RunContext(1)); }) != "(accepted)")
                    continue;
                ++accepted;
                EXPECT_EQ(only(toFileText({{chapter}})), chapter) << testing::PrintToString(between);
            }
        }
    }
    EXPECT_GT(accepted, 50);
}

}  // namespace
}  // namespace fliphop
