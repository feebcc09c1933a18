#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace fliphop {

/// Something in a position that can be explained or asked for, such as "column 4". Each game has its own
/// kinds, which docs/study-format.md lists.
struct Topic {
    std::string kind;
    std::vector<std::int64_t> numbers = {};

    /// Throws InputError unless the text is a word and then whole numbers.
    static Topic parse(std::string_view text);
    std::string text() const;
    bool empty() const { return kind.empty(); }

    /// These two throw InputError that names the topic.
    std::int64_t number(std::size_t index, std::int64_t least, std::int64_t most) const;
    void allowNumbers(std::size_t most) const;

    bool operator==(const Topic&) const = default;
};

/// What a lesson draws on a game's picture, such as "frame 4 3 1 3". Only a game's teacher makes them.
using Mark = Topic;
using Marks = std::vector<Mark>;

/// The last mark of a kind, or null.
const Mark* findMark(const Marks& marks, std::string_view kind);
Marks joined(Marks marks, const Marks& more);

}  // namespace fliphop
