#pragma once

#include <string>
#include <vector>

#include "solver/catalog.h"
#include "solver/check/check.h"

namespace fliphop {

inline Findings checked(const std::string& game, const std::string& text, const Arguments& arguments = {}) {
    return checkTable(givenText(text), findGame(game), {arguments}, RunContext());
}

/// The values that a check expects at these n, which are in order.
inline std::vector<Integer> expectedAt(const std::string& game, const std::vector<Integer>& keys,
                                       const Arguments& arguments = {}) {
    std::string text;
    for (const Integer& key : keys) text += key.get_str() + " -1\n";
    std::vector<Integer> values;
    for (const WrongRow& wrong : checked(game, text, arguments).listed) values.push_back(wrong.expected);
    return values;
}

}  // namespace fliphop
