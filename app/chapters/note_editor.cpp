#include "app/chapters/note_editor.h"

#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QTextBrowser>

#include "app/base/text.h"
#include "app/widgets/markdown.h"

namespace fliphop {
namespace {

class UndoPasser : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) return false;
        const auto* key = static_cast<QKeyEvent*>(event);
        return key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    }
};

}  // namespace

void shareUndo(QWidget* field) {
    field->installEventFilter(new UndoPasser(field));
}

NoteEditor::NoteEditor(const QString& name, const QString& placeholder)
    : m_reader(new QTextBrowser), m_writer(new QPlainTextEdit) {
    for (QAbstractScrollArea* part : std::initializer_list<QAbstractScrollArea*>{m_reader, m_writer}) {
        part->setAccessibleName(name);
        part->setProperty("note", true);
        part->installEventFilter(this);
        part->setMinimumHeight(36);
        addWidget(part);
    }
    m_reader->setOpenLinks(false);
    m_reader->setPlaceholderText(placeholder);
    m_reader->setTextInteractionFlags(Qt::NoTextInteraction);
    m_reader->setFocusPolicy(Qt::TabFocus);
    m_reader->document()->setIndentWidth(18);
    m_reader->viewport()->setCursor(Qt::IBeamCursor);
    m_reader->viewport()->installEventFilter(this);
    m_writer->setPlaceholderText(tr("**bold**, *italic*, # heading, - list"));
    m_writer->setTabChangesFocus(true);
    m_writer->setUndoRedoEnabled(false);
    shareUndo(m_writer);
    connect(m_writer, &QPlainTextEdit::textChanged, this, [this] {
        // Plain text would lose the no-break spaces.
        QString text = m_writer->document()->toRawText();
        m_note =
            text.replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n').toStdString();
        emit edited(std::string(m_note));
    });
}

void NoteEditor::setNote(const std::string& note) {
    if (note == m_note) return;
    m_note = note;
    currentWidget() == m_writer ? startWriting() : stopWriting();
}

void NoteEditor::startWriting() {
    const QSignalBlocker quiet(m_writer);
    m_writer->setPlainText(toQString(m_note));
    m_writer->moveCursor(QTextCursor::End);
    setCurrentWidget(m_writer);
    m_writer->setFocus();
    emit writingStarted();
}

void NoteEditor::stopWriting() {
    m_reader->setHtml(noteHtml(toQString(m_note)));
    m_reader->moveCursor(QTextCursor::Start);
    setCurrentWidget(m_reader);
}

bool NoteEditor::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (watched != m_writer) {
        const bool clicked = watched == m_reader->viewport() && event->type() == QEvent::MouseButtonRelease;
        if (!clicked && key != Qt::Key_Return && key != Qt::Key_Enter) return false;
        startWriting();
        return true;
    }
    if (event->type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason) stopWriting();
    }
    if (key == Qt::Key_Escape) emit finished();
    return key == Qt::Key_Escape;
}

}  // namespace fliphop
