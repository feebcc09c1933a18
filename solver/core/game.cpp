#include "solver/core/game.h"

#include <algorithm>

namespace fliphop {

const Query& Game::query(std::string_view queryName) const {
    const auto found = std::ranges::find(queries, queryName, &Query::name);
    if (found == queries.end()) throw InputError(Message("%1 has no query %2", name, inQuotes(queryName)));
    return *found;
}

const Query& Game::table() const {
    return *std::ranges::find_if(
        queries, [](const Query& query) { return query.kind == Query::Kind::Chart && query.checker; });
}

}  // namespace fliphop
