#include "app/window/latin_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

#include <string_view>

namespace fliphop {
namespace {

/// Zero for a key that has no letter there.
int latinLetterAt(quint32 scanCode) {
    // The PC's codes from 16 on. X11 and Wayland add 8 to them.
    constexpr std::string_view kKeys = "QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
    const quint32 place = scanCode - (QGuiApplication::platformName() == "windows" ? 16 : 24);
    return place < kKeys.size() && kKeys[place] != ' ' ? kKeys[place] : 0;
}

class LatinKeys : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        // A press comes to its window once no shortcut has taken it.
        if (event->type() != QEvent::KeyPress || !watched->isWindowType()) return false;
        const auto& key = static_cast<const QKeyEvent&>(*event);
        // The underlined letters of menus are in the user's own alphabet.
        if (key.modifiers().testFlag(Qt::AltModifier) || QApplication::activePopupWidget() != nullptr)
            return false;
        const auto typed = static_cast<char32_t>(key.key());
        const int letter = latinLetterAt(key.nativeScanCode());
        if (letter == 0 || !QChar::isLetter(typed) || QChar::script(typed) == QChar::Script_Latin)
            return false;
        QWidget* receiver = QApplication::focusWidget();
        if (receiver == nullptr) receiver = QApplication::activeWindow();
        if (receiver == nullptr) return false;
        // Qt offers a press that a program sends to the shortcuts first.
        QKeyEvent latin(QEvent::KeyPress, letter, key.modifiers(), key.text(), key.isAutoRepeat());
        QApplication::sendEvent(receiver, &latin);
        return true;
    }
};

}  // namespace

void useLatinKeys() {
    qApp->installEventFilter(new LatinKeys(qApp));
}

}  // namespace fliphop
