#include <gmock/gmock.h>

#include "solver/catalog.h"
#include "tests/programs/shell.h"

namespace fliphop {
namespace {

using testing::HasSubstr;
using testing::Not;

using Handouts = Shell;

TEST_F(Handouts, HaveSeveralExercisesToAPageAndAKeyOnlyWhenAsked) {
    for (const Game& game : catalog()) {
        const std::string sheet = game.name + " practice --count 12 --level 2 --seed 3";
        const auto textOf = [&](const std::string& words) {
            return output("fliphop export h.pdf " + words + " && pdftotext -layout h.pdf -");
        };
        const std::string plain = textOf(sheet);
        EXPECT_THAT(plain, testing::AllOf(HasSubstr("12."), Not(HasSubstr("Answers"))));
        EXPECT_LE(std::ranges::count(plain, '\f'), 4) << game.name;
        const std::string keyed = textOf(sheet + " --answers");
        EXPECT_THAT(keyed, testing::AllOf(testing::StartsWith(plain), HasSubstr("Answers")));
        // The query's text is a study like any other.
        output("fliphop-cli " + sheet + " > s.fliphop");
        EXPECT_THAT(textOf("s.fliphop --answers"), HasSubstr("Answers"));
    }
    EXPECT_EQ(output("fliphop export p.pdf flipping moves 5 && pdfimages -list p.pdf | wc -l"), "2\n")
        << "all vectors";
}

TEST_F(Handouts, LoseNoLineOfALongNote) {
    const std::string text = output(
        "{ echo 'fliphop 3'; seq -f 'note line%g.' 400; echo 'game koopa; level 39; question distance; end'; "
        "} > s.fliphop && "
        "fliphop export h.pdf s.fliphop && pdftotext h.pdf -");
    for (int line = 1; line <= 400; ++line) ASSERT_THAT(text, HasSubstr("line" + std::to_string(line) + '.'));
    EXPECT_THAT(text, HasSubstr("How far"));
}

TEST_F(Handouts, AWebPageNeedsNothingElseAndKeepsTextAsText) {
    const std::string page = output(
        R"(printf '%s\n' 'fliphop 3' 'chapter <script>alert(1)</script> %1' 'note <img src=x onerror=y> [go](javascript:z) ![p](http://example.org/p.png) **bold**' \
        'game flipping; size 5; question move; end' > '<b>.fliphop' && fliphop export h.html '<b>.fliphop' --answers && cat h.html)");
    for (const char* banned : {"<script", "<img src=x", "href=", "src=\"http", "<title><b>"})
        EXPECT_THAT(page, Not(HasSubstr(banned)));
    for (const char* wanted : {"&lt;script&gt;alert(1)&lt;/script&gt; %1", "name=\"viewport\"",
                               "<details><summary>", "These win too"})
        EXPECT_THAT(page, HasSubstr(wanted));
}

TEST_F(Handouts, APlainPictureGivesNothingAway) {
    const auto svgOf = [&](const std::string& words) {
        return output("fliphop export p.svg " + words + " && cat p.svg");
    };
    EXPECT_THAT(svgOf("koopa trace 39"), HasSubstr("distance 7"));
    EXPECT_THAT(svgOf("koopa distance 39 --plain"), Not(HasSubstr("istance")));
    EXPECT_THAT(svgOf("hopping best 5 --plain"), Not(testing::AnyOf(HasSubstr("M(5)"), HasSubstr("wins"))));
    EXPECT_EQ(svgOf("flipping moves 5 --plain"), svgOf("--position 'fliphop 1; game flipping; size 5; end'"));
    EXPECT_THAT(svgOf("flipping moves 5 --gallery"),
                testing::AllOf(HasSubstr("8 moves win"), HasSubstr("1×3 at (4, 5)")));
}

TEST_F(Handouts, AnyGameIsAGif) {
    for (const std::string game : {"flipping", "hopping", "koopa"})
        EXPECT_EQ(output("fliphop export g.gif --size 320x180 " FIXTURES "/" + game +
                         "-v1.fliphop && head -c 6 g.gif"),
                  "GIF89a");
}

TEST_F(Handouts, RefusalsNameTheirCause) {
    expectRefusal("fliphop-cli koopa practice --level 4", "level");
    expectRefusal("fliphop-cli koopa practice --count 1001", "1000");
    expectRefusal("fliphop-cli koopa practice --format json", "only as text");
    expectRefusal("fliphop export a.png koopa practice --answers", "only a handout");
    expectRefusal("fliphop export a.pdf koopa practice --dark", "made for paper");
    expectRefusal("fliphop export a.png flipping moves 100 --gallery", "31395 winning moves are too many");
    expectRefusal(
        "fliphop export a.gif --plain --position 'fliphop 1; game hopping; n 5; move 1 after 0: 2; current "
        "0; end'",
        "does not move");
    expectRefusal("fliphop export a.gif flipping moves 5", "make some moves");
    expectRefusal("fliphop export a.html --position 'fliphop 3; game koopa; level 5; question move; end'",
                  "chapter 1: \"move\" is not a topic");
}

}  // namespace
}  // namespace fliphop
