#include "solver/check/causes.h"

#include <algorithm>

namespace fliphop {
namespace {

template <std::size_t Bits>
bool isCut(const Integer& found, const Integer& expected) {
    return bitLength(found) <= Bits && bitLength(expected) >= Bits &&
           mpz_congruent_2exp_p(found.get_mpz_t(), expected.get_mpz_t(), Bits) != 0;
}

/// A sum of doubles drifts by more than one rounding, and some languages print only 17 of its digits.
bool isRounded(const Integer& found, const Integer& expected) {
    constexpr std::size_t kMantissa = 53;
    constexpr int kSoundBits = 42;
    if (bitLength(expected) <= kMantissa || abs(found - expected) > expected >> kSoundBits) return false;
    return bitLength(found) - mpz_scan1(found.get_mpz_t(), 0) <= kMantissa ||
           found.get_str().find_last_not_of('0') < 17;
}

bool admits(const Checker& checker, const Integer& key) {
    try {
        checker.admit(key);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

ValuesAt admitted(const Checker& checker) {
    return [checker](const NumberColumn& keys, const RunContext& context) {
        checker.admit(keys.at(0));
        checker.admit(keys.at(keys.size() - 1));
        return checker.values(keys, context);
    };
}

/// A sequence has no value before its first, so whatever the user has there stands for it.
ValuesAt shifted(const Checker& checker, int step, const Integer& before) {
    return [checker, step, &before](const NumberColumn& keys, const RunContext& context) {
        NumberColumn moved({}, keys.base() + step);
        const bool first = step < 0 && keys.at(0) <= 1 && !admits(checker, keys.at(0) + step);
        for (std::size_t row = first ? 1 : 0; row < keys.size(); ++row) moved.push(keys.offset(row));
        if (!first) return admitted(checker)(moved, context);
        NumberColumn values({toUnsigned(before)});
        if (moved.size() != 0) values.append(admitted(checker)(moved, context));
        return values;
    };
}

bool gives(const Slip& slip, const Rows& rows, const RunContext& context) {
    try {
        return rows.compare(
            slip.values, [](std::size_t, bool same, const NumberColumn&, std::size_t) { return same; },
            context);
    } catch (const InputError&) {
        return false;
    }
}

}  // namespace

Causes::Causes(const Game& game, const Request& subject, const Checker& checker)
    : m_losses{{Message("the values are cut to 32 bits, so a variable is too small"), isCut<32>},
               {Message("the values are cut to 64 bits, so a variable is too small"), isCut<64>},
               {Message("the values are rounded through a double, which holds only 53 bits"), isRounded}} {
    m_slips.push_back({Message("n is shifted by one: each row has the value for n + 1"),
                       shifted(checker, 1, m_firstValue)});
    m_slips.push_back({Message("n is shifted by one: each row has the value for n - 1"),
                       shifted(checker, -1, m_firstValue)});
    m_slips.insert(m_slips.end(), checker.slips.begin(), checker.slips.end());
    for (const Query& query : game.queries) {
        if (!query.checker || query.kind != Query::Kind::Chart || query.name == subject.query) continue;
        const auto values = [&query](const NumberColumn& keys, const RunContext& context) {
            // Another query may be far more work than the one that was asked for.
            constexpr std::uint64_t kLargest = 10'000;
            if (keys.at(keys.size() - 1) > kLargest) throw InputError(Message());
            return admitted(query.checker(query.withDefaults({})))(keys, context);
        };
        m_slips.push_back(
            {Message("these are the values of another query; check them with --as %1", query.name), values});
    }
}

void Causes::weighWrong(const Integer& found, const Integer& expected) {
    ++m_wrong;
    std::erase_if(m_losses, [&](const Loss& loss) { return !loss.explains(found, expected); });
}

void Causes::weighBatch(const Rows& rows, bool last, const RunContext& context) {
    if (m_wrong == 0 || m_slips.empty() || (last && !m_losses.empty())) return;
    // Most slips fail on the first few rows, which cost least.
    constexpr std::size_t kFew = 8;
    const auto all = rows.all();
    const auto firstWrong = std::ranges::find_if(all, [](const Rows::Row& row) { return row.wrong != 0; });
    m_firstValue = rows.valueOf(all.front());
    Rows first;
    Rows wrong;
    for (auto row = all.begin(); row != all.end() && first.all().size() < kFew && row <= firstWrong; ++row)
        first.add(rows, *row);
    for (auto row = firstWrong; row != all.end() && row - firstWrong < std::ptrdiff_t{kFew}; ++row)
        wrong.add(rows, *row);
    for (auto row = all.begin(); row != all.end() && m_evidence < 64; ++row)
        if (row->wrong != 0) m_evidence += 1 + bitLength(rows.valueOf(*row));

    bool found = false;
    std::erase_if(m_slips, [&](const Slip& slip) {
        if (found) return true;
        const bool holds =
            gives(slip, first, context) && gives(slip, wrong, context) && gives(slip, rows, context);
        found = holds && last;
        return !holds;
    });
}

Message Causes::likeliest() const {
    constexpr std::uint64_t kEnoughBits = 10;
    if (m_wrong == 0) return {};
    if (!m_losses.empty()) return m_losses.front().cause;
    return !m_slips.empty() && m_evidence >= kEnoughBits ? m_slips.front().cause : Message();
}

Message newWidth(const Integer& right, const Integer& wrong) {
    for (const std::size_t bits : {31, 32, 53, 63, 64})
        if (bitLength(right) <= bits && bitLength(wrong) > bits)
            return Message("this is the first n in the table of more than %1 bits", bits);
    return {};
}

}  // namespace fliphop
