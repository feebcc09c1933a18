#pragma once

#include <memory>

#include "app/widgets/page.h"
#include "solver/core/game.h"

namespace fliphop {

enum class PageKind { Play, Charts };

/// The page that shows a request.
PageKind pageKindOf(const Request& request);

std::unique_ptr<Page> makePage(const Game& game, PageKind kind);

}  // namespace fliphop
