#include "app/window/appearance.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QIcon>
#include <QSettings>
#include <QWidget>

#include "app/base/language.h"
#include "app/widgets/text_size.h"
#include "app/widgets/theme.h"
#include "app/window/latin_keys.h"

namespace fliphop {
namespace {

constexpr auto kKey = "appearance";
constexpr auto kLanguageKey = "language";
constexpr auto kTextSizeKey = "textSize";

double& leastPoints() {
    static double points = 0;
    return points;
}

void apply() {
    // The first call sees the desktop's palette and font, before ours replace them.
    static const Theme system = Theme::suiting(QApplication::palette());
    static const double points = std::max(QApplication::font().pointSizeF(), kUsualPoints);
    // In the order of Appearance.
    const std::array themes = {&system, &Theme::light(), &Theme::dark(), &Theme::highContrast()};
    applyTheme(*themes[static_cast<int>(appearance())], std::max(leastPoints(), points * textSize() / 100));
}

/// The wheel changes a choice only once that has the focus, and otherwise scrolls what lies behind it.
class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Wheel) return false;
        const bool choice = watched->inherits("QComboBox") || watched->inherits("QTabBar") ||
                            (watched->inherits("QAbstractSlider") && !watched->inherits("QScrollBar"));
        if (!choice || static_cast<QWidget*>(watched)->hasFocus()) return false;
        event->ignore();
        return true;
    }
};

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
    qApp->installEventFilter(new WheelGuard(qApp));
    useLatinKeys();
    // Pictures are set in DejaVu, which is compiled in where the system will not have it.
    for (const QFileInfo& font : QDir(":/fonts").entryInfoList())
        QFontDatabase::addApplicationFont(font.filePath());
    apply();
}

QString chosenLanguage() {
    const QString stored = QSettings().value(kLanguageKey).toString();
    return languages().contains(stored) ? stored : QString();
}

void setChosenLanguage(const QString& code) {
    QSettings().setValue(kLanguageKey, code);
}

QString preferredLanguage() {
    return chosenLanguage().isEmpty() ? systemLanguage() : chosenLanguage();
}

Appearance appearance() {
    const int stored = QSettings().value(kKey).toInt();
    return static_cast<Appearance>(std::clamp(stored, 0, static_cast<int>(Appearance::HighContrast)));
}

void setAppearance(Appearance choice) {
    QSettings().setValue(kKey, static_cast<int>(choice));
    apply();
}

int textSize() {
    return std::clamp(QSettings().value(kTextSizeKey).toInt(), kTextSizes.front(), kTextSizes.back());
}

void setTextSize(int percent) {
    QSettings().setValue(kTextSizeKey, percent);
    apply();
}

void setLeastTextSize(double points) {
    leastPoints() = points;
    apply();
}

}  // namespace fliphop
