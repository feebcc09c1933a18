// Status 0 must mean that everything that could be a row was checked.

#include <algorithm>
#include <numeric>
#include <random>

#include "solver/core/text.h"
#include "tests/layouts.h"
#include "tests/solver/check/made_up.h"

namespace fliphop {
namespace {

/// What a number may turn into: a wrong one, a program's or a spreadsheet's stand-in, or a slip of the keys.
std::vector<std::string> spoilt(const Integer& number) {
    const std::string digits = number.get_str();
    return {Integer(number + 1).get_str(),
            digits + '0',
            '-' + digits,
            digits + ".5",
            digits + 'x',
            'l' + digits,
            digits + "-1",
            "",
            "x",
            "abc",
            "NaN",
            "nan",
            "None",
            "null",
            "inf",
            "ERROR",
            "timeout",
            "not done",
            "Error: it ran out of memory",
            "???",
            "-",
            "#REF!",
            "#N/A",
            "#ЗНАЧ!",
            "########",
            "1.2E+15",
            "2024-03-01",
            "1-Jan"};
}

bool vouchesFor(const Layout& layout, const std::vector<std::string>& rows, std::size_t* checked = nullptr) {
    std::string text = layout.head;
    for (const std::string& row : rows) text += (&row == rows.data() ? "" : layout.between) + row;
    try {
        const Findings findings =
            checkTable(givenText(text + layout.tail), squares(), {layout.arguments}, RunContext(1));
        if (checked != nullptr) *checked = findings.checked;
        return findings.wrong == 0;
    } catch (const InputError&) {
        return false;
    }
}

/// Every way to damage one row.
std::vector<std::string> damaged(const Layout& layout, std::size_t index, const Integer& key) {
    const Integer value = key * key;
    const bool alone = layout.arguments.has("from");
    std::vector<std::string> rows;
    for (const std::string& cell : spoilt(value))
        // A value alone that has no digit left cannot be told from a blank, a comment or a header.
        if (!alone || std::ranges::any_of(cell, isDigit) || cell == "NaN" || cell == "#REF!")
            rows.push_back(layout.spell(index, key.get_str(), cell));
    if (alone) return rows;
    for (const std::string& cell : spoilt(key)) rows.push_back(layout.spell(index, cell, value.get_str()));
    const std::string wrong = layout.spell(index, key.get_str(), Integer(value + 1).get_str());
    for (const char* before : {"Enter n: ", "Computing... ", "Results ", "n,M(n)", ">>> "})
        rows.push_back(before + wrong);
    // Columns that were chosen by number leave the others unread.
    if (!layout.arguments.has("columns"))
        rows.push_back(layout.spell(index, key.get_str(), value.get_str()) + ' ' + wrong);
    rows.push_back(layout.spell(index, "NaN", "NaN"));
    rows.push_back("n: " + key.get_str() + " M: 0");
    rows.push_back(key.get_str() + " 0");
    return rows;
}

class Damage : public testing::TestWithParam<std::size_t> {};

TEST_P(Damage, ToAnyOneRowOfAnyTableIsNeverPassed) {
    const Layout& layout = layouts()[GetParam()];
    std::mt19937 random(391 + GetParam());
    for (const std::size_t size : {1, 2, 3, 5, 12, 70}) {
        std::vector<Integer> keys(size);
        std::iota(keys.begin(), keys.end(),
                  layout.arguments.has("from") ? 1 : 1 + random() % (size % 2 == 0 ? 5 : 3000));
        if (!layout.arguments.has("from") && size % 3 == 0) std::ranges::shuffle(keys, random);
        std::vector<std::string> rows;
        rows.reserve(size);
        for (const Integer& key : keys)
            rows.push_back(layout.spell(rows.size(), key.get_str(), Integer(key * key).get_str()));
        std::size_t checked = 0;
        ASSERT_TRUE(vouchesFor(layout, rows, &checked)) << rows.front();
        ASSERT_EQ(checked, size);

        for (const std::size_t index : {std::size_t{0}, 1 % size, random() % size, size - 1}) {
            for (const std::string& row : damaged(layout, index, keys[index])) {
                std::vector<std::string> table = rows;
                table[index] = row;
                EXPECT_FALSE(vouchesFor(layout, table))
                    << "row " << index + 1 << " of " << size << ": " << row;
            }
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Layouts, Damage, testing::Range(std::size_t{0}, layouts().size()),
                         [](const auto& test) { return layouts()[test.param].name; });

}  // namespace
}  // namespace fliphop
