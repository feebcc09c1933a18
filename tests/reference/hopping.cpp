#include "tests/reference/hopping.h"

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

namespace fliphop::hopping::reference {
namespace {

class DenseBlocks {
public:
    explicit DenseBlocks(int n) : m_n(n) {}

    const std::vector<int>& map(int level, int ones) {
        std::vector<int>& table = m_tables[{level, ones}];
        if (!table.empty()) return table;
        if (level == 0) {
            for (int d = 0; d <= m_n; ++d) table.push_back(d + ones <= m_n ? d + ones : 0);
        } else {
            const std::vector<int>& lower = map(level - 1, ones);
            for (const int d : map(level - 1, ones + 1)) table.push_back(lower[d]);
        }
        return table;
    }

private:
    int m_n;
    std::map<std::pair<int, int>, std::vector<int>> m_tables;
};

}  // namespace

Integer counterAt(const Integer& k) {
    const Integer count = k + 1;
    Integer ones = 0;
    for (Integer run = 1; run <= k; run *= 2)
        ones += count / (2 * run) * run + std::max<Integer>(0, count % (2 * run) - run);
    return ones;
}

SearchedGame::SearchedGame(int n) : counters{0} {
    while (std::popcount(counters.size()) <= n)
        counters.push_back(counters.back() + std::popcount(counters.size()));
    winningHops.resize(counters.size());
    for (std::size_t k = counters.size(); k-- > 0;)
        for (std::size_t to = k + 1; to < counters.size() && counters[to] - counters[k] <= n; ++to)
            if (winningHops[to].empty()) winningHops[k].push_back(counters[to] - counters[k]);
}

int distanceToLoser(int n, const Integer& k) {
    DenseBlocks blocks(n);
    int distance = 0;
    int ones = 0;
    for (int level = n; level >= 0; --level) {
        if (mpz_tstbit(k.get_mpz_t(), level) != 0)
            ++ones;
        else
            distance = blocks.map(level, ones + 1)[distance];
    }
    return distance;
}

int bestHop(int n) {
    DenseBlocks blocks(n);
    for (int level = 0;; ++level)
        if (const auto [least, most] = std::ranges::minmax(blocks.map(level, 0)); least == most) return least;
}

}  // namespace fliphop::hopping::reference
