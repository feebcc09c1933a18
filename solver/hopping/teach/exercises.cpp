#include <array>

#include "solver/hopping/teach/stars.h"
#include "solver/hopping/teach/teacher.h"
#include "solver/teach/practice.h"

namespace fliphop::hopping {
namespace {

/// So that every counter can be read, on paper too.
constexpr std::int64_t kMostStones = 24;

struct Recipe {
    std::int64_t leastHop;
    std::int64_t mostHop;
    std::int64_t lastStart;
    std::int64_t hops;    ///< From the frog to the given star.
    std::int64_t stones;  ///< From the frog to the stone whose counter is asked for.
    std::array<const char*, 4> kinds;
};

constexpr std::array<Recipe, kPracticeLevels> kRecipes = {
    {{4, 8, 60, 2, 2, {"move", "stone", "winner", "stars"}},
     {7, 13, 200, 3, 5, {"move", "stars", "winner", "stone"}},
     {9, 15, 500, 5, 16, {"stars", "stone", "stars", "stars"}}}};

/// One in how many guesses places every star, for someone who tries only stones within two hops of the last.
std::int64_t oddsOf(const StarWalk& walk, const std::vector<std::int64_t>& stars) {
    std::int64_t odds = 1;
    for (std::size_t index = 1; index < stars.size(); ++index) {
        const std::int64_t farthest =
            std::max(walk.frog(), stars[index - 1] - 2 * std::int64_t{walk.longestHop()});
        odds *= walk.stones().indexAtOrBelow(stars[index - 1]) - walk.stones().indexAtOrBelow(farthest);
    }
    return odds;
}

}  // namespace

Chapter exercise(int level, std::uint64_t turn, Random& random, const RunContext& context) {
    constexpr std::int64_t kHardOdds = 500;
    const Recipe& recipe = kRecipes[level - 1];
    const std::string kind = recipe.kinds[turn % recipe.kinds.size()];
    const bool winning = kind == "move" || pick(random, 0, 1) == 0;
    for (;; context.checkpoint()) {
        // Neighbours on a sheet differ in n, so that the star which one gives is not the answer to another.
        const auto n =
            static_cast<std::int32_t>(recipe.leastHop + turn % (recipe.mostHop - recipe.leastHop + 1));
        const std::int64_t k = pick(random, 0, recipe.lastStart);
        const Arguments setup = {{"n", std::to_string(n)}, {"k", std::to_string(k)}};
        if (lastStone(n) - k < recipe.stones + 2) continue;
        if (kind == "stone")
            return {.game = {}, .setup = setup, .question = {kind, {recipe.stones + pick(random, 0, 2)}}};

        const HopPosition position(n, k, context);
        const StarWalk walk(position, position);
        const std::int64_t star = walk.starFrom(recipe.hops * n, context);
        const std::vector<std::int64_t> stars = walk.starsFrom(star);
        const bool choice = walk.stones().indexAtOrBelow(n) >= (kind == "move" ? level + 1 : 1);
        if (position.winning() == winning && choice && stars.size() > 2 &&
            walk.stones().indexAtOrBelow(star) <= kMostStones &&
            (level < kPracticeLevels || oddsOf(walk, stars) >= kHardOdds))
            return {.game = {}, .setup = setup, .question = {kind, {star}}};
    }
}

}  // namespace fliphop::hopping
