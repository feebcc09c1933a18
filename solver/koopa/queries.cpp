#include "solver/koopa/queries.h"

namespace fliphop::koopa {

Game game() {
    return {"koopa", "Koopa", "A shell bounces round a ring of bricks", {}, {}};
}

}  // namespace fliphop::koopa
