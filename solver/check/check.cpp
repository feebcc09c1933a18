#include "solver/check/check.h"

#include <fmt/core.h>

#include <algorithm>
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

    /// The part of the progress bar that reading may fill. The rest is for the last batch, which in a short
    /// table is all the work.
    double readingShare() const {
        return static_cast<double>(m_findings.checked) / (m_findings.checked + kBatchRows);
    }

    void add(const UserRow& row) {
        try {
            m_checker.admit(row.key);
        } catch (const InputError& error) {
            refuseLine(row.line, error.what());
        }
        if (m_used == kBatchRows || m_limbs > kBatchLimbs) compareBatch(m_context.quiet(m_context.threads()));
        // Assigning to the rows of the last batch reuses their memory.
        if (m_used == m_rows.size()) m_rows.emplace_back();
        m_rows[m_used++] = row;
        m_limbs += mpz_size(row.key.get_mpz_t()) + mpz_size(row.value.get_mpz_t());
    }

    Findings finish() {
        compareBatch(m_context.phase(readingShare(), 1));
        return std::move(m_findings);
    }

private:
    struct Entry {
        std::uint64_t word;
        const UserRow* row;
    };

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

    void compareBatch(const RunContext& context) {
        const std::vector<Entry> rows = sortedBatch();
        std::size_t distinct = 0;
        m_keys.resize(rows.size());
        for (const Entry& entry : rows) {
            const UserRow& row = *entry.row;
            step();
            if (distinct == 0 || m_keys[distinct - 1] != row.key) m_keys[distinct++] = row.key;
        }
        m_keys.resize(distinct);
        record(rows, m_checker.values(m_keys, context));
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
};

}  // namespace

Findings checkTable(const TextSource& text, const Checker& checker, const RunContext& context) {
    Comparison comparison(checker, context);
    const RunContext reading(context.threads(), context.stopToken(),
                             [&](double fraction) { context.advance(fraction * comparison.readingShare()); });
    readUserTable(
        text, [&](const UserRow& row) { comparison.add(row); }, reading);
    return comparison.finish();
}

std::string summaryOf(const Findings& findings) {
    return fmt::format("{} rows checked, {} wrong", findings.checked, findings.wrong);
}

std::string describe(const WrongRow& wrong, std::size_t longest) {
    const auto digits = [&](const Integer& number) { return shortened(number.get_str(), longest); };
    return fmt::format("line {}: n = {}: found {}, expected {}", wrong.row.line, digits(wrong.row.key),
                       digits(wrong.row.value), digits(wrong.expected));
}

}  // namespace fliphop
