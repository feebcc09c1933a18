#include "solver/catalog.h"

#include <algorithm>

#include "solver/flipping/queries.h"
#include "solver/hopping/queries.h"
#include "solver/koopa/queries.h"

namespace fliphop {

const std::vector<Game>& catalog() {
    static const std::vector<Game> games = {koopa::game(), flipping::game(), hopping::game()};
    return games;
}

const Game& findGame(std::string_view name) {
    const auto found = std::ranges::find(catalog(), name, &Game::name);
    if (found == catalog().end()) throw InputError("there is no game " + inQuotes(name));
    return *found;
}

Report prepare(const Request& request) {
    const Query& query = findGame(request.game).query(request.query);
    return query.prepare(query.withDefaults(request.arguments));
}

}  // namespace fliphop
