#pragma once

#include <string>
#include <vector>

#include "solver/core/chart.h"
#include "solver/core/run_context.h"

// Each of these takes a sequence in pieces, and holds none of them.

namespace fliphop {

/// An exact number in full, or a real to 15 digits.
std::string valueText(const Fraction& value, bool real);

class Summary {
public:
    void add(const Points& points);

    std::uint64_t count() const { return m_count; }
    std::uint64_t zeros() const { return m_zeros; }
    bool isReal() const { return m_real; }
    /// Throws InputError when a sum of reals is past the largest one.
    Fraction sum() const;
    // These three need a point.
    const Fraction& least() const { return m_least; }
    const Fraction& greatest() const { return m_greatest; }
    Fraction mean() const { return sum() / m_count; }

private:
    std::uint64_t m_count = 0;
    std::uint64_t m_zeros = 0;
    bool m_real = false;
    Fraction m_least;
    Fraction m_greatest;
    Integer m_sum;
    double m_realSum = 0;
    double m_lost = 0;  ///< What rounding has taken from it.
};

/// A bin holds its lower edge, and the last its upper edge too. Equal values make one bin.
class Histogram {
public:
    /// The bins take in all the points that will be added.
    explicit Histogram(Bins bins);

    void add(const Points& points);

    const Bins& bins() const { return m_bins; }
    const std::vector<std::uint64_t>& counts() const { return m_counts; }

private:
    Bins m_bins;
    std::vector<std::uint64_t> m_counts;
    /// Where each bin starts: as a real, or as the first whole number in it less that of the first bin.
    std::vector<double> m_realStarts;
    std::vector<SignedWide> m_starts;
};

/// The rows `low high count` of some of the bins.
Chunk binRows(const Bins& bins, const NumberColumn& counts, std::size_t begin, std::size_t end);

/// Least squares on the logarithms of the points whose x and y are both positive.
class PowerFit {
public:
    void add(const Points& points, const RunContext& context);

    std::uint64_t count() const { return m_sums.count; }
    /// Throws InputError when the points settle no law.
    PowerLaw law() const;

private:
    /// Of u = ln(x / x₀) and v = ln(y / y₀), for the first point that counts.
    struct Sums {
        std::uint64_t count = 0;
        long double u = 0;
        long double v = 0;
        long double uu = 0;
        long double uv = 0;
    };

    Integer m_firstX;
    Fraction m_firstY;
    Sums m_sums;
};

}  // namespace fliphop
