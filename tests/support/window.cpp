#include "tests/support/window.h"

#include <QDialog>
#include <QLineEdit>
#include <QListView>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>
#include <QTimer>
#include <QWheelEvent>

#include <algorithm>
#include <iostream>

#include "app/window/appearance.h"

namespace fliphop {
namespace {

void move(QWidget& widget, QPointF pixel, Qt::MouseButtons buttons) {
    QMouseEvent event(QEvent::MouseMove, pixel, widget.mapToGlobal(pixel), Qt::NoButton, buttons, {});
    QApplication::sendEvent(&widget, &event);
}

}  // namespace

TestApplication::TestApplication(char** argv) {
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_CONFIG_HOME", m_settings.path().toUtf8());
    qputenv("XDG_DATA_HOME", m_settings.path().toUtf8());
    qputenv("XDG_RUNTIME_DIR", m_settings.path().toUtf8());
#ifdef _WIN32
    QStandardPaths::setTestModeEnabled(true);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_settings.path());
#endif
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        // The offscreen platform says this for every window.
        if (!message.startsWith("This plugin does not support")) std::cerr << message.toStdString() << '\n';
    });
    m_application = std::make_unique<QApplication>(m_argc, argv);
    setUpApplication();
}

void load(Study& study, std::string_view text) {
    study.add(Message("Load"), parseStudy(text));
    settle();
}

void present(QWidget& window, QSize size) {
    window.resize(size);
    window.show();
    if (window.focusProxy() != nullptr) window.setFocus();
    window.activateWindow();
    waitUntil([&] { return window.isActiveWindow(); });
    settle();
}

void click(QWidget& widget) {
    // A check box takes clicks only on its box and text, which start at its left edge.
    click(widget, QPointF(std::min(8, widget.width() / 2), widget.height() / 2.0));
}

void click(QWidget& widget, QPointF pixel) {
    move(widget, pixel, {});
    QTest::mouseClick(&widget, Qt::LeftButton, {}, pixel.toPoint());
    settle();
}

void hover(QWidget& widget, QPointF pixel) {
    move(widget, pixel, {});
    settle();
}

void drag(QWidget& widget, QPointF from, QPointF to) {
    move(widget, from, {});
    QTest::mousePress(&widget, Qt::LeftButton, {}, from.toPoint());
    move(widget, (from + to) / 2, Qt::LeftButton);
    move(widget, to, Qt::LeftButton);
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to.toPoint());
    settle();
}

void turnWheel(QWidget& widget, QPointF pixel, int notches) {
    QWheelEvent event(pixel, widget.mapToGlobal(pixel), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                      false);
    QApplication::sendEvent(&widget, &event);
    settle();
}

void press(const QString& keys) {
    QWidget* focus = QApplication::focusWidget();
    if (focus == nullptr) throw std::runtime_error("no widget has the focus");
    QTest::keySequence(focus, QKeySequence(keys));
    settle();
}

void enter(QWidget& field, const QString& text) {
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(&field, Qt::Key_Delete);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Return);
    settle();
}

void onNextDialog(const std::function<void(QWidget&)>& answer) {
    auto* poll = new QTimer(qApp);
    QObject::connect(poll, &QTimer::timeout, poll,
                     [poll, answer, earlier = QApplication::activeModalWidget()] {
                         QWidget* dialog = QApplication::activeModalWidget();
                         if (dialog == nullptr || dialog == earlier) return;
                         poll->stop();
                         answer(*dialog);
                     });
    poll->start(1);
}

void chooseFile(QWidget& dialog, const QString& path) {
    // The dialog prefers a selected file to the name.
    child<QListView>(dialog, "listView").clearSelection();
    // Typing would open a list of completions, which keeps Enter to itself.
    child<QLineEdit>(dialog, "fileNameEdit").setText(path);
    dynamic_cast<QDialog&>(dialog).accept();
}

}  // namespace fliphop
