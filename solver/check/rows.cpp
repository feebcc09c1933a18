#include "solver/check/rows.h"

#include <algorithm>

namespace fliphop {

void Rows::clear() {
    m_rows.clear();
    m_long.clear();
    m_longBytes = 0;
}

std::uint64_t Rows::keep(const Integer& number) {
    constexpr std::size_t kOverhead = 64;
    m_long.push_back(number);
    m_longBytes += kOverhead + mpz_size(number.get_mpz_t()) * sizeof(mp_limb_t);
    return m_long.size() - 1;
}

void Rows::add(const UserRow& row) {
    const std::uint64_t key = toUnsigned(row.key);
    const bool longValue = mpz_size(row.value.get_mpz_t()) > 1;
    m_rows.push_back({mpz_size(row.key.get_mpz_t()) <= 1 && key < kLong ? key : kLong + keep(row.key),
                      longValue ? keep(row.value) : toUnsigned(row.value), row.line, sgn(row.value) < 0,
                      longValue, false});
}

void Rows::add(const Rows& others, const Row& row) {
    Row& added = m_rows.emplace_back(row);
    if (row.key >= kLong) added.key = kLong + keep(others.keyOf(row));
    if (row.longValue) added.value = keep(others.valueOf(row));
}

Integer Rows::valueOf(const Row& row) const {
    if (row.longValue) return m_long[row.value];
    return row.negative ? -Integer(row.value) : Integer(row.value);
}

bool Rows::sameKey(const Row& one, const Row& other) const {
    return one.key == other.key ||
           (one.key >= kLong && other.key >= kLong && m_long[one.key - kLong] == m_long[other.key - kLong]);
}

void Rows::sort(const RunContext& context) {
    constexpr std::size_t kStepsPerCheckpoint = 1 << 16;
    std::size_t steps = 0;
    const auto precedes = [&](const Row& one, const Row& other) {
        if (++steps % kStepsPerCheckpoint == 0) context.checkpoint();
        if (sameKey(one, other)) return one.line < other.line;
        return one.key >= kLong && other.key >= kLong ? m_long[one.key - kLong] < m_long[other.key - kLong]
                                                      : one.key < other.key;
    };
    if (!std::ranges::is_sorted(m_rows, precedes)) std::ranges::sort(m_rows, precedes);
}

std::span<const Rows::Row> Rows::between(const Integer& from, const Integer& to) const {
    const auto firstFrom = [this](const Integer& key) {
        return std::ranges::lower_bound(m_rows, key, std::less<>(),
                                        [this](const Row& row) { return keyOf(row); });
    };
    return {firstFrom(from), firstFrom(to)};
}

/// The distinct keys from one row on, as far as one column holds them. `end` becomes the row after those.
NumberColumn Rows::nearKeys(std::size_t first, std::size_t& end) const {
    const bool small = m_rows[first].key < kLong;
    const Integer base = keyOf(m_rows[first]);
    // Keys that count up take no memory.
    std::vector<std::uint64_t> offsets;
    std::size_t count = 0;
    Integer offset;
    for (end = first; end < m_rows.size() && (m_rows[end].key < kLong) == small; ++end) {
        if (end != first && sameKey(m_rows[end], m_rows[end - 1])) continue;
        if (!small) offset = m_long[m_rows[end].key - kLong] - base;
        if (!small && offset >= kLong) break;
        const std::uint64_t near = small ? m_rows[end].key - m_rows[first].key : toUnsigned(offset);
        if (near != count || !offsets.empty()) {
            while (offsets.size() < count) offsets.push_back(offsets.size());
            offsets.push_back(near);
        }
        ++count;
    }
    return offsets.empty() ? NumberColumn::counting(base, count) : NumberColumn(std::move(offsets), base);
}

bool Rows::compare(const ValuesAt& values, const Take& take, const RunContext& context) const {
    for (std::size_t first = 0, end = 0; first < m_rows.size(); first = end) {
        const NumberColumn keys = nearKeys(first, end);
        const double all = m_rows.size();
        const NumberColumn found = values(keys, context.phase(first / all, end / all));
        const bool wide = bitLength(found.base()) < 127;
        const Wide base = toWide(found.base());
        for (std::size_t index = first, at = 0; index < end; ++index) {
            const Row& row = m_rows[index];
            if (index != first && !sameKey(row, m_rows[index - 1])) ++at;
            const bool same = !row.negative && (row.longValue ? m_long[row.value] == found.at(at)
                                                              : wide && row.value == base + found.offset(at));
            if (!take(index, same, found, at)) return false;
        }
    }
    return true;
}

}  // namespace fliphop
