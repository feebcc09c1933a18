#pragma once

#include "solver/core/position.h"
#include "solver/teach/teacher.h"

namespace fliphop {

/// The questions that every two-player game has: "move" to find a winning move, "winner" to say who wins, and
/// "win" to beat the perfect computer. A game adds its own, and the reasons.
class MatchTeacher : public Teacher {
public:
    Exercise ask(const Topic& question, const RunContext& context) const final;
    std::vector<Hint> hints(const Topic& question, const RunContext& context) const final;
    Verdict judge(const Topic& question, std::string_view answer, const RunContext& context) const override;

protected:
    explicit MatchTeacher(PositionPtr position) : m_position(std::move(position)) {}

    /// A move from a position, to follow "wins by": "flipping disc 4".
    virtual Message wordMove(const Position& from, std::string_view move) const = 0;
    /// A sentence on why the player to move wins or loses this position, or one that follows it. It may be
    /// empty.
    virtual Message reason(const Position& position) const = 0;
    /// What the text and the picture give, so that one of the three questions can be worked out by hand.
    virtual Hint given(const Topic& question, const RunContext& context) const = 0;
    /// The idea and the place of the winning move, or with no move, of finding that there is none.
    virtual std::vector<Hint> leadTo(const std::string& move, const RunContext& context) const = 0;
    /// The explanation of the answer to one of the three questions, if there is to be one.
    virtual Topic whyOf(const Topic& question) const { return {"winner", question.numbers}; }
    virtual Mark markOf(const std::string& move) const = 0;
    /// A sentence that names the winning moves beside this one, for whoever marks a pupil's answer.
    virtual Message otherMoves(const std::string& move, const RunContext& context) const = 0;

    virtual Exercise askOwn(const Topic& question, const RunContext& context) const = 0;
    /// The idea and the place.
    virtual std::vector<Hint> ownHints(const Topic& question, const RunContext& context) const = 0;

private:
    /// Empty when there is none.
    std::string winningMove(const RunContext& context) const;
    Verdict judgeMove(std::string_view answer, const RunContext& context) const;
    Verdict judgeWinner(bool saysMoverWins, const RunContext& context) const;
    Verdict judgeGame(std::string_view moves, const RunContext& context) const;

    PositionPtr m_position;
};

}  // namespace fliphop
