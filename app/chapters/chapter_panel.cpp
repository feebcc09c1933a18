#include "app/chapters/chapter_panel.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include "app/chapters/chapter_list.h"
#include "app/chapters/note_editor.h"
#include "app/widgets/controls.h"
#include "solver/core/text.h"
#include "solver/study/new_chapter.h"

namespace fliphop {

ChapterPanel::ChapterPanel(Study& study, const StudyActions& actions)
    : m_study(study),
      m_title(new QLineEdit),
      m_note(new NoteEditor(tr("Note on the chapter"), tr("Click to write a note."))),
      m_moveCaption(makeCaption({})),
      m_moveNote(new NoteEditor(tr("Note on the move"), tr("Click to write a note on this move."))) {
    setObjectName("panel");
    auto* list = new ChapterList(study);
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    list->addActions(actions.ofChapter());
    m_title->setObjectName("title");
    m_title->setAccessibleName(tr("Title of the chapter"));
    m_title->setProperty("field", true);
    m_title->setMaxLength(std::numeric_limits<int>::max());
    m_title->installEventFilter(this);
    shareUndo(m_title);
    m_note->setObjectName("note");
    m_moveNote->setObjectName("moveNote");
    m_moveCaption->setMinimumWidth(1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 0, 0);
    column->setSpacing(6);
    column->addLayout(makeButtons(actions));
    list->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    column->addWidget(list, 3);
    column->addSpacing(4);
    column->addWidget(m_title);
    auto* notes = new QVBoxLayout;
    notes->addWidget(m_note, 1);
    notes->addWidget(m_moveCaption);
    notes->addWidget(m_moveNote, 1);
    column->addLayout(notes, 6);

    connect(list, &QListView::doubleClicked, this, &ChapterPanel::editTitle);
    connect(m_title, &QLineEdit::returnPressed, this, &ChapterPanel::finishedTyping);
    connect(m_title, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_study.edit(
            Message("Rename Chapter"), [&](Chapter& chapter) { chapter.setTitle(text.toStdString()); },
            typingGroup());
    });
    for (NoteEditor* editor : {m_note, m_moveNote}) {
        connect(editor, &NoteEditor::writingStarted, this, [this] {
            m_sinceKey.invalidate();
            emit noteStarted();
        });
        connect(editor, &NoteEditor::finished, this, &ChapterPanel::finishedTyping);
        connect(editor, &NoteEditor::edited, this, [this, editor](const std::string& text) {
            m_study.edit(
                Message("Write Note"),
                [&](Chapter& chapter) { chapter.setNote(editor == m_note ? 0 : chapter.current, text); },
                typingGroup(text.ends_with('\n')));
        });
    }
    connect(&study, &Study::changed, this, &ChapterPanel::refresh);
    refresh();
}

QLayout* ChapterPanel::makeButtons(const StudyActions& actions) {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    const auto add = [&](const QString& icon, QAction* action) {
        QToolButton* button = makeIconButton(icon, action->iconText(), {}, true);

        button->setEnabled(action->isEnabled());
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        connect(button, &QToolButton::clicked, action, &QAction::trigger);
        row->addWidget(button);
        return button;
    };
    QToolButton* adder = add("add", actions.add->menuAction());
    connect(adder, &QToolButton::clicked, actions.add,
            [adder, menu = actions.add] { menu->popup(adder->mapToGlobal(adder->rect().bottomLeft())); });
    add("copy", actions.duplicate);
    add("up", actions.moveUp);
    add("down", actions.moveDown);
    add("delete", actions.remove);
    row->addStretch();
    add("step-back", actions.previous);
    add("step-forward", actions.next);
    return row;
}

void ChapterPanel::refresh() {
    const Chapter& chapter = m_study.chapter();
    if (singleSpaced(m_title->text().toStdString()) != chapter.title) {
        m_title->setText(toQString(chapter.title));
        if (!m_title->hasFocus()) m_title->setCursorPosition(0);
    }
    m_title->setPlaceholderText(translated(titleOf(chapter)));
    m_note->setNote(chapter.note);
    m_moveCaption->setVisible(chapter.current != 0);
    m_moveNote->setVisible(chapter.current != 0);
    if (chapter.current == 0) return;
    m_moveCaption->setText(tr("Note on move %1").arg(chapter.lineTo(chapter.current).size()));
    m_moveNote->setNote(chapter.noteOf(chapter.current));
}

Study::Group ChapterPanel::typingGroup(bool newLine) {
    constexpr int kPauseMilliseconds = 1000;
    if (newLine || !m_sinceKey.isValid() || m_sinceKey.hasExpired(kPauseMilliseconds))
        m_typing = m_study.newGroup();
    m_sinceKey.start();
    return m_typing;
}

void ChapterPanel::editTitle() {
    m_title->setFocus();
    m_title->selectAll();
}

void ChapterPanel::editNote() {
    (m_study.chapter().current != 0 ? m_moveNote : m_note)->startWriting();
}

bool ChapterPanel::eventFilter(QObject* /*title*/, QEvent* event) {
    if (event->type() == QEvent::FocusIn) m_sinceKey.invalidate();
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
        emit finishedTyping();
    return false;
}

}  // namespace fliphop
