#pragma once

#include <QApplication>
#include <QTemporaryDir>
#include <QWidget>

#include <functional>
#include <memory>
#include <stdexcept>

#include "app/study/study.h"
#include "solver/catalog.h"
#include "solver/study/new_chapter.h"
#include "tests/waiting.h"

namespace fliphop {

/// The application as tests and benchmarks run it: offscreen unless QT_QPA_PLATFORM says otherwise, and with
/// settings and recovery records of its own.
class TestApplication {
public:
    explicit TestApplication(char** argv);

private:
    QTemporaryDir m_settings;
    int m_argc = 1;
    std::unique_ptr<QApplication> m_application;
};

/// Adds the chapters of a study's text, and settles.
void load(Study& study, std::string_view text);

/// A game's page alone, with its study.
template <class GamePage>
struct PageOnStudy {
    explicit PageOnStudy(const char* game) : study(firstChapter(findGame(game), false)) {}

    Study study;
    GamePage page{study};
};

/// Shows a window at this size, makes it the active one so that shortcuts work, and settles.
void present(QWidget& window, QSize size = {1200, 780});

/// The descendant with this object name or accessible name, a visible one if there are several.
template <class Widget = QWidget>
Widget& child(const QWidget& parent, const QString& name = {}) {
    Widget* found = nullptr;
    for (Widget* widget : parent.findChildren<Widget*>())
        if ((name.isEmpty() || widget->objectName() == name || widget->accessibleName() == name) &&
            (found == nullptr || (widget->isVisible() && !found->isVisible())))
            found = widget;
    if (found == nullptr) throw std::runtime_error("no widget named " + name.toStdString());
    return *found;
}

// These send real events, and then settle.
void click(QWidget& widget);
void click(QWidget& widget, QPointF pixel);
void hover(QWidget& widget, QPointF pixel);
void drag(QWidget& widget, QPointF from, QPointF to);
void turnWheel(QWidget& widget, QPointF pixel, int notches);
/// Sends keys such as "Ctrl+Z" to the widget with the focus.
void press(const QString& keys);
/// Replaces a field's text by typing, and presses Enter.
void enter(QWidget& field, const QString& text);

/// Calls `answer` on the next modal dialog, from within its own event loop.
void onNextDialog(const std::function<void(QWidget& dialog)>& answer);

/// Answers a file dialog.
void chooseFile(QWidget& dialog, const QString& path);

}  // namespace fliphop
