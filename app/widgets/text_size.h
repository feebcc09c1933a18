#pragma once

#include <functional>

class QWidget;

namespace fliphop {

/// The size in points for which lengths in pixels are written.
constexpr double kUsualPoints = 10;

/// How much larger than that the application's text is. GUI thread only.
double textScale();
/// A length that holds text.
int scaled(int pixels);

/// Calls `apply` now, and again whenever the text size or the theme has changed.
void withTextSize(QWidget* widget, const std::function<void()>& apply);

}  // namespace fliphop
