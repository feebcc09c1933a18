#include "solver/hopping/fractal.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "solver/core/parallel.h"
#include "solver/core/query.h"

namespace fliphop::hopping {
namespace {

constexpr int kMostAbsoluteBits = 48;
constexpr std::size_t kPointsPerTask = 1 << 16;

/// What is left of (base + step)·log2(base + step) after taking out (base + step)·log2(base), where ratio is
/// step / base. It is written so that a huge base, whose ratio rounds to 0, loses nothing.
double bend(double step, double ratio) {
    return step * (ratio == 0 ? 1 : (1 + ratio) * std::log1p(ratio) / ratio) * std::numbers::log2e;
}

}  // namespace

// The two terms nearly cancel, so they are never formed. The first value is measured from the nearest power
// of two, where the fractal is 0, and the others from the first.
Fractal::Fractal(const Integer& from, const Integer& counter) {
    const Integer count = from + 1;
    const auto power = static_cast<int>(bitLength(count + count / 2)) - 1;
    const Integer excess = count - (Integer(1) << power);
    const double excessRatio = scaledDown(excess, power);
    const double first =
        scaledDown(2 * counter - count * power, 1) - bend(scaledDown(excess, 1), excessRatio);

    m_relative = !(std::abs(first) < std::ldexp(1, kMostAbsoluteBits));
    m_start = m_relative ? 0 : first;
    m_logCount = static_cast<double>(power) + std::log2(1 + excessRatio);
    m_perCount = std::scalbln(1 / (1 + excessRatio), -power);
    // Rounding would leave a crumb at the powers of two, and they would not count as zeros.
    for (Integer zero = Integer(1) << power; !m_relative && zero - count < kMostStreamedRows; zero *= 2)
        if (zero >= count) m_zeros.push_back(toUnsigned(zero - count));
}

RealColumn Fractal::heights(std::size_t skipped, const NumberColumn& counters,
                            const RunContext& context) const {
    RealColumn heights(counters.size());
    parallelFor(context, (counters.size() + kPointsPerTask - 1) / kPointsPerTask,
                [&](std::size_t task, unsigned) {
                    const std::size_t end = std::min(counters.size(), (task + 1) * kPointsPerTask);
                    for (std::size_t i = task * kPointsPerTask; i < end; ++i) {
                        const auto step = static_cast<double>(skipped + i);
                        const auto rise = static_cast<double>(static_cast<std::uint64_t>(counters.offset(i)));
                        heights[i] = m_start + rise - (step * m_logCount + bend(step, step * m_perCount)) / 2;
                    }
                });
    for (const std::size_t zero : m_zeros)
        if (zero >= skipped && zero - skipped < heights.size()) heights[zero - skipped] = 0;
    return heights;
}

}  // namespace fliphop::hopping
