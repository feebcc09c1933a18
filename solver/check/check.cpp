#include "solver/check/check.h"

#include <algorithm>
#include <map>
#include <optional>
#include <span>

namespace fliphop {
namespace {

/// A game answers many rows in one pass, so batches are as large as is kind to memory.
constexpr std::size_t kBatchRows = 1 << 20;
constexpr std::size_t kBatchLimbs = 8 * kBatchRows;
constexpr std::size_t kStepsPerCheckpoint = 1 << 14;

bool precedes(const UserRow& left, const UserRow& right) {
    const int order = cmp(left.key, right.key);
    return order != 0 ? order < 0 : left.line < right.line;
}

class Comparison {
public:
    Comparison(const Checker& checker, const RunContext& context) : m_checker(checker), m_context(context) {}

    void reportReading(double fraction) {
        m_read = fraction;
        m_context.advance(progressAfter(m_findings.checked));
    }

    void add(const UserRow& row) {
        try {
            admit(row.key);
        } catch (const InputError& error) {
            refuseLine(row.line, error.message());
        }
        if (m_used == kBatchRows || m_limbs > kBatchLimbs)
            compareBatch(progressAfter(m_findings.checked + m_used));
        // Assigning to the rows of the last batch reuses their memory.
        if (m_used == m_rows.size()) m_rows.emplace_back();
        m_rows[m_used++] = row;
        m_limbs += mpz_size(row.key.get_mpz_t()) + mpz_size(row.value.get_mpz_t());
    }

    Findings finish() {
        compareBatch(1);
        return std::move(m_findings);
    }

private:
    struct Entry {
        std::uint64_t word;
        const UserRow* row;
    };

    /// Part of the bar is kept for the last batch, which in a short table is all the work.
    double progressAfter(std::uint64_t rows) const { return m_read * rows / (rows + kBatchRows); }

    void admit(const Integer& key) {
        const std::uint64_t work = m_checker.admit(key);
        if (work != 0 && m_costly.try_emplace(key).second) m_work += work;
        if (m_work > m_checker.mostWork)
            throw InputError(Message("the table is too long to check: the limit is %1", m_checker.workLimit));
    }

    /// The values at m_keys. A costly row is solved once, however many batches hold it.
    std::vector<Integer> solveKeys(const RunContext& context) {
        if (m_costly.empty()) return m_checker.values(m_keys, context);
        std::vector<Integer> unsolved;
        for (const Integer& key : m_keys) {
            step();
            if (const auto costly = m_costly.find(key); costly == m_costly.end() || !costly->second)
                unsolved.push_back(key);
        }
        std::vector<Integer> solved = m_checker.values(unsolved, context);
        std::vector<Integer> values;
        auto next = solved.begin();
        for (const Integer& key : m_keys) {
            step();
            const auto costly = m_costly.find(key);
            values.push_back(costly != m_costly.end() && costly->second ? *costly->second
                                                                        : std::move(*next++));
            if (costly != m_costly.end()) costly->second = values.back();
        }
        return values;
    }

    void step() {
        if (++m_steps % kStepsPerCheckpoint == 0) m_context.checkpoint();
    }

    /// The batch in order. Sorting by a word that stands in for n seldom touches the rows themselves.
    std::vector<Entry> sortedBatch() {
        std::vector<Entry> entries;
        entries.reserve(m_used);
        for (const UserRow& row : std::span(m_rows.data(), m_used))
            entries.push_back({row.key.fits_ulong_p() ? row.key.get_ui() : UINT64_MAX, &row});
        const auto inOrder = [this](const Entry& left, const Entry& right) {
            step();
            return left.word != right.word ? left.word < right.word : precedes(*left.row, *right.row);
        };
        if (!std::ranges::is_sorted(entries, inOrder)) std::ranges::sort(entries, inOrder);
        return entries;
    }

    void compareBatch(double progressThen) {
        const std::vector<Entry> rows = sortedBatch();
        std::size_t distinct = 0;
        m_keys.resize(rows.size());
        for (const Entry& entry : rows) {
            const UserRow& row = *entry.row;
            step();
            if (distinct == 0 || m_keys[distinct - 1] != row.key) m_keys[distinct++] = row.key;
        }
        m_keys.resize(distinct);
        record(rows, solveKeys(m_context.phase(progressAfter(m_findings.checked), progressThen)));
        if (m_limbs > kBatchLimbs / 2) m_rows.clear();
        m_used = m_limbs = 0;
    }

    void record(const std::vector<Entry>& rows, const std::vector<Integer>& values) {
        std::vector<WrongRow>& listed = m_findings.listed;
        const std::size_t earlier = listed.size();
        std::size_t at = 0;
        for (const Entry& entry : rows) {
            const UserRow& row = *entry.row;
            step();
            if (m_keys[at] != row.key) ++at;
            if (row.value == values[at]) continue;
            ++m_findings.wrong;
            if (listed.size() < earlier + Findings::kMostListed) listed.push_back({row, values[at]});
        }
        std::ranges::inplace_merge(listed, listed.begin() + earlier, precedes, &WrongRow::row);
        listed.resize(std::min(listed.size(), Findings::kMostListed));

        if (m_findings.checked == 0 || m_keys.front() < m_findings.leastKey)
            m_findings.leastKey = m_keys.front();
        m_findings.greatestKey = std::max(m_findings.greatestKey, m_keys.back());
        m_findings.checked += rows.size();
    }

    const Checker& m_checker;
    const RunContext& m_context;
    Findings m_findings;
    std::vector<UserRow> m_rows;
    std::vector<Integer> m_keys;
    std::size_t m_used = 0;
    std::size_t m_limbs = 0;
    std::size_t m_steps = 0;
    double m_read = 0;
    /// The keys that count against the game's limit, which also bounds their number.
    std::map<Integer, std::optional<Integer>> m_costly;
    std::uint64_t m_work = 0;
};

}  // namespace

Findings checkTable(const TextSource& text, const Checker& checker, const RunContext& context) {
    Comparison comparison(checker, context);
    const RunContext reading(context.threads(), context.stopToken(),
                             [&](double fraction) { comparison.reportReading(fraction); });
    readUserTable(
        text, [&](const UserRow& row) { comparison.add(row); }, reading);
    return comparison.finish();
}

Message summaryOf(const Findings& findings) {
    return Message::counted("%1 row checked, %2 wrong", "%1 rows checked, %2 wrong", findings.checked,
                            findings.wrong);
}

Message describe(const WrongRow& wrong, std::size_t longest) {
    const auto digits = [&](const Integer& number) { return shortened(number.get_str(), longest); };
    return Message("line %1: n = %2: found %3, expected %4", wrong.row.line, digits(wrong.row.key),
                   digits(wrong.row.value), digits(wrong.expected));
}

}  // namespace fliphop
