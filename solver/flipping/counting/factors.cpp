#include "solver/flipping/counting/factors.h"

#include <algorithm>
#include <numeric>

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
    // Every pair is written and only some are kept: under a dense rule no branch could foresee which.
    factors.resize(m_inverses.size());
    std::size_t kept = 0;
    for (Nimber value = 1; value < m_inverses.size(); ++value) {
        Nimber partner = 0;
        for (int byte = 0; byte < bytes; ++byte) partner ^= ofByte[byte][m_inverses[value] >> 8 * byte & 255];
        factors[kept] = m_acrossIsSmaller ? Factors{value, partner} : Factors{partner, value};
        kept += partner < m_largerBound ? 1 : 0;
    }
    factors.resize(kept);
    return factors;
}

FactorTable::FactorTable(const Strips& strips, const RunContext& context, std::uint64_t mostEntries)
    : m_factorizer(strips, context) {
    const Nimber acrossBound = strips.across.bound();
    const Nimber upBound = strips.up.bound();
    if (std::uint64_t{acrossBound} * upBound > mostEntries || fieldOf(strips) > mostEntries) return;
    const auto forEachPair = [&](auto take) {
        for (Nimber across = 1; across < acrossBound; ++across) {
            context.checkpoint();
            const std::vector<Nimber> products = nimMultiples(across, upBound);
            for (Nimber up = 1; up < upBound; ++up) take(Factors{across, up}, products[up]);
        }
    };
    m_starts.resize(fieldOf(strips) + 1);
    forEachPair([&](Factors, Nimber product) { ++m_starts[product]; });
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_factors.resize(m_starts.back());
    forEachPair([&](Factors pair, Nimber product) { m_factors[--m_starts[product]] = pair; });
}

std::span<const Factors> FactorTable::factorsOf(Nimber product, std::vector<Factors>& spare) const {
    if (m_starts.empty()) return spare = m_factorizer.factorsOf(product);
    return {m_factors.data() + m_starts[product], m_factors.data() + m_starts[product + 1]};
}

std::uint64_t fieldOf(const Strips& strips) {
    std::uint64_t field = 2;
    while (field < std::max(strips.across.bound(), strips.up.bound())) field *= field;
    return field;
}

std::vector<Nimber> valuesOn(const std::vector<Factors>& factors, Nimber Factors::* axis) {
    std::vector<Nimber> values;
    values.reserve(factors.size());
    for (const Factors& pair : factors) values.push_back(pair.*axis);
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

}  // namespace fliphop::flipping
