#include "solver/series/statistics.h"

#include <algorithm>
#include <cmath>

#include "solver/core/parallel.h"
#include "solver/core/real_text.h"

namespace fliphop {
namespace {

double toDouble(SignedWide value) {
    const auto narrow = static_cast<std::int64_t>(value);
    return narrow == value ? static_cast<double>(narrow) : static_cast<double>(value);
}

/// The last bin that starts at or below a value, found from a guess.
template <class Key>
std::size_t binOf(const std::vector<Key>& starts, Key value, double guess) {
    auto bin = static_cast<std::size_t>(
        static_cast<std::int64_t>(guess >= 0 ? std::min(guess, std::ssize(starts) - 1.0) : 0));
    if (starts[bin] <= value && (bin + 1 == starts.size() || value < starts[bin + 1])) [[likely]]
        return bin;
    return std::ranges::upper_bound(starts, value) - starts.begin() - 1;
}

/// Neumaier's sum, which keeps what each rounding takes.
void addReal(double value, double& sum, double& lost) {
    const double next = sum + value;
    lost += std::abs(sum) >= std::abs(value) ? sum - next + value : value - next + sum;
    sum = next;
}

/// ln(value / first). Near 1 the exact difference keeps digits that the ratio would lose.
double logRatio(double value, double difference, double first) {
    return std::abs(difference) < first / 16 ? std::log1p(difference / first) : std::log(value / first);
}

}  // namespace

std::string valueText(const Fraction& value, bool real) {
    return real ? realText(toReal(value)) : fractionText(value);
}

void Summary::add(const Points& points) {
    const std::size_t size = points.size();
    if (size == 0) return;
    m_real = points.isReal();
    const bool keysAreValues = m_real || points.values.base() == 0;
    points.withKeys([&](auto key) {
        auto least = key(0);
        auto greatest = least;
        decltype(least) sum = 0;
        double realSum = m_realSum;
        double lost = m_lost;
        std::uint64_t zeros = 0;
        for (std::size_t point = 0; point < size; ++point) {
            const auto here = key(point);
            least = std::min(least, here);
            greatest = std::max(greatest, here);
            zeros += here == 0 ? 1 : 0;
            if constexpr (std::is_same_v<decltype(sum), double>)
                addReal(here, realSum, lost);
            else
                sum += here;
        }
        const auto valueOf = [&](auto some) -> Fraction {
            if constexpr (std::is_same_v<decltype(some), double>)
                return some;
            else
                return Integer(points.values.base() + toInteger(some));
        };
        m_least = m_count == 0 ? valueOf(least) : std::min(m_least, valueOf(least));
        m_greatest = m_count == 0 ? valueOf(greatest) : std::max(m_greatest, valueOf(greatest));
        m_realSum = realSum;
        m_lost = lost;
        if (keysAreValues) m_zeros += zeros;
        if (!m_real) m_sum += points.values.base() * size + toInteger(static_cast<Wide>(sum));
    });
    m_count += size;
}

Fraction Summary::sum() const {
    if (!std::isfinite(m_realSum + m_lost)) throw InputError(Message("the sum is too large for a real"), "y");
    return m_real ? Fraction(m_realSum) + m_lost : Fraction(m_sum);
}

Histogram::Histogram(Bins bins) : m_bins(std::move(bins)) {
    if (m_bins.low == m_bins.high) m_bins.count = 1;
    m_counts.resize(m_bins.count);
    const Fraction before = m_bins.low - ceilingOf(m_bins.low);
    const Fraction width = (m_bins.high - m_bins.low) / m_bins.count;
    for (std::size_t bin = 0; bin < m_bins.count; ++bin)
        if (m_bins.real)
            m_realStarts.push_back(toReal(m_bins.low + width * bin));
        else
            m_starts.push_back(toSignedWide(ceilingOf(before + width * bin)));
}

void Histogram::add(const Points& points) {
    const double perUnit = m_bins.count / toReal(m_bins.high - m_bins.low);
    for (const double height : points.heights)
        ++m_counts[binOf(m_realStarts, height, (height - m_realStarts[0]) * perUnit)];
    if (m_bins.real) return;
    const SignedWide shift = toSignedWide(points.values.base() - ceilingOf(m_bins.low));
    for (std::size_t point = 0; point < points.values.size(); ++point) {
        const SignedWide above = shift + static_cast<SignedWide>(points.values.offset(point));
        ++m_counts[binOf(m_starts, above, toDouble(above) * perUnit)];
    }
}

Chunk binRows(const Bins& bins, const NumberColumn& counts, std::size_t begin, std::size_t end) {
    TextColumn edges;
    for (std::size_t edge = begin; edge <= end; ++edge)
        edges.push_back(valueText(bins.edge(edge), bins.real));
    return {TextColumn(edges.begin(), edges.end() - 1), TextColumn(edges.begin() + 1, edges.end()),
            counts.slice(begin, end)};
}

void PowerFit::add(const Points& points, const RunContext& context) {
    const RealReader x(points.firstX);
    const RealReader exact(points.values.base());
    const auto y = [&](std::size_t point) {
        return points.isReal() ? points.heights[point] : exact(points.values.offset(point));
    };
    const auto counts = [&](std::size_t point) { return y(point) > 0 && x(points.step(point)) > 0; };
    const std::size_t size = points.size();
    if (m_sums.count == 0) {
        std::size_t first = 0;
        while (first < size && !counts(first)) ++first;
        if (first == size) return;
        m_firstX = points.x(first);
        m_firstY = points.y(first);
    }
    const double firstX = toReal(m_firstX);
    const double firstY = toReal(m_firstY);
    const SignedWide xShift = toSignedWide(points.firstX - m_firstX);
    const SignedWide yShift = toSignedWide(points.values.base() - m_firstY.get_num());

    constexpr std::size_t kPointsPerTask = 1 << 13;
    std::vector<Sums> parts((size + kPointsPerTask - 1) / kPointsPerTask);
    parallelFor(context, parts.size(), [&](std::size_t task, unsigned) {
        std::vector<std::pair<double, double>> logs;
        logs.reserve(kPointsPerTask);
        for (std::size_t point = task * kPointsPerTask; point < std::min(size, (task + 1) * kPointsPerTask);
             ++point) {
            if (!counts(point)) continue;
            const double rise = points.isReal()
                                    ? y(point) - firstY
                                    : toDouble(yShift + static_cast<SignedWide>(points.values.offset(point)));
            logs.emplace_back(logRatio(x(points.step(point)), toDouble(xShift + points.step(point)), firstX),
                              logRatio(y(point), rise, firstY));
        }
        Sums sums = {logs.size()};
        for (const auto& log : logs) {
            const long double u = log.first;
            sums = {sums.count, sums.u + u, sums.v + log.second, sums.uu + u * u, sums.uv + u * log.second};
        }
        parts[task] = sums;
    });
    for (const Sums& part : parts)
        m_sums = {m_sums.count + part.count, m_sums.u + part.u, m_sums.v + part.v, m_sums.uu + part.uu,
                  m_sums.uv + part.uv};
}

PowerLaw PowerFit::law() const {
    if (m_sums.count < 2)
        throw InputError(Message("a fit needs two points whose x and y are both positive"), "fit");
    const long double meanU = m_sums.u / m_sums.count;
    const long double meanV = m_sums.v / m_sums.count;
    const long double exponent = (m_sums.uv - m_sums.u * meanV) / (m_sums.uu - m_sums.u * meanU);
    const long double firstX = toReal(m_firstX);
    const PowerLaw law = {
        static_cast<double>(exponent),
        static_cast<double>(toReal(m_firstY) * std::exp(meanV - exponent * (meanU + std::log(firstX))))};
    if (!std::isfinite(law.exponent) || !std::isnormal(law.coefficient))
        throw InputError(Message("the power law of these points is past the range of a real"), "fit");
    return law;
}

}  // namespace fliphop
