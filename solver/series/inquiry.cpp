#include "solver/series/inquiry.h"

#include "solver/core/text.h"
#include "solver/series/formula.h"

namespace fliphop {
namespace {

Parameter onlyParameter() {
    return {.name = "only",
            .kind = Parameter::Kind::Option,
            .label = Message("Keep"),
            .help = Message("Keep only the zeros, the records, or the points that tie for max or for min"),
            .choices = {{"", Message("Every point")},
                        {"zeros", Message("Zeros")},
                        {"records", Message("Records")},
                        {"max", Message("The highest")},
                        {"min", Message("The lowest")}},
            .valueName = "WHICH"};
}

}  // namespace

const std::vector<Parameter>& inquiryParameters() {
    static const std::vector<Parameter> parameters = {
        {.name = "y",
         .kind = Parameter::Kind::Option,
         .label = Message("Formula"),
         .help = Message("Put a formula in x and y, such as y/x^3, in place of each value. Its results are "
                         "reals of 15 digits. It may use pi, e, %1",
                         formulaFunctions()),
         .valueName = "FORMULA"},
        onlyParameter(),
        {"summary", Parameter::Kind::Flag, Message("Summary"),
         Message("Give the count, sum, min, max, mean and number of zeros")},
        {.name = "histogram",
         .kind = Parameter::Kind::Option,
         .label = Message("Histogram bins"),
         .help = Message("Count the values in this many equal bins, up to %1", roundNumber(kMostBins)),
         .suggestions = plainChoices({"10", "20", "50", "100"}),
         .valueName = "BINS"},
        {"fit", Parameter::Kind::Flag, Message("Fit a power law"),
         Message("Give the exponent and coefficient of a power law, by least squares on the logarithms of "
                 "the positive points")}};
    return parameters;
}

Inquiry readInquiry(const Arguments& arguments) {
    Inquiry inquiry = {.summary = arguments.has("summary"), .fit = arguments.has("fit")};
    if (arguments.has("y")) const Formula sound(inquiry.formula.emplace(arguments.text("y")));
    if (arguments.has("only"))
        inquiry.only = static_cast<Inquiry::Only>(readChoice(arguments, onlyParameter()));
    if (arguments.has("histogram")) inquiry.bins = arguments.number("histogram", 1, kMostBins);
    if (inquiry.bins != 0 && inquiry.fit)
        throw InputError(Message("a power law is fitted to points, so it cannot go with a histogram"),
                         "histogram");
    return inquiry;
}

std::string realColumnName(const std::string& formula) {
    return "real(" + singleSpaced(formula) + ')';
}

Message roundingCaution() {
    return Message("2^53 was passed, so the formula worked with rounded reals, not exact whole numbers");
}

}  // namespace fliphop
