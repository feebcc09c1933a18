#include "solver/core/query.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "solver/core/integer_parser.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

/// Bounds a table by the digits in its first column, so that long numbers mean fewer rows.
constexpr std::uint64_t kMostStreamedDigits = 100'000'000'000;

Integer rowsBetween(const Integer& from, const Integer& to) {
    if (to < from) throw InputError(Message("the range ends before it starts"), "to");
    return to - from + 1;
}

}  // namespace

Choices plainChoices(const std::vector<std::string>& values) {
    Choices choices;
    for (const std::string& value : values) choices.emplace_back(value, Message::plain(value));
    return choices;
}

std::size_t readChoice(const Arguments& arguments, const Parameter& option) {
    const std::string& typed = arguments.text(option.name);
    std::vector<std::string_view> names;
    for (const auto& choice : option.choices) {
        if (choice.first.empty()) continue;
        if (choice.first == lowerCase(trimmed(typed))) return &choice - option.choices.data();
        names.push_back(choice.first);
    }
    throw InputError(
        Message("%1 is not among the choices: %2", inQuotes(typed), fmt::to_string(fmt::join(names, ", "))),
        option.name);
}

Arguments Query::withDefaults(Arguments arguments) const {
    for (const Parameter& parameter : parameters)
        if (parameter.kind == Parameter::Kind::Option && !parameter.initial.empty() &&
            !arguments.has(parameter.name))
            arguments.set(parameter.name, parameter.initial);
    return arguments;
}

std::vector<Parameter> Query::accepted() const {
    std::vector<Parameter> all = parameters;
    all.insert(all.end(), shared.begin(), shared.end());
    return all;
}

Arguments Query::own(const Arguments& arguments) const {
    Arguments kept = arguments;
    for (const Parameter& parameter : shared) kept.erase(parameter.name);
    return kept;
}

Arguments Query::initialArguments() const {
    Arguments arguments;
    for (const Parameter& parameter : parameters)
        if (!parameter.initial.empty()) arguments.set(parameter.name, parameter.initial);
    return arguments;
}

std::vector<std::string> Query::words(const Arguments& arguments) const {
    std::vector<std::string> all = {name};
    for (const Parameter& parameter : accepted()) {
        if (!arguments.has(parameter.name)) continue;
        const std::string& text = arguments.text(parameter.name);
        if (parameter.kind == Parameter::Kind::Positional)
            all.push_back(text);
        else if (parameter.isFlag())
            all.push_back(parameter.option());
        else if (parameter.repeats)
            for (const std::string_view line : split(text, '\n'))
                all.insert(all.end(), {parameter.option(), std::string(line)});
        else if (parameter.initial.empty() || text != parameter.initial)
            all.insert(all.end(), {parameter.option(), text});
    }
    return all;
}

std::string Query::spell(const Arguments& arguments) const {
    return fmt::to_string(fmt::join(words(arguments), " "));
}

Arguments Query::read(std::span<const std::string_view> typed) const {
    Arguments arguments;
    auto positional = parameters.begin();
    std::string option;
    for (const std::string_view word : typed) {
        if (word.starts_with("--")) {
            arguments.set(option = word.substr(2), {});
        } else if (!option.empty()) {
            arguments.set(option, arguments.text(option) + std::string(word));
        } else if (positional != parameters.end() && positional->kind == Parameter::Kind::Positional) {
            arguments.set((positional++)->name, std::string(word));
        } else if (kind != Kind::Chart) {
            // A range with spaces in its numbers would have more words, and no check needs it.
            throw InputError(Message("%1 is one word too many for %2", inQuotes(word), name));
        }
    }
    return arguments;
}

Message rangeText(const std::string& name, const Range& range) {
    if (range.count == 1)
        return Message::plain("%1 = %2", {Message::plain(name), shortened(range.from.get_str())});
    return Message("%1 runs from %2 to %3", name, shortened(range.from.get_str()),
                   shortened(Integer(range.from + range.count - 1).get_str()));
}

std::vector<Parameter> rangeParameters(const Message& fromHelp, const std::string& from,
                                       const Message& toHelp, const std::string& to) {
    return {{"from", Parameter::Kind::Positional, Message("From"), fromHelp, from},
            {"to", Parameter::Kind::Positional, Message("To"), toHelp, to}};
}

Range readRange(const Arguments& arguments, std::uint64_t least, std::uint64_t most) {
    const Integer from = arguments.number("from", least, most);
    return {from, toUnsigned(rowsBetween(from, arguments.number("to", least, most)))};
}

Range readLongRange(const Arguments& arguments) {
    const auto anyLength = [](std::string_view text) { return parseInteger(text); };
    const Integer from = arguments.read("from", anyLength);
    const Integer to = arguments.read("to", anyLength);
    const Integer rows = rowsBetween(from, to);
    const std::uint64_t allowed =
        std::min(kMostStreamedRows, kMostStreamedDigits / mpz_sizeinbase(to.get_mpz_t(), 10));
    if (rows > allowed)
        throw InputError(
            allowed == kMostStreamedRows
                ? Message("the range is too long: the limit is %1 rows", roundNumber(allowed - 1))
                : Message::counted("the range is too long: with numbers this long the limit is %1 row",
                                   "the range is too long: with numbers this long the limit is %1 rows",
                                   allowed),
            "to");
    return {from, toUnsigned(rows)};
}

std::string longRangeLimits() {
    return fmt::format("{} rows; FROM and TO may have {} digits, while rows × digits is at most {}",
                       roundNumber(kMostStreamedRows - 1), roundNumber(kMostDigits),
                       roundNumber(kMostStreamedDigits));
}

}  // namespace fliphop
