#include "solver/teach/match_teacher.h"

#include <utility>

#include "solver/core/errors.h"

namespace fliphop {

namespace {

using Outcome = Verdict::Outcome;

bool isShared(const Topic& question) {
    return question.kind == "move" || question.kind == "winner" || question.kind == "win";
}

}  // namespace

std::string MatchTeacher::winningMove(const RunContext& context) const {
    return m_position->winning() ? m_position->winningMove(context) : std::string();
}

Exercise MatchTeacher::ask(const Topic& question, const RunContext& context) const {
    if (!isShared(question)) return askOwn(question, context);
    if (m_position->finished()) throw InputError(Message("the game is over, so there is nothing to ask"));

    const std::string move = winningMove(context);
    const Hint help = given(question, context);
    Exercise exercise = {
        .prompt = {},
        .given = help.text,
        .marks = help.marks,
        .solution = move.empty() ? Message("No move wins. %1", reason(*m_position))
                                 : Message("The player to move wins by %1.", wordMove(*m_position, move)),
        .solutionMarks = move.empty() ? Marks() : Marks{markOf(move)},
        .why = whyOf(question)};
    if (question.kind == "win") {
        question.allowNumbers(0);
        exercise.form = Exercise::Form::Game;
        exercise.computerStarts = move.empty();
        exercise.prompt = move.empty() ? Message("Beat the perfect computer. It moves first.")
                                       : Message("Beat the perfect computer. You move first.");
    } else if (question.kind == "move") {
        exercise.form = Exercise::Form::Move;
        exercise.prompt = Message("Find a winning move.");
        exercise.answer = move.empty() ? kNoMove : move;
        if (!move.empty()) exercise.solution = Message("%1 %2", exercise.solution, otherMoves(move, context));
    } else {
        exercise.form = Exercise::Form::Winner;
        exercise.prompt = Message("With perfect play, does the player to move win or lose?");
        exercise.answer = move.empty() ? kMoverLoses : kMoverWins;
    }
    return exercise;
}

std::vector<Hint> MatchTeacher::hints(const Topic& question, const RunContext& context) const {
    if (!isShared(question)) {
        std::vector<Hint> stages = ownHints(question, context);
        const Exercise exercise = askOwn(question, context);
        stages.push_back({exercise.solution, exercise.solutionMarks});
        return stages;
    }
    if (m_position->finished()) return {{Message("The game is over, so there is no move to hint.")}};
    const std::string move = winningMove(context);
    std::vector<Hint> stages = leadTo(move, context);
    stages.push_back(move.empty()
                         ? Hint{Message("No move wins from here: against perfect play they all lose.")}
                         : Hint{Message("You win by %1.", wordMove(*m_position, move)), {markOf(move)}});
    return stages;
}

Verdict MatchTeacher::judge(const Topic& question, std::string_view answer, const RunContext& context) const {
    if (question.kind == "move") return judgeMove(answer, context);
    if (question.kind == "win") return judgeGame(answer, context);
    if (question.kind != "winner") return Teacher::judge(question, answer, context);
    if (answer != kMoverWins && answer != kMoverLoses)
        throw InputError(Message("%1 does not say who wins", inQuotes(answer)));
    return judgeWinner(answer == kMoverWins, context);
}

Verdict MatchTeacher::judgeMove(std::string_view answer, const RunContext& context) const {
    if (answer == kNoMove)
        return m_position->winning()
                   ? Verdict{.remark = Message("There is a move that wins. Look again.")}
                   : Verdict{Outcome::Right, Message("No move wins. %1", reason(*m_position))};
    const PositionPtr next = m_position->after(answer, context);
    if (!next->winning())
        return {Outcome::Right, Message("You win by %1. %2", wordMove(*m_position, answer), reason(*next))};
    const std::string reply = next->winningMove(context);
    return {Outcome::Wrong,
            Message("After that, the other player wins by %1. %2", wordMove(*next, reply),
                    reason(*next->after(reply, context))),
            {reply}};
}

Verdict MatchTeacher::judgeWinner(bool saysMoverWins, const RunContext& context) const {
    Verdict verdict;
    if (m_position->winning()) {
        const std::string move = winningMove(context);
        verdict.remark = Message("The player to move wins by %1. %2", wordMove(*m_position, move),
                                 reason(*m_position->after(move, context)));
        verdict.refutation = {move};
    } else {
        Random random(1);
        const std::string move = m_position->randomMove(random, context);
        const PositionPtr next = m_position->after(move, context);
        verdict.refutation = {move, next->winningMove(context)};
        verdict.remark = Message("Every move has an answer. After %1, say, the other player wins by %2. %3",
                                 wordMove(*m_position, move), wordMove(*next, verdict.refutation.back()),
                                 reason(*m_position));
    }
    return saysMoverWins == m_position->winning() ? Verdict{Outcome::Right, verdict.remark} : verdict;
}

Verdict MatchTeacher::judgeGame(std::string_view moves, const RunContext& context) const {
    PositionPtr now = m_position;
    bool usersTurn = now->winning();

    Message slip;
    for (const std::string_view move : answerParts(moves)) {
        const PositionPtr before = std::exchange(now, now->after(move, context));
        if (usersTurn && now->winning() && slip.empty())
            slip = Message("The computer wins. You lost the win by %1, where you would have kept it by %2.",
                           wordMove(*before, move), wordMove(*before, before->winningMove(context)));
        usersTurn = !usersTurn;
    }
    if (!now->finished()) return {Outcome::Unfinished};
    return usersTurn ? Verdict{Outcome::Wrong, slip}
                     : Verdict{Outcome::Right, Message("You have beaten the perfect computer.")};
}

}  // namespace fliphop
