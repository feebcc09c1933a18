#include "solver/check/records.h"

#include <optional>

#include "solver/check/json_records.h"
#include "solver/check/tokens.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

/// Whether a comma ends an item of a printed list, as in "(1, 0), (2, 2)", or of a dict, as in "1: 0, 2: 2".
bool endsItem(std::string_view line, std::size_t comma) {
    std::size_t next = comma + 1;
    while (next < line.size() && line[next] == ' ') ++next;
    if (comma == 0 || next == line.size()) return false;
    const char before = line[comma - 1];
    if ((before == '}' && isDigit(line[next])) ||
        (isDigit(before) && line[next] == '{' && line.starts_with('[')))
        return true;
    if (before == ')' || before == ']' || before == '}') {
        // A named tuple repeats its name: "Row(n=1, value=0), Row(n=2, value=2)".
        std::size_t open = next;
        while (before == ')' && open + 1 < line.size() && (line[open] | 0x20) >= 'a' &&
               (line[open] | 0x20) <= 'z')
            ++open;
        if (line[open] == "([{"[std::string_view(")]}").find(before)] &&
            (open == next || line.starts_with('[')))
            return true;
    }
    if (next == comma + 1) return false;
    const bool quoted = line[next] == '\'' || line[next] == '"';
    const std::size_t first = next += quoted ? 1 : 0;
    while (next < line.size() && isDigit(line[next])) ++next;
    return next > first && line.substr(next + (quoted && next < line.size() ? 1 : 0)).starts_with(": ");
}

/// Every comma that ends an item has a space or a bracket beside it. One look spares a plain row five
/// searches.
bool mayHoldItems(std::string_view line) {
    const auto parts = [](char one, char next) {
        return one == ',' ? next == ' ' || next == '{' : next == ',' && bracketStep(one) < 0;
    };
    return std::ranges::adjacent_find(line, parts) != line.end();
}

bool isBalanced(std::string_view text) {
    int open = 0;
    for (const char c : text) open += bracketStep(c);
    return open == 0;
}

void cutItems(std::uint64_t number, std::string_view line, const RecordSink& sink) {
    // A line of a million values is read a few at a time.
    constexpr std::size_t kLongestList = 4096;
    if (line.size() < 10 || (line.size() <= kLongestList && !mayHoldItems(line)))
        return sink.take({number, line});
    std::size_t start = 0;
    // A comment is not cut, or its end would pass for rows.
    const std::string_view rows = line.substr(0, std::min(line.find('#'), line.find("//")));
    // In a dict by n, every comma outside brackets ends an item, whatever has become of the next key.
    const std::size_t brace = rows.find('{');
    const std::string_view entries = brace == kNowhere ? "" : rows.substr(brace + 1);
    const bool dict = !entries.empty() && (isDigit(entries[0]) || entries.starts_with("np."));
    const auto endsEntry = [&](std::size_t comma) {
        const std::size_t from = std::max(start, brace + 1);
        // The limit keeps a line with a bracket left open from costing more than its length.
        return dict && comma > from && comma - from < kLongestList && rows.substr(comma).starts_with(", ") &&
               isBalanced(rows.substr(from, comma - from));
    };
    for (std::size_t comma = rows.find(','); comma != kNowhere; comma = rows.find(',', comma + 1)) {
        const bool full = sink.valuesAlone && comma - start > kLongestList;
        if (!full && !endsItem(rows, comma) && !endsEntry(comma)) continue;
        sink.take({number, line.substr(start, comma - start)});
        start = comma + 1;
    }
    sink.take({number, line.substr(start)});
}

}  // namespace

void readRecords(const TextSource& text, const RecordSink& sink, const RunContext& context) {
    // Python prints lists that start as JSON does, so this much is tried first.
    constexpr std::size_t kTried = 1 << 14;
    LineCutter lines([&](std::uint64_t number, std::string_view line) { cutItems(number, line, sink); });
    std::optional<JsonRecords> json;
    std::optional<std::string> start = "";
    const auto feed = [&](std::string_view piece) { json ? json->feed(piece) : lines.feed(piece); };
    const auto begin = [&] {
        std::string_view whole = *start;
        if (whole.starts_with("\uFEFF")) whole.remove_prefix(std::string_view("\uFEFF").size());
        if (startsAsJson(whole.substr(0, kTried))) json.emplace(sink);
        feed(whole);
        start.reset();
    };
    text(
        [&](std::string_view piece) {
            if (!start) return feed(piece);
            if (start->append(piece).size() > 2 * kTried) begin();
        },
        context);
    if (start) begin();
    json ? json->finish() : lines.finish();
}

}  // namespace fliphop
