#pragma once

#include <gtest/gtest.h>

#include <string>

#include "solver/check/check.h"

namespace fliphop {

/// A game whose table holds squares, from 1. A table may have two rows from 2·10^6 to 10^7. `solved` gets
/// each n that is worked out.
inline Game squares(std::vector<Integer>* solved = nullptr) {
    const auto admit = [](const Integer& key) -> std::uint64_t {
        if (key == 0) throw InputError(Message("the least is 1"));
        return key > 2'000'000 && key < 10'000'000 ? 1 : 0;
    };
    const auto values = [solved](const NumberColumn& keys, const RunContext&) {
        NumberColumn result({}, keys.at(0) * keys.at(0));
        for (std::size_t row = 0; row < keys.size(); ++row) {
            EXPECT_TRUE(row == 0 || keys.offset(row - 1) < keys.offset(row));
            result.push(toWide(keys.at(row) * keys.at(row) - result.base()));
            if (solved != nullptr) solved->push_back(keys.at(row));
        }
        return result;
    };
    Game game;
    Query& table = game.queries.emplace_back();
    table.name = "table";
    table.checker = [=](const Arguments&) {
        return Checker{admit, values, {}, 2, Message("two large rows")};
    };
    return game;
}

/// The rows that are read, as "key:value" words in order of n.
inline std::string rowsOf(const TextSource& text, const Arguments& arguments = {}) {
    const Findings findings = checkTable(text, squares(), {arguments, {}, true}, RunContext(1));
    std::string rows;
    for (const Rows::Row& row : findings.rows.all())
        rows += (rows.empty() ? "" : " ") + findings.rows.keyOf(row).get_str() + ':' +
                findings.rows.valueOf(row).get_str();
    return rows;
}

inline std::string rowsOf(const std::string& text, const Arguments& arguments = {}) {
    return rowsOf(givenText(text), arguments);
}

}  // namespace fliphop
