#pragma once

#include <QIcon>
#include <QKeySequence>
#include <QString>

#include "app/base/text.h"

class QAbstractButton;
class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QScrollArea;
class QTextBrowser;
class QToolButton;
class QWidget;

namespace fliphop {

/// resources/icons/NAME.svg, in the colour of the theme's text (or of the text on a primary button).
QIcon themedIcon(const QString& name, bool onAccent = false);

/// A button with text. Its tip names its shortcut, which works whenever its page is shown.
QPushButton* makeButton(const QString& text, const QString& icon, const QString& tip,
                        const QKeySequence& key = {});

/// The filled button: the one thing to press on a page.
QPushButton* makePrimaryButton(const QString& text, const QString& icon, const QString& tip,
                               const QKeySequence& key = {});

/// A button with only an icon. `name` is its tip and its accessible name. A flat one has no frame.
QToolButton* makeIconButton(const QString& icon, const QString& name, const QKeySequence& key = {},
                            bool flat = false);

/// A check box, with a tip and a shortcut like a button's.
QCheckBox* makeCheckBox(const QString& text, const QString& tip, const QKeySequence& key = {});

/// A label that never takes its text for HTML.
QLabel* makeLabel(const QString& text = {});

/// The same in the muted colour, naming `buddy` for screen readers too.
QLabel* makeCaption(const QString& text, QWidget* buddy = nullptr);

/// A framed box of text to read, which follows no link by itself.
QTextBrowser* makeReader(const QString& name);
/// Scrolls a column that is too tall, so that it never makes the window grow.
QScrollArea* makeScrolling(QWidget* content);

/// Sets a property that the style sheet selects on.
void restyle(QWidget* widget, const char* property, bool value);

/// Restores a control from the settings, and stores each later change. Call it after connecting its signals.
void remember(QAbstractButton* toggle, const QString& key);
void remember(QComboBox* choice, const QString& key);

}  // namespace fliphop
