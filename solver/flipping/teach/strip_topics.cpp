#include <algorithm>

#include "solver/flipping/play/strategy.h"
#include "solver/flipping/teach/topics.h"

namespace fliphop::flipping {

// Of too many runs it takes one for each of the first numbers below the mex, and then the shortest.
std::vector<std::uint32_t> listedRuns(const Strip& strip, std::uint32_t disc) {
    const auto lengths = lengthsEndingAt(strip, disc);
    if (lengths.size() <= kMostExplainedRows) return {lengths.begin(), lengths.end()};
    std::vector<std::uint32_t> listed(std::min<std::size_t>(strip.value(disc), kMostExplainedRows));
    for (auto length = lengths.rbegin(); length != lengths.rend(); ++length)
        if (const Nimber left = strip.run(disc - 1, *length - 1); left < listed.size())
            listed[left] = *length;
    for (const auto* length = lengths.data(); listed.size() < kMostExplainedRows / 2; ++length)
        if (!std::ranges::contains(listed, *length)) listed.push_back(*length);
    return listed;
}

Explanation explainStripValue(const Line& line, std::uint32_t disc) {
    const Nimber value = line.strip.value(disc);
    Explanation explanation = {.title = line.across ? Message("Column %1 is worth %2", disc, value)
                                                    : Message("Row %1 is worth %2", disc, value),
                               .marks = {{"strips"}, line.one(disc)},
                               .askable = true};
    explanation.say(line.across
                        ? Message("Take one row in which only the disc in column %1 is white. A move flips a "
                                  "run that ends there, and so turns the rest of that run white.",
                                  disc)
                        : Message("Take one column in which only the disc in row %1 is white. A move flips a "
                                  "run that ends there, and so turns the rest of that run white.",
                                  disc));
    const std::size_t runs = lengthsEndingAt(line.strip, disc).size();
    if (runs == 0) {
        explanation.say(Message("No allowed run fits. With no move, the least missing number is 0."));
        return explanation;
    }
    std::vector<EntryRow> rows = {{Entry::heading(line.across ? Message("Width") : Message("Height")),
                                   Entry::heading(Message("Leaves")), Entry::heading(Message("Worth"))}};
    for (const std::uint32_t length : listedRuns(line.strip, disc)) {
        const Message left = length == 1   ? Message("nothing")
                             : length == 2 ? Message("disc %1", disc - 1)
                                           : Message("discs %1–%2", disc - length + 1, disc - 1);
        rows.push_back({Entry::of(length), {left}, line.entry(disc - 1, length - 1)});
        explanation.marks.push_back(line.leaving(disc, length));
    }
    if (runs > kMostExplainedRows)
        explanation.say(Message::counted("There is %1 run, which leaves every number below %2, and not %2.",
                                         "There are %1 runs. Between them they leave every number below %2, "
                                         "and none leaves %2. Here are a few of them.",
                                         runs, value));
    explanation.table(std::move(rows));
    explanation.say(
        Message("The least number that is missing from these, their mex, is %1. That is the value.", value));
    return explanation;
}

Explanation explainRun(const Line& line, std::uint32_t disc, std::uint32_t length) {
    const std::uint32_t first = disc - length + 1;
    const Nimber value = line.strip.run(disc, length);
    Explanation explanation = {.title = line.across
                                            ? Message("Columns %1 to %2 are worth %3", first, disc, value)
                                            : Message("Rows %1 to %2 are worth %3", first, disc, value),
                               .marks = {{"strips"}, line.run(disc, length)},
                               .askable = true};
    explanation.marks.back().numbers.push_back(value);
    explanation.say(Message("Several together are worth the XOR (⊕) of their values."));
    std::vector<Nimber> values;
    EntryRow entries;
    for (std::uint32_t each = first; each <= disc; ++each) {
        values.push_back(line.strip.value(each));
        if (length <= kMostExplainedRows) entries.push_back(line.entry(each, 1));
    }
    addXor(explanation, values, entries);
    return explanation;
}

}  // namespace fliphop::flipping
