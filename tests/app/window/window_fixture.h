#pragma once

#include <gmock/gmock.h>

#include <QAbstractButton>
#include <QMessageBox>

#include "app/widgets/facts_panel.h"
#include "app/window/main_window.h"
#include "app/window/workspace.h"
#include "tests/support/window.h"

namespace fliphop {

class Window : public testing::Test {
protected:
    Window() { present(window, {1024, 700}); }

    void open(const Request& request) {
        workspace.open(request);
        settle();
    }

    void openFile(const QString& path) {
        window.files().open(path);
        settle();
    }

    void saveAs(const QString& path, const QString& keys = "Ctrl+S") {
        onNextDialog([path](QWidget& dialog) { chooseFile(dialog, path); });
        press(keys);
        refocus();
    }

    void paste(const QString& text) {
        window.files().paste(text);
        settle();
    }

    void refocus() { present(window, window.size()); }

    /// Closes the message box that is open, and returns its text.
    std::string dismissMessage() {
        auto& box = child<QMessageBox>(window);
        const QString text = box.text();
        click(*box.button(QMessageBox::Ok));
        refocus();
        return text.toStdString();
    }

    /// Presses the button with this text on the next message box, and notes what that asked.
    void answer(const QString& text, const std::function<void()>& first = {}) {
        onNextDialog([this, text, first](QWidget& dialog) {
            asked = dynamic_cast<QMessageBox&>(dialog).text().toStdString();
            if (first) first();
            for (QAbstractButton* button : dynamic_cast<QMessageBox&>(dialog).buttons())
                if (button->text().remove('&').startsWith(text)) return button->click();
            FAIL() << text.toStdString();
        });
    }

    static QString fixture(const std::string& name) {
        return QString::fromStdString(FIXTURES "/" + name + ".fliphop");
    }
    QString copyOf(const std::string& name) const {
        QString path = folder.filePath("урок.fliphop");
        QFile::copy(fixture(name), path);
        return path;
    }
    static SavedStudy read(const QString& path) { return readStudy(path, RunContext()).contents; }
    SavedStudy contents() const { return study.contents()(); }
    std::string headline() const { return child<FactsPanel>(workspace.page()).facts().at(0).value; }

    QTemporaryDir folder;
    MainWindow window;
    Workspace& workspace = window.workspace();
    Study& study = window.study();
    std::string asked;
};

}  // namespace fliphop
