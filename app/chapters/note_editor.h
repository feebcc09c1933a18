#pragma once

#include <QStackedWidget>

class QPlainTextEdit;
class QTextBrowser;

namespace fliphop {

/// Shows a note formatted, and its Markdown while it is being written: after a click or Enter, until Esc or a
/// click elsewhere.
class NoteEditor : public QStackedWidget {
    Q_OBJECT

public:
    NoteEditor(const QString& name, const QString& placeholder);

    void setNote(const std::string& note);
    void startWriting();

signals:
    void writingStarted();
    /// With each key.
    void edited(const std::string& note);
    /// The user has pressed Esc.
    void finished();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void stopWriting();

    QTextBrowser* m_reader;
    QPlainTextEdit* m_writer;
    std::string m_note;
};

/// Lets Undo and Redo in a text field pass to the window, which has the one undo stack.
void shareUndo(QWidget* field);

}  // namespace fliphop
