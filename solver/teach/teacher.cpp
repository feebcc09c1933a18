#include "solver/teach/teacher.h"

#include "solver/core/errors.h"
#include "solver/core/integer_parser.h"
#include "solver/core/text.h"

namespace fliphop {

Verdict Teacher::judge(const Topic& question, std::string_view answer, const RunContext& context) const {
    const Exercise exercise = ask(question, context);
    // A sum is no answer: it would leave the work to the program.
    const Integer given = parseWritten(answer);
    if (given != Integer(exercise.answer, 10)) return refute(question, given, context);
    return {.outcome = Verdict::Outcome::Right, .remark = exercise.solution, .marks = exercise.solutionMarks};
}

void Teacher::refuseTopic(const Topic& topic) {
    throw InputError(Message("%1 is not a topic here", inQuotes(topic.text())));
}

std::vector<std::string_view> answerParts(std::string_view answer) {
    return trimmed(answer).empty() ? std::vector<std::string_view>() : split(answer, ',');
}

}  // namespace fliphop
