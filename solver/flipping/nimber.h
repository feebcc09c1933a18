#pragma once

#include <cstdint>
#include <vector>

namespace fliphop::flipping {

/// The value of an impartial game. With XOR as sum, the nimbers below 2^32 form a field, and so do those
/// below 2, 4, 16, 256 and 65536.
using Nimber = std::uint32_t;

/// a ⊗ b.
Nimber nimProduct(Nimber a, Nimber b);

/// factor ⊗ b for each b below the bound, which is a power of two, at one XOR each.
std::vector<Nimber> nimMultiples(Nimber factor, Nimber bound);

/// The nimber whose product with `a` is 1. Precondition: a != 0.
Nimber nimInverse(Nimber a);

/// a ⊘ b. Precondition: b != 0.
inline Nimber nimQuotient(Nimber a, Nimber b) {
    return nimProduct(a, nimInverse(b));
}

}  // namespace fliphop::flipping
