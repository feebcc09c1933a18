#pragma once

#include <QString>

#include <array>

namespace fliphop {

enum class Appearance { System, Light, Dark, HighContrast };

/// Gives the application its name, icon, style and remembered theme. Call it once, before any widget is made.
void setUpApplication();

/// Empty to follow the system.
QString chosenLanguage();
/// Only remembers it.
void setChosenLanguage(const QString& code);
QString preferredLanguage();

Appearance appearance();
/// Applies and remembers the choice.
void setAppearance(Appearance choice);

/// As percentages of the desktop's.
inline constexpr std::array kTextSizes = {100, 125, 150, 175, 200};
int textSize();
/// Applies and remembers it.
void setTextSize(int percent);
/// Makes text at least this large, without remembering it; 0 ends that.
void setLeastTextSize(double points);

}  // namespace fliphop
