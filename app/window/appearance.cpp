#include "app/window/appearance.h"

#include <QApplication>
#include <QIcon>
#include <QSettings>

#include "app/widgets/theme.h"

namespace fliphop {
namespace {

constexpr auto kKey = "appearance";

void apply(Appearance choice) {
    // The first call sees the desktop's palette, before ours replaces it.
    static const Theme& system = Theme::current();
    applyTheme(choice == Appearance::Light  ? Theme::light()
               : choice == Appearance::Dark ? Theme::dark()
                                            : system);
}

}  // namespace

void setUpApplication() {
    QApplication::setOrganizationName("fliphop");
    QApplication::setApplicationName("fliphop");
    QApplication::setApplicationDisplayName("FlipHop");
    QApplication::setApplicationVersion(FLIPHOP_VERSION);
    QApplication::setDesktopFileName("org.fliphop.FlipHop");
    QApplication::setWindowIcon(QIcon(":/fliphop.svg"));
    QApplication::setStyle("Fusion");
    // Numbers read the same in every locale, as they do on the command line.
    QLocale::setDefault(QLocale::c());
    QFont font = QApplication::font();
    font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
    QApplication::setFont(font);
    apply(appearance());
}

Appearance appearance() {
    const int stored = QSettings().value(kKey).toInt();
    return static_cast<Appearance>(std::clamp(stored, 0, static_cast<int>(Appearance::Dark)));
}

void setAppearance(Appearance choice) {
    QSettings().setValue(kKey, static_cast<int>(choice));
    apply(choice);
}

}  // namespace fliphop
