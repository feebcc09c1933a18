#include "solver/core/chart_choices.h"

#include "solver/core/integer_parser.h"

namespace fliphop {
namespace {

std::pair<Integer, Integer> parseZoom(std::string_view text) {
    const std::size_t dots = text.find("..");
    if (dots == std::string_view::npos)
        throw InputError(Message("%1 is not a range; write it like 100..200", inQuotes(text)));
    std::pair ends(parseInteger(text.substr(0, dots)), parseInteger(text.substr(dots + 2)));
    if (ends.second < ends.first) throw InputError(Message("the range ends before it starts"));
    return ends;
}

}  // namespace

const std::vector<Parameter>& chartChoices() {
    using Kind = Parameter::Kind;
    static const std::vector<Parameter> choices = {
        {"log", Kind::PictureFlag, Message("Log scale"),
         Message("Use a logarithmic scale, with zeros still shown")},
        {"linear", Kind::PictureFlag, Message("Linear scale"),
         Message("Keep to a linear scale, even where it flattens the marked point")},
        {"records", Kind::PictureFlag, Message("Records"),
         Message("Mark each value that is higher than all before it")},
        {"zeros", Kind::PictureFlag, Message("Zeros"), Message("Mark the zeros")},
        {"zoom", Kind::PictureOption, Message("Zoom"), Message("Show only this stretch, such as 100..200")}};
    return choices;
}

ChartChoices readChartChoices(const Arguments& arguments) {
    if (arguments.has("log") && arguments.has("linear"))
        throw InputError(Message("give --log or --linear, not both"));
    ChartChoices choices = {.records = arguments.has("records"), .zeros = arguments.has("zeros")};
    if (arguments.has("log") || arguments.has("linear")) choices.logarithmic = arguments.has("log");
    if (arguments.has("zoom")) choices.zoom = arguments.read("zoom", parseZoom);
    return choices;
}

Arguments withoutChartChoices(Arguments arguments) {
    for (const Parameter& choice : chartChoices()) arguments.erase(choice.name);
    return arguments;
}

}  // namespace fliphop
