#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace fliphop::koopa::reference {

struct Step {
    std::string text;  ///< Such as "0>00110".
    std::int64_t distance = 0;

    bool operator==(const Step&) const = default;
};

/// Every frame of a row's run, by following the rules one step at a time.
std::vector<Step> simulate(const std::string& row);

/// The distance alone, by the same rules.
std::int64_t distance(const std::string& row);

}  // namespace fliphop::koopa::reference
