#include "solver/hopping/fractal.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "solver/core/parallel.h"

namespace fliphop::hopping {
namespace {

constexpr int kMostAbsoluteBits = 48;
constexpr std::size_t kPointsPerTask = 1 << 16;

/// value / 2^exponent, for numbers of any length.
double scaled(const Integer& value, long exponent) {
    long own = 0;
    const double mantissa = mpz_get_d_2exp(&own, value.get_mpz_t());
    return std::scalbln(mantissa, own - exponent);
}

/// What is left of (base + step)·log2(base + step) after taking out (base + step)·log2(base), where ratio is
/// step / base. It is written so that a huge base, whose ratio rounds to 0, loses nothing.
double bend(double step, double ratio) {
    return step * (ratio == 0 ? 1 : (1 + ratio) * std::log1p(ratio) / ratio) * std::numbers::log2e;
}

}  // namespace

// The two terms nearly cancel, so they are never formed. The first value is measured from the nearest power
// of two, where the fractal is 0, and the others from the first.
Fractal fractal(const Integer& from, const NumberColumn& counters, const RunContext& context) {
    const Integer count = from + 1;
    const auto power = static_cast<long>(mpz_sizeinbase(Integer(count + count / 2).get_mpz_t(), 2)) - 1;
    const Integer excess = count - (Integer(1) << power);
    const double excessRatio = scaled(excess, power);
    const double first =
        scaled(2 * counters.base() - count * power, 1) - bend(scaled(excess, 1), excessRatio);

    Fractal result{std::vector<double>(counters.size()),
                   !(std::abs(first) < std::ldexp(1, kMostAbsoluteBits))};
    const double start = result.relative ? 0 : first;
    const double logCount = static_cast<double>(power) + std::log2(1 + excessRatio);
    const double perCount = std::scalbln(1 / (1 + excessRatio), -power);
    parallelFor(
        context, (counters.size() + kPointsPerTask - 1) / kPointsPerTask, [&](std::size_t task, unsigned) {
            const std::size_t end = std::min(counters.size(), (task + 1) * kPointsPerTask);
            for (std::size_t i = task * kPointsPerTask; i < end; ++i) {
                const auto step = static_cast<double>(i);
                const auto rise = static_cast<double>(static_cast<std::uint64_t>(counters.offset(i)));
                result.heights[i] = start + rise - (step * logCount + bend(step, step * perCount)) / 2;
            }
        });
    // Rounding would leave a crumb at the powers of two, and a chart would not count them as zeros.
    for (Integer zero = Integer(1) << power; !result.relative && zero - count < counters.size(); zero *= 2)
        if (zero >= count) result.heights[Integer(zero - count).get_ui()] = 0;
    return result;
}

}  // namespace fliphop::hopping
