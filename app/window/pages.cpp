#include "app/window/pages.h"

#include "app/charts/charts_page.h"
#include "app/flipping/game_page.h"
#include "app/hopping/game_page.h"
#include "solver/catalog.h"

namespace fliphop {
namespace {

class MissingPage : public Page {
    void open(const Request&) override {}
    std::optional<Picture> picture() const override { return {}; }
    void zoomBy(double) override {}
    void fit() override {}
};

}  // namespace

PageKind pageKindOf(const Request& request) {
    const bool charted =
        request.query == "check" || !findGame(request.game).query(request.query).chartName.empty();
    return charted ? PageKind::Charts : PageKind::Play;
}

std::unique_ptr<Page> makePage([[maybe_unused]] const Game& game, [[maybe_unused]] PageKind kind) {
    if (kind == PageKind::Charts) return std::make_unique<ChartsPage>(game);

    // koopa

    if (game.name == "flipping" && kind == PageKind::Play) return std::make_unique<flipping::GamePage>();

    if (game.name == "hopping" && kind == PageKind::Play) return std::make_unique<hopping::GamePage>();

    return std::make_unique<MissingPage>();
}

}  // namespace fliphop
