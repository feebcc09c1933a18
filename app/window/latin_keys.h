#pragma once

namespace fliphop {

/// Makes shortcuts work in a keyboard layout with no Latin letters: a key then acts as the letter that has
/// its place on a US keyboard, and still types its own.
void useLatinKeys();

}  // namespace fliphop
