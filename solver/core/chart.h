#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "solver/core/arguments.h"
#include "solver/core/table.h"
#include "solver/core/topic.h"

namespace fliphop {

/// A named result, such as W(5) and "8".
struct Fact {
    Message name;
    std::string value;   ///< A number in full, or a formula. Whoever shows it shortens it.
    Message words = {};  ///< Stands in for an empty value.
    Topic why = {};      ///< Its explanation, if it has one.
};

/// "W(5) = 8", for a fact whose name is a formula.
inline Message asEquation(const Fact& fact) {
    return Message::plain("%1 = %2", {fact.name, shortened(fact.value)});
}

/// The most points in a chart.
constexpr std::size_t kMostChartPoints = 10'000'001;

/// Points in order of x. Point i is at x = firstX + step(i).
struct Points {
    Integer firstX = 0;
    NumberColumn values = {};
    /// When not empty, reals that stand in for the values, which may then be missing.
    RealColumn heights = {};
    /// These two are set once some points have been left out: where the others are, and how many there were.
    std::vector<std::uint32_t> steps = {};
    std::size_t formerSize = 0;

    bool isReal() const { return !heights.empty(); }
    std::size_t size() const { return isReal() ? heights.size() : values.size(); }
    std::size_t step(std::size_t point) const { return steps.empty() ? point : steps[point]; }
    /// How many whole x the range has.
    std::size_t span() const { return std::max(size(), formerSize); }
    Integer x(std::size_t point) const { return firstX + step(point); }
    /// What is plotted, exactly.
    Fraction y(std::size_t point) const { return isReal() ? Fraction(heights[point]) : values.at(point); }

    /// Returns use(key), where key(point) is a quick number that is in the same order as y(point).
    template <class Use>
    auto withKeys(Use use) const {
        if (isReal()) return use([this](std::size_t point) { return heights[point]; });
        return use([this](std::size_t point) { return static_cast<SignedWide>(values.offset(point)); });
    }
};

/// A second row of bars behind a chart's own, at the same x from 0, with some bars of the two joined in
/// pairs.
struct PairedBars {
    Message ownName;  ///< In the key.
    Message name;
    Message xName;  ///< Column headings.
    Message yName;
    Message ownXName;  ///< For the second row's bar at the chart's own x.
    std::vector<std::uint64_t> values;
    /// A point of the chart and one of these, in order of the first.
    std::vector<std::pair<std::size_t, std::size_t>> pairs;
};

/// The equal bins of a histogram.
struct Bins {
    Fraction low;
    Fraction high;
    std::size_t count = 0;
    bool real = false;  ///< Whether reals were counted, and not exact values.

    Fraction edge(std::size_t index) const { return low + (high - low) * index / count; }
};

/// y = coefficient · x^exponent.
struct PowerLaw {
    double exponent = 0;
    double coefficient = 0;
};

/// Values in columns and rows, which count from 0, for a heat map.
struct Grid {
    std::size_t columns = 0;
    std::size_t rows = 0;
    std::vector<std::uint64_t> values = {};  ///< In the order of their table.
    /// A sequence cut into rows, from the top down, and from which of its cells the rows repeat. Without it
    /// the cells go column by column, each from the bottom up.
    std::optional<std::size_t> repeatsFrom = {};
    /// When set, a value is drawn as a share of the product of its column's and its row's.
    std::vector<double> perColumn = {};
    std::vector<double> perRow = {};
    Message valueName = {};
    Message shareName = {};
    Message zeroName = {};    ///< When set, zero has a colour of its own, and this is in the key.
    Message valueTitle = {};  ///< Beside the colour bar.
    std::function<Request(std::size_t column, std::size_t row)> opens = {};

    bool folded() const { return repeatsFrom.has_value(); }
    bool showsShares() const { return !perColumn.empty(); }
    std::size_t cell(std::size_t column, std::size_t row) const {
        return folded() ? row * columns + column : column * rows + row;
    }
    std::size_t columnOf(std::size_t cell) const { return folded() ? cell % columns : cell / rows; }
    std::size_t rowOf(std::size_t cell) const { return folded() ? cell / columns : cell % rows; }
    /// What is drawn for a value in this place.
    double drawn(std::int64_t value, std::size_t column, std::size_t row) const {
        return showsShares() && value != 0 ? value / (perColumn[column] * perRow[row]) : value;
    }
};

/// What to draw, as data: points, or a grid. All text is plain, and a sentence has no full stop.
struct Chart {
    /// A rug shows only where its points are.
    enum class Style { Line, Scatter, Bars, Rug };

    Message title = {};       ///< "Winning first moves"
    Message parameters = {};  ///< "N runs from 1 to 100"
    Message rules = {};       ///< "Widths are squares and heights are triangular numbers"
    Message xName = {};       ///< "N": a column heading
    Message yName = {};       ///< "W(N)"
    Message xTitle = {};      ///< "Board side N": an axis title
    Message yTitle = {};
    Message yInFormula = {};  ///< Where yName would need brackets.
    Message realName = {};    ///< The column heading of the heights.
    Style style = Style::Line;

    Points points = {};
    bool hasGaps = false;  ///< A line is to break where points are missing.
    std::optional<Grid> grid = {};

    std::vector<Fact> facts = {};            ///< The first is the headline.
    std::vector<Message> remarks = {};       ///< What the picture shows, for its caption.
    std::vector<Message> cautions = {};      ///< What no picture of it may leave unsaid.
    std::optional<std::size_t> marked = {};  ///< A point to call out,
    Message markedLabel = {};                ///< and the words beside it.
    /// The request that shows point x on the Play page. Empty when a point is not a position.
    std::function<Request(const Integer& x)> opens = {};
    std::optional<PairedBars> paired = {};
    std::optional<Bins> bins = {};  ///< Set when the points count these, from x = 1.
    std::optional<PowerLaw> fit = {};
    std::optional<Fraction> mean = {};  ///< Set by a summary.
};

}  // namespace fliphop
