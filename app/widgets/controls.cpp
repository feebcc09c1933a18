#include "app/widgets/controls.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFile>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QShortcut>
#include <QStyle>
#include <QStyleOptionButton>
#include <QStylePainter>
#include <QSvgRenderer>
#include <QTextBrowser>
#include <QToolButton>

#include "app/widgets/text_size.h"
#include "app/widgets/theme.h"

namespace fliphop {
namespace {

/// Draws an SVG whose colour is "currentColor", so that icons follow the theme and are sharp at any scale.
class TintedIcon : public QIconEngine {
public:
    TintedIcon(const QString& name, bool onAccent) : m_onAccent(onAccent) {
        QFile file(":/icons/" + name + ".svg");
        if (file.open(QFile::ReadOnly)) m_svg = file.readAll();
    }

    QIconEngine* clone() const override { return new TintedIcon(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        const Theme& theme = Theme::current();
        QColor color = m_onAccent ? theme.onAccent : theme.text;
        if (mode == QIcon::Selected) color = theme.onAccent;
        if (mode == QIcon::Disabled) color = theme.border;
        const QRect square(rect.topLeft(), QSize(rect.height(), rect.height()));
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", color.name().toLatin1()))
            .render(painter, square);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        if (size.isEmpty()) return {};
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    QByteArray m_svg;
    bool m_onAccent;
};

/// In a row that is too narrow it shows only its icon, which takes less from the picture than a second row.
class Button : public QPushButton {
public:
    using QPushButton::QPushButton;

    QSize minimumSizeHint() const override {
        const QSize usual = sizeHint();
        return icon().isNull() || property("primary").toBool() ? usual
                                                               : QSize(usual.height() + 6, usual.height());
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        constexpr int kPadding = 2;
        QStyleOptionButton option;
        initStyleOption(&option);
        if (!icon().isNull() && width() < sizeHint().width() - kPadding) {
            option.text.clear();
            option.iconSize.setWidth(option.iconSize.height());
        }
        QStylePainter(this).drawControl(QStyle::CE_PushButton, option);
    }
};

void describeButton(QAbstractButton* button, const QString& tip, const QKeySequence& key) {
    // The button's own shortcut would click it only after an animation, and vanish whenever its text changed.
    if (!key.isEmpty()) new QShortcut(key, button, button, &QAbstractButton::click);
    button->setToolTip(
        key.isEmpty() ? tip : QObject::tr("%1 (%2)").arg(tip, key.toString(QKeySequence::NativeText)));
    button->setAccessibleDescription(button->toolTip());
    // A click leaves the keys with the picture.
    button->setFocusPolicy(Qt::TabFocus);
}

}  // namespace

QIcon themedIcon(const QString& name, bool onAccent) {
    return name.isEmpty() ? QIcon() : QIcon(new TintedIcon(name, onAccent));
}

QPushButton* makeButton(const QString& text, const QString& icon, const QString& tip,
                        const QKeySequence& key) {
    auto* button = new Button(themedIcon(icon), text);
    button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    // The spare width parts the icon from the text.
    withTextSize(button, [button] { button->setIconSize({scaled(20), scaled(16)}); });
    describeButton(button, tip, key);
    return button;
}

QPushButton* makePrimaryButton(const QString& text, const QString& icon, const QString& tip,
                               const QKeySequence& key) {
    QPushButton* button = makeButton(text, {}, tip, key);
    button->setIcon(themedIcon(icon, true));
    button->setProperty("primary", true);
    return button;
}

QToolButton* makeIconButton(const QString& icon, const QString& name, const QKeySequence& key, bool flat) {
    auto* button = new QToolButton;
    button->setIcon(themedIcon(icon));
    button->setAccessibleName(name);
    button->setProperty("flat", flat);
    withTextSize(button, [button, flat] {
        button->setIconSize({scaled(16), scaled(16)});
        if (!flat) button->setFixedSize(20 + scaled(16), 14 + scaled(16));
    });
    describeButton(button, name, key);
    return button;
}

QCheckBox* makeCheckBox(const QString& text, const QString& tip, const QKeySequence& key) {
    auto* box = new QCheckBox(text);
    describeButton(box, tip, key);
    return box;
}

QLabel* makeLabel(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* makeCaption(const QString& text, QWidget* buddy) {
    QLabel* label = makeLabel(text);
    label->setProperty("caption", true);
    label->setBuddy(buddy);
    if (buddy != nullptr) buddy->setAccessibleName(QString(text).remove('&'));
    return label;
}

QTextBrowser* makeReader(const QString& name) {
    auto* reader = new QTextBrowser;
    reader->setAccessibleName(name);
    reader->setProperty("note", true);
    reader->setOpenLinks(false);
    reader->setFocusPolicy(Qt::TabFocus);
    reader->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    reader->document()->setIndentWidth(18);
    reader->document()->setDocumentMargin(7);
    return reader;
}

QScrollArea* makeScrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    area->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    content->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    area->setWidget(content);
    return area;
}

void restyle(QWidget* widget, const char* property, bool value) {
    if (widget->property(property).toBool() == value) return;
    widget->setProperty(property, value);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
}

void remember(QAbstractButton* toggle, const QString& key) {
    toggle->setChecked(QSettings().value(key, toggle->isChecked()).toBool());
    QObject::connect(toggle, &QAbstractButton::toggled, toggle,
                     [key](bool on) { QSettings().setValue(key, on); });
}

void remember(QComboBox* choice, const QString& key) {
    // Version 1.0.0 stored the English text.
    const QString stored = QSettings().value(key).toString();
    bool numbered = false;
    const int number = stored.toInt(&numbered);
    if (const int index = numbered ? number : choice->findText(stored); index >= 0 && index < choice->count())
        choice->setCurrentIndex(index);
    QObject::connect(choice, &QComboBox::currentIndexChanged, choice,
                     [key](int index) { QSettings().setValue(key, index); });
}

}  // namespace fliphop
