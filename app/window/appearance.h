#pragma once

namespace fliphop {

enum class Appearance { System, Light, Dark };

/// Gives the application its name, icon, style and remembered theme. Call it once, before any widget is made.
void setUpApplication();

Appearance appearance();

/// Applies and remembers the choice.
void setAppearance(Appearance choice);

}  // namespace fliphop
