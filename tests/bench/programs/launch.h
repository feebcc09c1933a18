#pragma once

namespace fliphop {

/// Opens the real window on a virtual screen in the current folder, and prints the time until its pixels
/// appear, and its memory and CPU use when idle.
void timeLaunch();

}  // namespace fliphop
