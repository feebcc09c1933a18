#pragma once

#include <QMainWindow>

#include "app/study/recovery.h"
#include "app/window/file_commands.h"

namespace fliphop {

class JobStatus;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Goes back to the last work and place, or opens a file, with any work on it that a crash left unsaved.
    /// Returns whether there is more unsaved work, for another window.
    bool restore(const QString& file = {});

    Study& study() { return m_study; }
    Workspace& workspace() const { return *m_workspace; }
    FileCommands& files() { return *m_files; }

    /// Fills the screen with the picture and the notes, in large text.
    void setPresenting(bool on);
    bool presenting() const { return m_stateBefore.has_value(); }

    /// Remembers a language, or with an empty code the system's, and turns to it with the study as it is.
    void setLanguage(const QString& code);

protected:
    void closeEvent(QCloseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeContents();
    void dropContents();
    void followLanguage();
    void showTitle();
    void showStatusBar();
    bool mayStopWriting();

    Study m_study;
    Recovery m_recovery;
    Workspace* m_workspace = nullptr;
    std::unique_ptr<FileCommands> m_files;
    JobStatus* m_jobStatus = nullptr;
    QString m_language;  ///< That of the contents.
    bool m_closeWhenWritten = false;
    std::optional<Qt::WindowStates> m_stateBefore;  ///< While presenting.
};

}  // namespace fliphop
