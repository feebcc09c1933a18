#include "solver/flipping/strip.h"

#include <bit>

namespace fliphop::flipping {

Strip::Strip(const Rule& rule, std::uint32_t size, const RunContext& context)
    : m_lengths(rule.lengthsUpTo(size)), m_prefix(size + 1) {
    std::vector<std::uint32_t> seenAt(std::bit_ceil(m_lengths.size() + 1));
    for (std::uint32_t disc = 1; disc <= size; ++disc) {
        if (disc % 256 == 0) context.advance(static_cast<double>(disc) / size);
        for (const std::uint32_t length : m_lengths) {
            if (length > disc) break;
            seenAt[m_prefix[disc - length]] = disc;
        }
        Nimber mex = 0;
        while (seenAt[m_prefix[disc - 1] ^ mex] == disc) ++mex;
        m_prefix[disc] = m_prefix[disc - 1] ^ mex;
        m_bound = std::max(m_bound, std::bit_ceil(mex + 1));
    }
}

Strips solveStrips(BoardSize size, const Rule& widths, const Rule& heights, const RunContext& context) {
    return {Strip(widths, size.columns, context.phase(0, 0.5)),
            Strip(heights, size.rows, context.phase(0.5, 1))};
}

}  // namespace fliphop::flipping
