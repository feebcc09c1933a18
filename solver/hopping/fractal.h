#pragma once

#include <vector>

#include "solver/core/run_context.h"
#include "solver/core/table.h"

namespace fliphop::hopping {

/// s(k) − (k+1)·log2(k+1)/2 over a range of k.
class Fractal {
public:
    /// `counter` is s(from).
    Fractal(const Integer& from, const Integer& counter);

    /// The values are so large that a double would lose their detail, so each height is less the first value.
    bool relative() const { return m_relative; }

    /// `counters` holds s(from + skipped), s(from + skipped + 1), …, with s(from) as its base.
    RealColumn heights(std::size_t skipped, const NumberColumn& counters, const RunContext& context) const;

private:
    bool m_relative;
    double m_start;
    double m_logCount;
    double m_perCount;
    std::vector<std::size_t> m_zeros;  ///< Steps from `from`.
};

}  // namespace fliphop::hopping
