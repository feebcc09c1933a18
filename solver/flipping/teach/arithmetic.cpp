#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>

#include "solver/flipping/teach/topics.h"

namespace fliphop::flipping {
namespace {

Entry productEntry(Nimber a, Nimber b) {
    return Entry::of(nimProduct(a, b), {"product", {a, b}});
}

/// The part of the multiplication table round a ⊗ b.
void addTable(Explanation& explanation, Nimber a, Nimber b) {
    const Nimber side = std::max(a, b) < 4 || std::max(a, b) >= 256 ? 4 : 6;
    const auto first = [&](Nimber factor) { return factor < side ? 0 : factor - (side - 1); };
    std::vector<EntryRow> rows = {{Entry::heading(Message::plain("⊗"))}};
    for (Nimber step = 0; step < side; ++step) {
        const Nimber row = first(a) + step;
        rows.front().push_back(Entry::of(first(b) + step, {}, Entry::Tone::Heading));
        rows.push_back({Entry::of(row, {}, Entry::Tone::Heading)});
        for (Nimber across = 0; across < side; ++across) {
            const Nimber column = first(b) + across;
            rows.back().push_back(row == a && column == b ? Entry::strong(nimProduct(a, b))
                                                          : productEntry(row, column));
        }
    }
    explanation.table(std::move(rows));
}

/// Precondition: `split` has more than one bit.
void addSplit(Explanation& explanation, Nimber split, Nimber other) {
    std::vector<Nimber> powers;
    for (Nimber rest = split; rest != 0; rest -= powers.back()) powers.push_back(std::bit_floor(rest));
    explanation.say(Message("Split %1 into powers of two, %2. Multiply each by %3, and XOR the products.",
                            split, fmt::to_string(fmt::join(powers, " ⊕ ")), other));
    std::vector<Nimber> products;
    EntryRow entries;
    for (const Nimber power : powers) {
        products.push_back(nimProduct(power, other));
        entries.push_back({Message::plain(fmt::format("{} ⊗ {} = {}", power, other, products.back())),
                           {"product", {power, other}}});
    }
    addXor(explanation, products, entries);
}

/// The power 2^e is the ordinary product of one base number for each bit of e.
void addPowers(Explanation& explanation, Nimber a, Nimber b) {
    explanation.say(
        Message("Every power of two is a product of different base numbers: 2, 4, 16, 256 and 65536."));
    const unsigned shared = std::countr_zero(a) & std::countr_zero(b);
    if (shared == 0) {
        explanation.say(
            Message("%1 and %2 share none of them, so they multiply as ordinary numbers do.", a, b));
        return;
    }
    const Nimber base = Nimber{1} << std::bit_floor(shared);
    const Nimber square = nimProduct(base, base);
    explanation.say(
        Message("A base number times itself is one and a half times as much: %1 ⊗ %1 = %2.", base, square));
    if (a == base && b == base) return;
    explanation.say(Message("Both %1 and %2 hold the base number %3. That leaves %4 ⊗ %5 to multiply by %6.",
                            a, b, base, a / base, b / base, square));
    const Nimber rest = nimProduct(a / base, b / base);
    explanation.formula({productEntry(a / base, b / base), Entry::sign("⊗"), productEntry(base, base),
                         Entry::sign("="), Entry::strong(nimProduct(a, b), {"product", {rest, square}})});
}

}  // namespace

Nimber addXor(Explanation& explanation, const std::vector<Nimber>& values, const EntryRow& entries) {
    Nimber sum = 0;
    Nimber all = 1;
    for (const Nimber value : values) {
        sum ^= value;
        all |= value;
    }
    const int bits = std::max<int>(2, std::bit_width(all));
    const auto ones = [&](int bit) {
        return std::ranges::count_if(values, [bit](Nimber value) { return (value >> bit & 1) != 0; });
    };
    std::vector<EntryRow> rows;
    if (entries.empty() || values.size() > kMostExplainedRows) {
        explanation.say(
            Message("In binary, XOR keeps each place at which an odd number of the values have a 1."));
        rows.push_back({Entry::heading(Message("Place")), Entry::heading(Message("Ones")),
                        Entry::heading(Message("Kept"))});
        for (int bit = bits - 1; bit >= 0; --bit)
            rows.push_back(
                {Entry::of(std::int64_t{1} << bit), Entry::of(ones(bit)), Entry::of(sum & Nimber{1} << bit)});
        rows.push_back({Entry::heading(Message("XOR")), Entry::sign(""), Entry::strong(sum)});
    } else {
        // Long numbers would not fit with a table column to each digit.
        constexpr int kMostColumns = 6;
        const auto addRow = [&](Entry first, Nimber value, Entry::Tone tone) {
            rows.push_back({std::move(first)});
            if (bits > kMostColumns)
                return rows.back().push_back({Message::plain(fmt::format("{:0{}b}", value, bits)), {}, tone});
            for (int bit = bits - 1; bit >= 0; --bit)
                rows.back().push_back(Entry::of(value >> bit & 1, {}, tone));
        };
        rows.push_back({Entry::heading(Message("Made of"))});
        for (int bit = bits - 1; bit >= 0 && bits <= kMostColumns; --bit)
            rows.back().push_back(Entry::of(1 << bit, {}, Entry::Tone::Heading));
        for (std::size_t index = 0; index < values.size(); ++index)
            addRow(entries[index], values[index], Entry::Tone::Plain);
        addRow({Message("XOR = %1", sum), {}, Entry::Tone::Strong}, sum, Entry::Tone::Strong);
    }
    const bool listed = !entries.empty() && values.size() <= kMostExplainedRows;
    explanation.table(std::move(rows));
    if (listed)
        explanation.say(
            Message("XOR has a 1 under each column with an odd number of ones. Nothing is carried."));
    return sum;
}

Explanation explainXor(const std::vector<Nimber>& values) {
    Explanation explanation = {.title = {}, .askable = true};
    explanation.say(
        Message("Write the numbers in binary: a 1 under each power of two that the number is made of."));
    EntryRow entries;
    for (const Nimber value : values) entries.push_back(Entry::of(value));
    const Nimber sum = addXor(explanation, values, entries);
    explanation.title = Message::plain(fmt::format("{} = {}", fmt::join(values, " ⊕ "), sum));
    return explanation;
}

Explanation explainProduct(Nimber a, Nimber b) {
    Explanation explanation = {.title = Message::plain(fmt::format("{} ⊗ {} = {}", a, b, nimProduct(a, b))),
                               .askable = true};
    explanation.say(Message("The nim product ⊗ has a multiplication table of its own."));
    addTable(explanation, a, b);
    if (std::min(a, b) == 0)
        explanation.say(Message("As with ordinary numbers, anything times 0 is 0."));
    else if (std::min(a, b) == 1)
        explanation.say(Message("As with ordinary numbers, multiplying by 1 changes nothing."));
    else if (!std::has_single_bit(a))
        addSplit(explanation, a, b);
    else if (!std::has_single_bit(b))
        addSplit(explanation, b, a);
    else
        addPowers(explanation, a, b);
    return explanation;
}

}  // namespace fliphop::flipping
