#include <algorithm>

#include "solver/check/comparison.h"

namespace fliphop {
namespace {

class FrameComparison : public Comparison {
public:
    FrameComparison(Checker checker, const CheckOptions& options, const RunContext& context)
        : m_checker(std::move(checker)), m_options(options), m_context(context) {}

    void reportReading(double fraction) override { m_context.advance(fraction); }

    void add(const UserRow& row) override {
        constexpr std::size_t kMostKeptBytes = 1 << 22;
        ++m_findings.checked;
        m_lastLine = row.line;
        m_distances = row.value >= 0;
        m_keptBytes += row.frame.size() + sizeof(std::string);
        if (m_keptBytes < kMostKeptBytes)
            m_kept.push_back(row.frame + ' ' + (m_distances ? row.value.get_str() : ""));
        compare(row);
    }

    Findings finish() override {
        if (m_findings.checked < m_checker.frames) compare({m_lastLine + 1, m_findings.checked, -1});
        m_findings.greatestKey = m_findings.checked - 1;
        // A run too long to keep is too long to be told from another.
        if (m_findings.wrong == 0 || m_kept.size() < m_findings.checked) return std::move(m_findings);
        const auto starts = [](const std::string& theirs, const std::string& kept) {
            return kept.ends_with(' ') ? theirs.starts_with(kept) : theirs == kept;
        };
        for (const Slip& slip : m_checker.slips) {
            m_context.checkpoint();
            if (m_findings.cause.empty() &&
                std::ranges::equal(slip.frames(m_kept.size() + 1), m_kept, starts))
                m_findings.cause = slip.cause;
        }
        return std::move(m_findings);
    }

private:
    void compare(const UserRow& row) {
        WrongRow wrong = {row, -1};
        if (row.key < m_checker.frames) {
            wrong.expectedFrame = m_checker.frame(toUnsigned(row.key));
            if (m_distances)
                wrong.expected = m_checker.values(NumberColumn::counting(row.key, 1), m_context).at(0);
        }
        if (wrong.expectedFrame == row.frame && wrong.expected == row.value) return;
        ++m_findings.wrong;
        if (m_options.eachWrong) m_options.eachWrong(wrong);
        if (m_findings.listed.size() < Findings::kMostListed) m_findings.listed.push_back(wrong);
    }

    Checker m_checker;
    const CheckOptions& m_options;
    const RunContext& m_context;
    Findings m_findings;
    std::uint64_t m_lastLine = 0;
    bool m_distances = false;
    std::vector<std::string> m_kept;
    std::size_t m_keptBytes = 0;
};

}  // namespace

std::unique_ptr<Comparison> compareFrames(Checker checker, const CheckOptions& options,
                                          const RunContext& context) {
    return std::make_unique<FrameComparison>(std::move(checker), options, context);
}

}  // namespace fliphop
