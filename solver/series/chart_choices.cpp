#include "solver/series/chart_choices.h"

#include <algorithm>
#include <array>

#include "solver/core/integer_parser.h"
#include "solver/core/real_text.h"
#include "solver/core/text.h"
#include "solver/series/inquiry.h"

namespace fliphop {
namespace {

using Kind = Parameter::Kind;

std::pair<std::string_view, std::string_view> endsOf(std::string_view text) {
    const std::size_t dots = text.find("..");
    if (dots == kNowhere)
        throw InputError(Message("%1 is not a range; write it like 100..200", inQuotes(text)));
    return {trimmed(text.substr(0, dots)), trimmed(text.substr(dots + 2))};
}

ChartChoices::Stretch parseZoom(std::string_view text, bool whole) {
    const auto typed = endsOf(text);
    const auto read = [whole](std::string_view end) {
        return whole ? Fraction(parseInteger(end)) : parseFraction(end);
    };
    ChartChoices::Stretch ends(read(typed.first), read(typed.second));
    if (ends.second < ends.first) throw InputError(Message("the range ends before it starts"));
    return ends;
}

/// Either end may be left to the points.
void readValueRange(std::string_view text, ChartChoices& choices) {
    const auto typed = endsOf(text);
    if (!typed.first.empty()) choices.low = parseFraction(typed.first);
    if (!typed.second.empty() || !choices.low) choices.high = parseFraction(typed.second);
    if (choices.low && choices.high && *choices.high <= *choices.low)
        throw InputError(Message("the range must end above its start"));
}

Parameter option(const char* name, const char* valueName, Message label, Message help,
                 const std::vector<std::string>& suggestions = {}) {
    return {.name = name,
            .kind = Kind::PictureOption,
            .label = std::move(label),
            .help = std::move(help),
            .suggestions = plainChoices(suggestions),
            .valueName = valueName};
}

Parameter styleParameter() {
    Parameter style = option("style", "STYLE", Message("Style"), Message("Draw a line, a scatter or bars"));
    style.choices = {{"", Message("Automatic")},
                     {"line", Message("Line")},
                     {"scatter", Message("Scatter")},
                     {"bars", Message("Bars")}};
    return style;
}

std::vector<Parameter> pointParameters() {
    Parameter with = option("with", "QUERY", Message("With"),
                            Message("Draw another series on the same axes, such as 'flipping nimbers 100 "
                                    "--rule cubes'; up to %1 in all",
                                    kMostSeries));
    with.repeats = true;
    return {
        with,
        option("label", "TEXT", Message("Name in the key"),
               Message("Your own name for this series in the key")),
        styleParameter(),
        {"log-x", Kind::PictureFlag, Message("Log scale across"), Message("Use a logarithmic scale for x")},
        {"records", Kind::PictureFlag, Message("Records"),
         Message("Mark each value that is higher than all before it")},
        {"zeros", Kind::PictureFlag, Message("Zeros"), Message("Mark the zeros")}};
}

std::vector<Parameter> parametersOf(Query::Shape shape) {
    std::vector<Parameter> all;
    const auto add = [&](const std::vector<Parameter>& more) {
        all.insert(all.end(), more.begin(), more.end());
    };
    if (shape == Query::Shape::Sequence) add(inquiryParameters());
    if (shape != Query::Shape::Grid) add(pointParameters());
    add({{"log", Kind::PictureFlag, Message("Log scale"),
          Message("Use a logarithmic scale, with zeros still shown")},
         {"linear", Kind::PictureFlag, Message("Linear scale"),
          Message("Keep to a linear scale, even where a logarithmic one suits the chart")},
         option("y-range", "LOW..HIGH", Message("Range of values"),
                Message("Show only these values, such as 0..0.5; either end may be left out")),
         option("x-title", "TEXT", Message("Title across"), Message("Your own title for the x axis")),
         option("y-title", "TEXT", Message("Title up"), Message("Your own title for the y axis")),
         option("zoom", "FIRST..LAST", Message("Zoom"),
                Message("Show only this stretch of x, such as 100..200"))});
    if (shape == Query::Shape::Grid)
        add({option("zoom-rows", "FIRST..LAST", Message("Rows in view"), Message("Show only these rows"))});
    add(figureParameters());
    return all;
}

}  // namespace

std::span<const Parameter> sharedParameters(Query::Shape shape) {
    static const std::array all = {parametersOf(Query::Shape::Points), parametersOf(Query::Shape::Sequence),
                                   parametersOf(Query::Shape::Grid)};
    return all[static_cast<std::size_t>(shape)];
}

const std::vector<Parameter>& figureParameters() {
    static const std::vector<Parameter> parameters = [] {
        Parameter size = option(
            "figure-size", "WxH", Message("Size"),
            Message("Width and height in pixels (default: 1600x900), or in mm, cm or in, such as 85x60mm"),
            {"85x60mm", "85x85mm", "170x100mm", "800x450", "1200x1200", "1600x900", "1920x1080",
             "3840x2160"});
        // A board has a size too.
        size.spelling = "size";
        return std::vector<Parameter>{
            option("title", "TEXT", Message("Title"),
                   Message("Your own title; an empty one leaves the heading out")),
            size,
            option("dpi", "N", Message("DPI"),
                   Message("Pixels to the inch (default: 600 for a physical size, or else 96)"),
                   {"150", "300", "600", "1200"}),
            option("font-size", "POINTS", Message("Font size"),
                   Message("The size of the labels in points, at the picture's physical size"),
                   {"7", "8", "9", "10", "12"}),
            {"transparent", Kind::PictureFlag, Message("Transparent"), Message("Draw no background")},
            {"dark", Kind::PictureFlag, Message("Dark"), Message("Draw light on dark")}};
    }();
    return parameters;
}

ChartChoices readChartChoices(const Arguments& arguments) {
    if (arguments.has("log") && arguments.has("linear"))
        throw InputError(Message("give --log or --linear, not both"));
    const auto words = [&](const char* name) {
        return arguments.has(name) ? std::optional(singleSpaced(arguments.text(name))) : std::nullopt;
    };
    ChartChoices choices = {.logX = arguments.has("log-x"),
                            .records = arguments.has("records"),
                            .zeros = arguments.has("zeros"),
                            .title = words("title"),
                            .xTitle = words("x-title"),
                            .yTitle = words("y-title"),
                            .label = words("label")};
    if (arguments.has("log") || arguments.has("linear")) choices.logarithmic = arguments.has("log");
    if (arguments.has("zoom"))
        choices.zoom = arguments.read(
            "zoom", [&](std::string_view text) { return parseZoom(text, !arguments.has("histogram")); });
    if (arguments.has("zoom-rows"))
        choices.zoomRows =
            arguments.read("zoom-rows", [](std::string_view text) { return parseZoom(text, true); });
    if (arguments.has("y-range"))
        arguments.read("y-range", [&](std::string_view text) { readValueRange(text, choices); });
    if (arguments.has("style"))
        choices.style = static_cast<Chart::Style>(readChoice(arguments, styleParameter()) - 1);
    return choices;
}

std::span<const char* const> viewKeys() {
    static constexpr std::array kKeys = {"zoom",      "zoom-rows",   "figure-size", "dpi",
                                         "font-size", "transparent", "dark"};
    return kKeys;
}

Arguments withoutChartChoices(Arguments arguments) {
    for (const Query::Shape shape : {Query::Shape::Points, Query::Shape::Grid})
        for (const Parameter& choice : sharedParameters(shape))
            if (!choice.repeats) arguments.erase(choice.name);
    return arguments;
}

}  // namespace fliphop
