#pragma once

#include <gtest/gtest.h>

#include <set>

#include "solver/core/text.h"
#include "solver/teach/teacher.h"

namespace fliphop {

/// The number that a topic stands for, from a reference; empty for a topic that is no number.
using Truth = std::function<std::optional<std::int64_t>(const Topic&)>;

/// Follows every link from these topics, as far as `most` explanations. Each number that leads to an
/// explanation must be the true one, and so must the answer to each topic that can be asked. Returns how
/// many numbers it checked.
inline int crawl(const Teacher& teacher, std::vector<Topic> topics, const Truth& truth,
                 std::size_t most = 300) {
    const RunContext context(1);
    std::set<std::string> seen;
    int checked = 0;
    for (std::size_t next = 0; next < topics.size() && seen.size() < most; ++next) {
        const Topic topic = topics[next];
        if (!seen.insert(topic.text()).second) continue;
        SCOPED_TRACE(topic.text());
        const Explanation explanation = teacher.explain(topic, context);
        if (explanation.askable) {
            const std::string right = std::to_string(truth(topic).value());
            EXPECT_TRUE(explanation.title.english().ends_with(' ' + right)) << explanation.title.english();
            EXPECT_EQ(teacher.judge(topic, right, context).outcome, Verdict::Outcome::Right);
            ++checked;
        }
        for (const Explanation::Block& block : explanation.blocks) {
            if (!block.link.empty()) topics.push_back(block.link);
            for (const EntryRow& row : block.rows)
                for (const Entry& entry : row) {
                    if (entry.why.empty()) continue;
                    topics.push_back(entry.why);
                    const std::string text = entry.text.english();
                    const std::string last(words(text).back());
                    if (!std::ranges::all_of(last, isDigit)) continue;
                    EXPECT_EQ(last, std::to_string(truth(entry.why).value())) << entry.why.text();
                    ++checked;
                }
        }
    }
    return checked;
}

}  // namespace fliphop
