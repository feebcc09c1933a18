#include "tests/reference/koopa.h"

#include <algorithm>
#include <utility>

namespace fliphop::koopa::reference {
namespace {

template <class See>
Step play(const std::string& row, See see) {
    Step step{'>' + row};
    std::string& ring = step.text;
    std::size_t shell = 0;
    see(step);
    for (auto bricks = std::ranges::count(row, '1'); bricks > 0; see(step)) {
        const bool right = ring[shell] == '>';
        const std::size_t ahead = (shell + (right ? 1 : ring.size() - 1)) % ring.size();
        if (ring[ahead] == '1') {
            ring[ahead] = '0';
            ring[shell] = right ? '<' : '>';
            --bricks;
        } else {
            std::swap(ring[shell], ring[ahead]);
            shell = ahead;
            ++step.distance;
        }
    }
    return step;
}

}  // namespace

std::vector<Step> simulate(const std::string& row) {
    std::vector<Step> steps;
    play(row, [&](const Step& step) { steps.push_back(step); });
    return steps;
}

std::int64_t distance(const std::string& row) {
    return play(row, [](const Step&) {}).distance;
}

}  // namespace fliphop::koopa::reference
