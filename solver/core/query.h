#pragma once

#include <functional>
#include <string>
#include <vector>

#include "solver/core/arguments.h"
#include "solver/core/report.h"

namespace fliphop {

/// One input of a query. The command line, its help and the window's forms are all made from these.
struct Parameter {
    enum class Kind {
        Positional,  ///< NAME; missing ones are refused when the query reads them
        Option,      ///< --name VALUE
        Flag,        ///< --name
        ChartFlag,   ///< --name, which changes only the chart, so the text program does not take it
    };

    std::string name;  ///< The key in Arguments, in lower case.
    Kind kind = Kind::Positional;
    std::string label;  ///< Beside the field in the window.
    std::string help;
    /// An option's default, if it has one. For a positional, only what the window's form starts with.
    std::string initial = {};
    std::vector<std::string> suggestions = {};  ///< Offered in the window; other text is allowed too.
};

struct Query {
    std::string name;  ///< "table"
    std::string summary;
    std::string example;  ///< The words after the query's name: "1 100 --widths cubes".
    std::string limits;   ///< Built from the constants that enforce them.
    /// The query's entry on the Charts page; empty when its picture is a position on the Play page.
    std::string chartName;
    std::vector<Parameter> parameters;
    /// Reads and checks the arguments, defaults filled in, and does no long work. Throws InputError.
    std::function<Report(const Arguments&)> prepare;

    Arguments withDefaults(Arguments arguments) const;

    /// The query as it would be typed after its game's name: "table 1 100 --widths cubes".
    std::string spell(const Arguments& arguments) const;
};

/// The flags that every chart takes: "log", "linear", "records" and "zeros".
const std::vector<Parameter>& chartChoices();

/// The ends of a range, both included.
struct Range {
    Integer from;
    std::uint64_t count = 0;
};

/// The positionals "from" and "to", which start the window's form as given.
std::vector<Parameter> rangeParameters(const std::string& noun, const std::string& from,
                                       const std::string& to);

/// Reads "from" and "to", each within least..most.
Range readRange(const Arguments& arguments, std::uint64_t least, std::uint64_t most);

/// Reads "from" and "to" as numbers of any length, for a streamed table of at most kMostStreamedRows, and
/// fewer when they are long.
Range readLongRange(const Arguments& arguments);

constexpr std::uint64_t kMostStreamedRows = 1'000'000'001;

/// The limits of readLongRange, for help texts.
std::string longRangeLimits();

}  // namespace fliphop
