#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "solver/core/chart.h"
#include "solver/core/run_context.h"

namespace fliphop {

constexpr std::size_t kLongestFormula = 1000;

/// A fault at one place in a formula.
class FormulaError : public InputError {
public:
    FormulaError(Message message, std::size_t place) : InputError(std::move(message), "y"), m_place(place) {}

    /// The number of characters before it.
    std::size_t place() const { return m_place; }

private:
    std::size_t m_place;
};

/// The names of the functions that a formula may use, with commas between.
std::string formulaFunctions();

/// A user's formula in x and y, worked out in doubles. One thread uses it at a time.
class Formula {
public:
    /// Throws FormulaError.
    explicit Formula(std::string_view text);
    ~Formula();

    /// Gives the points heights, which may not be finite, in place of their values.
    void apply(Points& points, const RunContext& context);

    /// Whether it has been given a whole number that a double cannot hold.
    bool rounded() const;

    /// As it would be printed, with these names for x and y: "W(N)/N³".
    Message written(const Message& x, const Message& y) const;

private:
    class Parser;

    std::string m_text;
    std::vector<std::unique_ptr<Parser>> m_parsers;  ///< One for each thread.
};

}  // namespace fliphop
