#include "solver/flipping/counting/factors.h"

#include <algorithm>

namespace fliphop::flipping {

Factorizer::Factorizer(const Strips& strips, const RunContext& context)
    : m_acrossIsSmaller(strips.across.bound() < strips.up.bound()),
      m_largerBound(std::max(strips.across.bound(), strips.up.bound())),
      m_inverses(std::min(strips.across.bound(), strips.up.bound())) {
    for (Nimber value = 1; value < m_inverses.size(); ++value) {
        if (value % 65536 == 0) context.checkpoint();
        m_inverses[value] = nimInverse(value);
    }
}

std::vector<Factors> Factorizer::factorsOf(Nimber product) const {
    std::vector<Factors> factors;
    if (product == 0) return factors;
    // The product distributes over the bytes of an inverse, which lies in the same field as its value.
    const int bytes = m_inverses.size() <= 256 ? 1 : m_inverses.size() <= 65536 ? 2 : 4;
    std::vector<Nimber> ofByte[4];
    for (int byte = 0; byte < bytes; ++byte)
        ofByte[byte] = nimMultiples(nimProduct(product, 1U << 8 * byte), 256);
    for (Nimber value = 1; value < m_inverses.size(); ++value) {
        Nimber partner = 0;
        for (int byte = 0; byte < bytes; ++byte) partner ^= ofByte[byte][m_inverses[value] >> 8 * byte & 255];
        if (partner < m_largerBound)
            factors.push_back(m_acrossIsSmaller ? Factors{value, partner} : Factors{partner, value});
    }
    return factors;
}

std::vector<Nimber> valuesOn(const std::vector<Factors>& factors, Nimber Factors::*axis) {
    std::vector<Nimber> values;
    values.reserve(factors.size());
    for (const Factors& pair : factors) values.push_back(pair.*axis);
    std::ranges::sort(values);
    return values;
}

Wide countMoves(const std::vector<Factors>& factors, const RunCounts& across, const RunCounts& up) {
    Wide moves = 0;
    for (const Factors& pair : factors) moves += Wide{across[pair.across]} * up[pair.up];
    return moves;
}

}  // namespace fliphop::flipping
