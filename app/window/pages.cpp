#include "app/window/pages.h"

#include <map>

#include "app/charts/charts_page.h"
#include "app/flipping/game_page.h"
#include "app/hopping/game_page.h"
#include "app/koopa/game_page.h"
#include "solver/catalog.h"

namespace fliphop {
namespace {

template <class GamePage>
std::unique_ptr<Page> make() {
    return std::make_unique<GamePage>();
}

}  // namespace

PageKind pageKindOf(const Request& request) {
    const bool charted =
        request.query == "check" || !findGame(request.game).query(request.query).chartName.empty();
    return charted ? PageKind::Charts : PageKind::Play;
}

std::unique_ptr<Page> makePage(const Game& game, PageKind kind) {
    static const std::map<std::string, std::unique_ptr<Page> (*)()> playPages = {
        {"koopa", make<koopa::GamePage>},
        {"flipping", make<flipping::GamePage>},
        {"hopping", make<hopping::GamePage>},
    };
    if (kind == PageKind::Charts) return std::make_unique<ChartsPage>(game);
    return playPages.at(game.name)();
}

}  // namespace fliphop
