// On Windows, solver/platform/windows_memory.cpp hands freed blocks out again.

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <random>
#include <vector>

#include "solver/core/parallel.h"

namespace fliphop {
namespace {

TEST(Memory, BlocksOfNearlyOneSizeNeverOverlapOnAnyThread) {
    parallelFor(RunContext(4), 4, [](std::size_t task, unsigned) {
        std::mt19937 random(task);
        std::array<std::vector<char>, 6> blocks;
        for (std::size_t turn = 0; turn < 300; ++turn) {
            const std::size_t place = random() % blocks.size();
            const auto mark = static_cast<char>(task * blocks.size() + place);
            ASSERT_EQ(std::ranges::count(blocks[place], mark), std::ssize(blocks[place]));
            const std::size_t power = std::size_t{1} << (14 + random() % 6);
            blocks[place] = std::vector<char>(power - 1 + random() % 3, mark);
        }
    });
}

}  // namespace
}  // namespace fliphop
