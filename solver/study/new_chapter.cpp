#include "solver/study/new_chapter.h"

#include <algorithm>

#include "solver/catalog.h"
#include "solver/core/text.h"
#include "solver/teach/practice.h"

namespace fliphop {

Chapter firstChapter(const Game& game, bool chart) {
    if (!chart) return {game.name, game.play.firstSetup};
    return {.game = game.name, .setup = game.table().initialArguments(), .chart = game.table().name};
}

Chapter chapterOf(const Request& request, const RunContext& context) {
    const Report report = prepare(request);
    if (report.chartRefusal && !report.headline) throw InputError(*report.chartRefusal);
    const Query& query = findQuery(request);
    Arguments arguments = query.withDefaults(request.arguments);
    arguments.erase(query.sequenceFlag);
    if (query.kind == Query::Kind::Chart)
        return {.game = request.game, .setup = onOneLine(arguments), .chart = query.name};
    const Opening opening = query.opening(arguments, context);
    return {.game = request.game,
            .setup = onOneLine(opening.setup),
            .frame = opening.frame,
            .view = opening.view,
            .why = opening.why};
}

SavedStudy studyOf(const Request& request, const RunContext& context) {
    if (findQuery(request).kind != Query::Kind::Study) return {{chapterOf(request, context)}};
    prepare(request);
    return practiceStudy(findGame(request.game), request.arguments, context);
}

Arguments onOneLine(const Arguments& arguments) {
    Arguments fit;
    for (const auto& setting : arguments.values()) {
        std::string value(trimmed(setting.second));
        std::ranges::replace_if(
            value, [&](char c) { return (c == '\n' && setting.first != "with") || c == '\r'; }, ' ');
        fit.set(setting.first, std::move(value));
    }
    return fit;
}

Message titleOf(const Chapter& chapter) {
    if (!chapter.title.empty()) return Message::plain(chapter.title);
    if (!chapter.isChart()) return findGame(chapter.game).play.name(chapter.setup);
    const Request request = chapter.request();
    const Query& query = findQuery(request);
    std::vector<std::string> numbers;
    for (const Parameter& parameter : query.parameters)
        if (parameter.kind == Parameter::Kind::Positional)
            numbers.push_back(chapter.setup.brief(parameter.name));
    return numbers.size() == 1 ? Message("%1, %2", query.title, numbers.front())
                               : Message("%1, %2 to %3", query.title, numbers.front(), numbers.back());
}

}  // namespace fliphop
