#include "solver/core/text_source.h"

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace fliphop {
namespace {

std::vector<std::string> linesByHand(std::string text) {
    for (std::size_t at = text.size(); at-- > 1;)
        if (text[at - 1] == '\r' && text[at] == '\n') text.erase(--at, 1);
    std::vector<std::string> lines(1);
    for (const char c : text) {
        if (c == '\r' || c == '\n')
            lines.emplace_back();
        else
            lines.back() += c;
    }
    if (lines.back().empty()) lines.pop_back();
    return lines;
}

TEST(LineCutter, FindsTheSameLinesWhereverTheTextIsCut) {
    constexpr std::size_t kLength = 6;
    for (int code = 0; code < 3 * 3 * 3 * 3 * 3 * 3; ++code) {
        std::string text;
        for (int rest = code; text.size() < kLength; rest /= 3) text += "a\r\n"[rest % 3];
        for (std::size_t first = 0; first <= kLength; ++first) {
            for (std::size_t second = first; second <= kLength; ++second) {
                std::vector<std::string> lines;
                LineCutter cutter([&](std::uint64_t number, std::string_view line) {
                    lines.emplace_back(line);
                    EXPECT_EQ(number, lines.size());
                });
                cutter.feed(text.substr(0, first));
                cutter.feed(text.substr(first, second - first));
                cutter.feed(text.substr(second));
                cutter.finish();
                ASSERT_EQ(lines, linesByHand(text)) << testing::PrintToString(text);
            }
        }
    }
}

}  // namespace
}  // namespace fliphop
