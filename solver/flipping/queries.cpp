#include "solver/flipping/queries.h"

namespace fliphop::flipping {

Game game() {
    return {"flipping",
            "Flipping",
            "Flip rectangles of discs until the board is black (Project Euler 459)",
            {},
            {}};
}

}  // namespace fliphop::flipping
