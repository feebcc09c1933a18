#pragma once

#include <memory>

#include "solver/core/integer.h"
#include "solver/core/run_context.h"
#include "solver/teach/explanation.h"

namespace fliphop {

/// A question about a position, ready to be put.
struct Exercise {
    /// How it is answered, and how Teacher::judge takes the answer.
    enum class Form {
        Number,  ///< Digits.
        Move,    ///< A move, or kNoMove.
        Winner,  ///< kMoverWins or kMoverLoses.
        Game,    ///< Both players' moves so far, with commas between them.
        Places,  ///< The numbers that have been picked so far, likewise.
    };

    Form form = Form::Number;
    Message prompt;
    Message given = {};  ///< The rules and facts that it needs.
    Marks marks = {};    ///< What the picture shows while it is asked.

    std::string answer = {};  ///< One that is right. A game has none.
    Message solution = {};
    Marks solutionMarks = {};
    Topic why = {};
    bool computerStarts = false;  ///< In a game, as the player to move could not win it.
};

constexpr auto kNoMove = "none";
constexpr auto kMoverWins = "wins";
constexpr auto kMoverLoses = "loses";

struct Verdict {
    enum class Outcome { Right, Wrong, Unfinished };

    Outcome outcome = Outcome::Wrong;
    Message remark = {};
    std::vector<std::string> refutation = {};  ///< Moves to play on the board, after any of the answer's.
    Marks marks = {};
};

struct Hint {
    Message text;
    Marks marks = {};
};

/// Explains one position, sets questions on it and judges their answers, all exactly. It never changes, so
/// threads share it freely. Each function throws InputError for a topic that the position does not have.
class Teacher {
public:
    virtual ~Teacher() = default;

    virtual Explanation explain(const Topic& topic, const RunContext& context) const = 0;
    virtual Exercise ask(const Topic& question, const RunContext& context) const = 0;
    /// In stages: the idea, the place, and last the answer.
    virtual std::vector<Hint> hints(const Topic& question, const RunContext& context) const = 0;
    /// Also throws InputError for text that is no answer at all. This one judges numbers.
    virtual Verdict judge(const Topic& question, std::string_view answer, const RunContext& context) const;

protected:
    /// Shows why a number is wrong, without telling the right one.
    virtual Verdict refute(const Topic& question, const Integer& wrong, const RunContext& context) const = 0;

    [[noreturn]] static void refuseTopic(const Topic& topic);
};

using TeacherPtr = std::shared_ptr<const Teacher>;

/// The parts of an answer that is a list.
std::vector<std::string_view> answerParts(std::string_view answer);

}  // namespace fliphop
