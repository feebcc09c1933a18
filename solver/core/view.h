#pragma once

#include <cmath>
#include <map>
#include <string>
#include <vector>

namespace fliphop {

/// How a game is looked at: switches, such as "analysis", and a few numbers each for such things as "zoom".
/// It never bears on the rules, and a picture passes over an entry that it cannot use.
using View = std::map<std::string, std::vector<double>, std::less<>>;

/// The numbers under a key, or null unless there are just so many.
inline const double* numbersOf(const View& view, std::string_view key, std::size_t count) {
    const auto found = view.find(key);
    return found != view.end() && found->second.size() == count ? found->second.data() : nullptr;
}

/// To a thousandth, which is less than a pixel at any zoom, so that a file stays easy to read.
inline std::vector<double> rounded(std::vector<double> numbers) {
    for (double& number : numbers) number = std::round(number * 1000) / 1000 + 0.0;
    return numbers;
}

/// The switch that gives the answer away, in every game.
constexpr auto kAnalysis = "analysis";

}  // namespace fliphop
