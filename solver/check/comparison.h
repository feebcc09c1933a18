#pragma once

#include <memory>

#include "solver/check/check.h"

namespace fliphop {

/// Compares a user's rows, as they come, with the right ones.
class Comparison {
public:
    virtual ~Comparison() = default;

    /// Throws InputError, naming the line, for a row that cannot be answered.
    virtual void add(const UserRow& row) = 0;
    /// The share of the table that has been read.
    virtual void reportReading(double fraction) = 0;
    virtual Findings finish() = 0;
};

/// The arguments must outlive the comparison.
std::unique_ptr<Comparison> compareValues(const Game& game, const Request& subject, Checker checker,
                                          const CheckOptions& options, const RunContext& context);
/// A run is a whole, so one that stops early or goes on too long is wrong.
std::unique_ptr<Comparison> compareFrames(Checker checker, const CheckOptions& options,
                                          const RunContext& context);

}  // namespace fliphop
