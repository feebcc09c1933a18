#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solver/core/query.h"

namespace fliphop {

constexpr std::size_t kMostBins = 100'000;

/// What is asked of a sequence, in the order in which it applies.
struct Inquiry {
    enum class Only { All, Zeros, Records, Max, Min };

    std::optional<std::string> formula = {};
    Only only = Only::All;
    bool summary = false;
    std::size_t bins = 0;  ///< Of a histogram; 0 for none.
    bool fit = false;

    /// Whether the answer is still rows of x and a value.
    bool listsPoints() const { return !summary && bins == 0 && !fit; }
    bool needsExtremes() const { return only == Only::Max || only == Only::Min; }
    bool empty() const { return *this == Inquiry(); }
    bool operator==(const Inquiry&) const = default;
};

/// "y", "only", "summary", "histogram" and "fit".
const std::vector<Parameter>& inquiryParameters();

/// Throws InputError.
Inquiry readInquiry(const Arguments& arguments);

/// The answer's rows, streamed from a sequence's. Memory is constant if the sequence's report has `solved`.
Report inquire(const Report& sequence, const Inquiry& inquiry);

/// The answers' charts, for an inquiry each. Histograms share their bins, so that they can be compared.
/// Throws InputError when no point is left to draw.
std::vector<Chart> inquire(std::vector<Chart> charts, const std::vector<Inquiry>& inquiries,
                           const RunContext& context);

/// The column heading of a formula's values.
std::string realColumnName(const std::string& formula);

/// Said when a formula has been given a whole number that a double cannot hold.
Message roundingCaution();

}  // namespace fliphop
