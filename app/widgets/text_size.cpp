#include "app/widgets/text_size.h"

#include <QApplication>
#include <QWidget>

namespace fliphop {
namespace {

// A new text size comes with a new style sheet.
class StyleWatcher : public QObject {
public:
    StyleWatcher(QWidget* widget, std::function<void()> apply) : QObject(widget), m_apply(std::move(apply)) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::StyleChange)
            QMetaObject::invokeMethod(this, m_apply, Qt::QueuedConnection);
        return false;
    }

private:
    std::function<void()> m_apply;
};

}  // namespace

double textScale() {
    return std::max(1.0, QApplication::font().pointSizeF() / kUsualPoints);
}

int scaled(int pixels) {
    return qRound(pixels * textScale());
}

void withTextSize(QWidget* widget, const std::function<void()>& apply) {
    widget->installEventFilter(new StyleWatcher(widget, apply));
    apply();
}

}  // namespace fliphop
