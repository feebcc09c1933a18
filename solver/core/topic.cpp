#include "solver/core/topic.h"

#include <algorithm>
#include <charconv>

#include "solver/core/errors.h"
#include "solver/core/text.h"

namespace fliphop {

Topic Topic::parse(std::string_view text) {
    constexpr std::size_t kMostNumbers = 16;
    const std::vector<std::string_view> parts = words(text);
    if (parts.empty() || parts.size() > kMostNumbers + 1)
        throw InputError(
            Message("a topic is a word and up to %1 numbers, such as \"column 4\"", kMostNumbers));
    Topic topic = {lowerCase(parts.front()), std::vector<std::int64_t>(parts.size() - 1)};
    for (std::size_t index = 1; index < parts.size(); ++index) {
        const char* const end = parts[index].data() + parts[index].size();
        const auto read = std::from_chars(parts[index].data(), end, topic.numbers[index - 1]);
        if (read.ec != std::errc() || read.ptr != end)
            throw InputError(
                Message("%1 is not a whole number that a topic can hold", inQuotes(parts[index])));
    }
    return topic;
}

std::string Topic::text() const {
    std::string all = kind;
    for (const std::int64_t each : numbers) all.append(" ").append(std::to_string(each));
    return all;
}

std::int64_t Topic::number(std::size_t index, std::int64_t least, std::int64_t most) const {
    if (index >= numbers.size()) throw InputError(Message("%1 lacks a number", inQuotes(text())));
    if (numbers[index] < least || numbers[index] > most)
        throw InputError(
            Message("in %1, %2 is not from %3 to %4", inQuotes(text()), numbers[index], least, most));
    return numbers[index];
}

void Topic::allowNumbers(std::size_t most) const {
    if (numbers.size() > most) throw InputError(Message("%1 has too many numbers", inQuotes(text())));
}

const Mark* findMark(const Marks& marks, std::string_view kind) {
    const auto found =
        std::find_if(marks.rbegin(), marks.rend(), [kind](const Mark& mark) { return mark.kind == kind; });
    return found == marks.rend() ? nullptr : &*found;
}

Marks joined(Marks marks, const Marks& more) {
    marks.insert(marks.end(), more.begin(), more.end());
    return marks;
}

}  // namespace fliphop
