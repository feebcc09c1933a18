#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "solver/core/arguments.h"
#include "solver/core/checker.h"
#include "solver/core/report.h"
#include "solver/core/view.h"

namespace fliphop {

/// Values as they are typed and saved, each with its name in the window.
using Choices = std::vector<std::pair<std::string, Message>>;

/// Values that are the same in every language.
Choices plainChoices(const std::vector<std::string>& values);

/// One input of a query. The command line, its help and the window's forms are all made from these.
struct Parameter {
    enum class Kind {
        Positional,  ///< NAME; missing ones are refused when the query reads them
        Option,      ///< --name VALUE
        Flag,        ///< --name
        TextFlag,    ///< It changes only the text, so a form leaves it out.
                     // These two change only the picture, so the text program does not take them.
        PictureOption,
        PictureFlag,
    };

    std::string name;  ///< The key in Arguments, in lower case.
    Kind kind = Kind::Positional;
    Message label;  ///< Beside the field in the window.
    Message help;
    /// An option's default, if it has one. For a positional, only what the window's form starts with.
    std::string initial = {};
    Choices suggestions = {};         ///< Offered in the window; other text is allowed too.
    Choices choices = {};             ///< When not empty, all that an option may be.
    std::string valueName = "VALUE";  ///< In the command line's help.
    std::string spelling = {};        ///< An option's name on the command line, if that is not its key.
    bool repeats = false;             ///< An option may be given many times. Its text has a line for each.
    bool checked = true;              ///< A user's table may have been made with it.

    std::string option() const { return "--" + (spelling.empty() ? name : spelling); }
    bool isFlag() const { return kind == Kind::Flag || kind == Kind::TextFlag || kind == Kind::PictureFlag; }
    bool changesOnlyThePicture() const { return kind == Kind::PictureOption || kind == Kind::PictureFlag; }
};

/// The index of an option's value among its choices, in any letter case. Throws InputError.
std::size_t readChoice(const Arguments& arguments, const Parameter& option);

/// A position, and how to look at it.
struct Opening {
    Arguments setup;
    View view = {};
    std::uint64_t frame = 0;
    Topic why = {};
};

struct Query {
    enum class Kind {
        Position,  ///< Its picture is a position on the Play page.
        Chart,
        Check,  ///< It compares a user's table with the right one.
        Study,  ///< Its answer is a study.
    };

    /// What a chart is of.
    enum class Shape {
        Points,
        Sequence,  ///< Points that may be asked a question: a formula, a summary and so on.
        Grid,
    };

    std::string name;  ///< "table"
    Kind kind = Kind::Chart;
    Shape shape = Shape::Points;
    Message title = {};  ///< A chart's entry on the Charts page.
    // These three are for the command line's help, which is in English.
    std::string summary;
    std::string example;  ///< The words after the query's name: "1 100 --widths cubes".
    std::string limits;   ///< Built from the constants that enforce them.
    std::vector<Parameter> parameters;
    /// Reads and checks the arguments, defaults filled in, and does no long work. Throws InputError. It is
    /// called by the catalog's prepare(), which checks the rest.
    std::function<Report(const Arguments&)> prepare;
    /// For a position: the one that prepared arguments name. Throws InputError.
    std::function<Opening(const Arguments&, const RunContext&)> opening = {};
    /// Set when users' tables can be checked against this query. It takes the options, defaults filled in,
    /// and for a position its positionals too.
    std::function<Checker(const Arguments&)> checker = {};
    /// Words that tell, in a table's header or labels, that it holds this query's values; each with the
    /// options that it implies. Two words with a space between are a whole header.
    std::vector<std::pair<std::string, Arguments>> signs = {};
    /// Its one result may be asked for many values of its positional, which "-" reads from standard input.
    bool takesMany = false;

    /// For a sequence whose answer is one number: the flag that lists its rows, which an inquiry implies.
    std::string sequenceFlag = {};
    std::uint64_t firstFormat = 2;  ///< The first saved format that can hold its chart.
    /// The parameters that all charts of its shape take. The catalog fills them in.
    std::span<const Parameter> shared = {};

    /// Its own parameters, and the shared ones.
    std::vector<Parameter> accepted() const;

    Arguments withDefaults(Arguments arguments) const;

    /// Those of the arguments that are its own.
    Arguments own(const Arguments& arguments) const;

    /// The arguments that the window's form starts with.
    Arguments initialArguments() const;

    /// The words that would be typed after the game's name: "table", "1", "100", "--widths", "cubes".
    std::vector<std::string> words(const Arguments& arguments) const;
    /// The same with spaces between them.
    std::string spell(const Arguments& arguments) const;
    /// The arguments again, from the words after its name. Throws InputError.
    Arguments read(std::span<const std::string_view> typed) const;
};

/// The ends of a range, both included.
struct Range {
    Integer from;
    std::uint64_t count = 0;
};

/// "n runs from 1 to 20", for a chart.
Message rangeText(const std::string& name, const Range& range);

/// The positionals "from" and "to", which start the window's form as given.
std::vector<Parameter> rangeParameters(const Message& fromHelp, const std::string& from,
                                       const Message& toHelp, const std::string& to);

/// Reads "from" and "to", each within least..most.
Range readRange(const Arguments& arguments, std::uint64_t least, std::uint64_t most);

/// Reads "from" and "to" as numbers of any length, for a streamed table of at most kMostStreamedRows, and
/// fewer when they are long.
Range readLongRange(const Arguments& arguments);

constexpr std::uint64_t kMostStreamedRows = 1'000'000'001;

/// The limits of readLongRange, for help texts.
std::string longRangeLimits();

}  // namespace fliphop
