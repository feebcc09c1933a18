#include <algorithm>
#include <optional>
#include <unordered_map>

#include "solver/check/causes.h"
#include "solver/check/comparison.h"

namespace fliphop {
namespace {

/// A game answers many rows in one pass, so batches are as large as is kind to memory.
constexpr std::size_t kBatchRows = 1 << 20;
constexpr std::size_t kBatchLongBytes = 16 << 20;

bool precedes(const WrongRow& left, const WrongRow& right) {
    const int order = cmp(left.row.key, right.row.key);
    return order != 0 ? order < 0 : left.row.line < right.row.line;
}

class ValueComparison : public Comparison {
public:
    ValueComparison(const Game& game, const Request& subject, Checker checker, const CheckOptions& options,
                    const RunContext& context)
        : m_checker(std::move(checker)),
          m_options(options),
          m_context(context),
          m_causes(game, subject, m_checker) {
        m_batch.reserve(kBatchRows);
    }

    void reportReading(double fraction) override {
        m_read = fraction;
        m_context.advance(progressAfter(m_findings.checked));
    }

    void add(const UserRow& row) override {
        try {
            admit(row.key);
        } catch (const InputError& error) {
            refuseLine(row.line, row.key == 0 ? Message("%1; if your n counts from 0, it is shifted by one",
                                                        error.message())
                                              : error.message());
        }
        if (m_batch.all().size() == kBatchRows || m_batch.longBytes() > kBatchLongBytes)
            compareBatch(progressAfter(m_findings.checked + m_batch.all().size()), false);
        m_batch.add(row);
    }

    Findings finish() override {
        compareBatch(1, true);
        m_findings.rows.sort(m_context);
        m_findings.cause = m_causes.likeliest();
        if (m_findings.wrong != 0) m_findings.special = special(m_findings.listed.front().row.key);
        return std::move(m_findings);
    }

private:
    /// Part of the bar is kept for the last batch, which in a short table is all the work.
    double progressAfter(std::uint64_t rows) const { return m_read * rows / (rows + kBatchRows); }

    void admit(const Integer& key) {
        const std::uint64_t work = m_checker.admit(key);
        if (work == 0) return;
        if (m_costly.try_emplace(toUnsigned(key)).second) m_work += work;
        if (m_work > m_checker.mostWork)
            throw InputError(Message("the table is too long to check: the limit is %1", m_checker.workLimit));
    }

    /// A costly row is solved once, however many batches hold it.
    NumberColumn solve(const NumberColumn& keys, const RunContext& context) {
        if (m_costly.empty()) return m_checker.values(keys, context);
        const auto known = [&, base = toUnsigned(keys.base())](std::size_t row) {
            const auto found = m_costly.find(base + keys.offset(row));
            return found != m_costly.end() ? &found->second : nullptr;
        };
        NumberColumn unsolved({}, keys.base());
        for (std::size_t row = 0; row < keys.size(); ++row)
            if (const auto* value = known(row); value == nullptr || !*value) unsolved.push(keys.offset(row));
        const NumberColumn solved =
            unsolved.size() == 0 ? NumberColumn() : m_checker.values(unsolved, context);
        NumberColumn values;
        for (std::size_t row = 0, next = 0; row < keys.size(); ++row) {
            std::optional<Wide>* value = known(row);
            values.push(value != nullptr && *value ? **value : toWide(solved.base()) + solved.offset(next++));
            if (value != nullptr) *value = values.offset(row);
        }
        return values;
    }

    void compareBatch(double progressThen, bool last) {
        const RunContext context = m_context.phase(progressAfter(m_findings.checked), progressThen);
        m_batch.sort(context);
        const std::span<Rows::Row> rows = m_batch.all();
        std::vector<WrongRow>& listed = m_findings.listed;
        const std::size_t earlier = listed.size();
        const auto take = [&](std::size_t index, bool same, const NumberColumn& values, std::size_t at) {
            if (same) return true;
            rows[index].wrong = true;
            ++m_findings.wrong;
            const bool wanted = listed.size() < earlier + Findings::kMostListed;
            if (!wanted && !m_options.eachWrong && !m_causes.weighsWrongRows()) return true;
            const WrongRow wrong = {m_batch.userRow(rows[index]), values.at(at)};
            if (listed.size() == earlier && (earlier == 0 || precedes(wrong, listed.front())))
                m_lastRight = index != 0 ? std::optional(m_batch.keyOf(rows[index - 1])) : std::nullopt;
            m_causes.weighWrong(wrong.row.value, wrong.expected);
            if (m_options.eachWrong) m_options.eachWrong(wrong);
            if (wanted) listed.push_back(wrong);
            return true;
        };
        m_batch.compare(
            [this](const NumberColumn& keys, const RunContext& phase) { return solve(keys, phase); }, take,
            context);
        std::ranges::inplace_merge(listed, listed.begin() + earlier, precedes);
        listed.resize(std::min(listed.size(), Findings::kMostListed));
        m_causes.weighBatch(m_batch, last, m_context.quiet(m_context.threads()));

        const Integer least = m_batch.keyOf(rows.front());
        if (m_findings.checked == 0 || least < m_findings.leastKey) m_findings.leastKey = least;
        m_findings.greatestKey = std::max(m_findings.greatestKey, m_batch.keyOf(rows.back()));
        m_findings.checked += rows.size();
        if (m_options.keepRows)
            for (const Rows::Row& row : rows) m_findings.rows.add(m_batch, row);
        m_batch.clear();
    }

    Message special(const Integer& wrong) const {
        if (wrong == 0) return {};
        const Integer right = m_lastRight.value_or(wrong - 1);
        const Message width = newWidth(right, wrong);
        return !width.empty() || !m_checker.special
                   ? width
                   : m_checker.special(right, wrong, m_context.quiet(m_context.threads()));
    }

    Checker m_checker;
    const CheckOptions& m_options;
    const RunContext& m_context;
    Causes m_causes;
    Findings m_findings;
    std::optional<Integer> m_lastRight;  ///< The n before the first wrong one.
    Rows m_batch;
    double m_read = 0;
    /// The keys that count against the game's limit, which also bounds their number.
    std::unordered_map<std::uint64_t, std::optional<Wide>> m_costly;
    std::uint64_t m_work = 0;
};

}  // namespace

std::unique_ptr<Comparison> compareValues(const Game& game, const Request& subject, Checker checker,
                                          const CheckOptions& options, const RunContext& context) {
    return std::make_unique<ValueComparison>(game, subject, std::move(checker), options, context);
}

}  // namespace fliphop
