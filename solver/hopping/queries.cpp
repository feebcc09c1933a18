#include "solver/hopping/queries.h"

namespace fliphop::hopping {

Game game() {
    return {"hopping", "Hopping", "Hop along the running count of binary ones (Project Euler 391)", {}, {}};
}

}  // namespace fliphop::hopping
