#include "solver/core/game.h"

#include <algorithm>

namespace fliphop {

const Query& Game::query(std::string_view queryName) const {
    const auto found = std::ranges::find(queries, queryName, &Query::name);
    if (found == queries.end()) throw InputError(name + " has no query " + inQuotes(queryName));
    return *found;
}

}  // namespace fliphop
