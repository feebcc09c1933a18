#include "app/window/games.h"

#include <map>

#include "app/charts/chart_picture.h"
#include "app/charts/charts_page.h"
#include "app/flipping/drawing.h"
#include "app/flipping/game_page.h"
#include "app/hopping/drawing.h"
#include "app/hopping/game_page.h"
#include "app/koopa/drawing.h"
#include "app/koopa/game_page.h"
#include "solver/catalog.h"

namespace fliphop {
namespace {

struct PlayFront {
    Page* (*makePage)(Study&);
    Drawing (*draw)(const Chapter&, const RunContext&);
};

template <class GamePage>
Page* make(Study& study) {
    return new GamePage(study);
}

const PlayFront& frontOf(const Chapter& chapter) {
    static const std::map<std::string, PlayFront> games = {
        {"koopa", {make<koopa::GamePage>, koopa::draw}},
        {"flipping", {make<flipping::GamePage>, flipping::draw}},
        {"hopping", {make<hopping::GamePage>, hopping::draw}},
    };
    return games.at(chapter.game);
}

}  // namespace

Page* makePage(Study& study, const Chapter& chapter) {
    return chapter.isChart() ? new ChartsPage(study, findGame(chapter.game))
                             : frontOf(chapter).makePage(study);
}

Drawing drawChapter(const Chapter& chapter, const RunContext& context) {
    if (!chapter.isChart()) return frontOf(chapter).draw(chapter, context);
    return {pictureOf(sceneOf(chapter, seriesOf(prepare(chapter.request()), context)))};
}

}  // namespace fliphop
