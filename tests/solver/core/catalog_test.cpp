#include "solver/catalog.h"

#include <gmock/gmock.h>

#include "tests/refusal.h"

namespace fliphop {
namespace {

using testing::HasSubstr;

TEST(Catalog, EveryQueryRefusesAKeyThatItDoesNotHave) {
    for (const Game& game : catalog()) {
        for (const Query& query : game.queries) {
            Request request = {game.name, query.name, query.initialArguments()};
            request.arguments.set("width", "cubes");
            EXPECT_THAT(refusal([&] { prepare(request); }),
                        HasSubstr("\"width\" is not a parameter of " + game.name + ' ' + query.name));
        }
    }
}

TEST(Catalog, SaysAtOnceWhatIsTooLargeToChart) {
    for (const Request& request :
         {Request{"koopa", "table", {{"from", "0"}, {"to", "1e8"}}},
          Request{"flipping", "count", {{"size", "1e8"}}}, Request{"flipping", "nimbers", {{"n", "1e8"}}},
          Request{"hopping", "sequence", {{"from", "0"}, {"to", "1e8"}}}}) {
        const Report report = prepare(request);
        ASSERT_TRUE(report.chartRefusal) << request.query;
        EXPECT_EQ(refusal([&] { report.chart(RunContext()); }), report.chartRefusal->what());
    }
    EXPECT_FALSE(prepare({"koopa", "table", {{"from", "0"}, {"to", "1e7"}}}).chartRefusal);
}

TEST(Message, ChoosesItsPluralAndNeverReadsItsValues) {
    const auto rows = [](std::uint64_t count) {
        return Message::counted("%1 row in %2", "%1 rows in %2", count, "%1.txt");
    };
    EXPECT_EQ(rows(1).english(), "1 row in %1.txt");
    EXPECT_EQ(rows(0).english(), "0 rows in %1.txt");
    const auto ukrainian = [](const char* text,
                              std::optional<std::uint64_t> count) -> std::optional<std::string> {
        if (std::string_view(text) != "%1 row in %2") return std::nullopt;
        return *count % 10 == 1 ? "у %2 %1 рядок" : "у %2 %1 рядків";
    };
    EXPECT_EQ(Message("line %1: %2", 3, rows(21)).render(ukrainian), "line 3: у %1.txt 21 рядок");
}

}  // namespace
}  // namespace fliphop
