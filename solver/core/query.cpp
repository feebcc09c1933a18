#include "solver/core/query.h"

#include <fmt/core.h>

#include <algorithm>

#include "solver/core/integer_parser.h"

namespace fliphop {
namespace {

/// Bounds a table by the digits in its first column, so that long numbers mean fewer rows.
constexpr std::uint64_t kMostStreamedDigits = 100'000'000'000;

Integer rowsBetween(const Integer& from, const Integer& to) {
    if (to < from) throw InputError("the range ends before it starts", "to");
    return to - from + 1;
}

}  // namespace

Arguments Query::withDefaults(Arguments arguments) const {
    for (const Parameter& parameter : parameters)
        if (parameter.kind == Parameter::Kind::Option && !parameter.initial.empty() &&
            !arguments.has(parameter.name))
            arguments.set(parameter.name, parameter.initial);
    return arguments;
}

std::string Query::spell(const Arguments& arguments) const {
    std::string spelt = name;
    for (const Parameter& parameter : parameters) {
        if (!arguments.has(parameter.name)) continue;
        const std::string& text = arguments.text(parameter.name);
        if (parameter.kind == Parameter::Kind::Positional)
            spelt += ' ' + text;
        else if (parameter.kind != Parameter::Kind::Option)
            spelt += " --" + parameter.name;
        else if (text != parameter.initial)
            spelt += fmt::format(" --{} {}", parameter.name, text);
    }
    return spelt;
}

const std::vector<Parameter>& chartChoices() {
    static const std::vector<Parameter> choices = {
        {"log", Parameter::Kind::ChartFlag, "Log scale", "Use a logarithmic scale, with zeros still shown"},
        {"linear", Parameter::Kind::ChartFlag, "Linear scale",
         "Keep to a linear scale, even where it flattens the marked point"},
        {"records", Parameter::Kind::ChartFlag, "Records",
         "Mark each value that is higher than all before it"},
        {"zeros", Parameter::Kind::ChartFlag, "Zeros", "Mark the zeros"}};
    return choices;
}

std::vector<Parameter> rangeParameters(const std::string& noun, const std::string& from,
                                       const std::string& to) {
    return {{"from", Parameter::Kind::Positional, "From", "The first " + noun, from},
            {"to", Parameter::Kind::Positional, "To", "The last " + noun, to}};
}

Range readRange(const Arguments& arguments, std::uint64_t least, std::uint64_t most) {
    const Integer from = arguments.number("from", least, most);
    return {from, rowsBetween(from, arguments.number("to", least, most)).get_ui()};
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
                ? fmt::format("the range is too long: the limit is {} rows", roundNumber(allowed - 1))
                : fmt::format("the range is too long: with numbers this long the limit is {} rows", allowed),
            "to");
    return {from, rows.get_ui()};
}

std::string longRangeLimits() {
    return fmt::format("{} rows; FROM and TO may have {} digits, while rows × digits is at most {}",
                       roundNumber(kMostStreamedRows - 1), roundNumber(kMostDigits),
                       roundNumber(kMostStreamedDigits));
}

}  // namespace fliphop
