#pragma once

namespace fliphop {

class MainWindow;

/// Adds the menus and their shortcuts, which act on whichever page is shown.
void addMenus(MainWindow& window);

}  // namespace fliphop
