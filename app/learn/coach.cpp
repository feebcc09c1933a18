#include "app/learn/coach.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QTimer>
#include <QToolButton>

#include "app/base/text.h"
#include "app/chapters/note_editor.h"
#include "app/widgets/controls.h"
#include "app/widgets/field.h"
#include "app/widgets/markdown.h"
#include "app/widgets/text_size.h"
#include "app/widgets/theme.h"
#include "app/widgets/wrapping_row.h"

namespace fliphop {
namespace {

/// A label for HTML that is made here, in which all of the user's text is escaped.
QLabel* makeText() {
    auto* label = new QLabel;
    label->setTextFormat(Qt::RichText);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setFocusPolicy(Qt::NoFocus);
    return label;
}

void tint(QLabel* label, const QColor& color) {
    const QString sheet = QString("background: %1; border-radius: 6px; padding: 8px")
                              .arg(blend(Theme::current().canvas, color, 0.14).name());
    if (label->styleSheet() != sheet) label->setStyleSheet(sheet);
}

}  // namespace

Coach::Coach()
    : m_previous(makeIconButton("step-back", tr("Previous chapter"), {}, true)),
      m_place(makeCaption({})),
      m_lesson(makeText()),
      m_prompt(makeText()),
      m_feedback(makeText()),
      m_field(new Field),
      m_check(makePrimaryButton(tr("Check"), {}, tr("Check your answer (Enter)"))),
      m_wins(makeButton(tr("Wins"), {}, tr("The player to move wins"))),
      m_loses(makeButton(tr("Loses"), {}, tr("The player to move loses"))),
      m_none(makeButton(tr("No move wins"), {}, tr("Answer that every move loses"))),
      m_hint(
          makeButton(tr("Hint"), "hint", tr("First the idea, then the place, then the answer"), Qt::Key_H)),
      m_retry(makeButton(tr("Try again"), {}, tr("Go back to the question's position"))),
      m_reason(makeButton(tr("Show why"), {}, tr("Work the answer out step by step"))),
      m_next(makePrimaryButton({}, {}, tr("Go on (Enter)"))),
      m_skip(makeIconButton("step-forward", tr("Go on without an answer"), {}, true)) {
    setObjectName("coach");
    m_place->setWordWrap(true);
    m_place->setMinimumWidth(1);
    m_field->setAccessibleName(tr("Your answer"));

    m_field->setMinimumWidth(70);
    shareUndo(m_field);
    for (QPushButton* button : {m_next, m_retry}) button->setAutoDefault(true);
    for (const auto& [widget, name] :
         std::initializer_list<std::pair<QWidget*, const char*>>{{m_place, "place"},
                                                                 {m_lesson, "lesson"},
                                                                 {m_prompt, "prompt"},
                                                                 {m_feedback, "feedback"},
                                                                 {m_field, "answer"},
                                                                 {m_check, "checkAnswer"},
                                                                 {m_wins, "wins"},
                                                                 {m_loses, "loses"},
                                                                 {m_none, "none"},
                                                                 {m_hint, "answerHint"},
                                                                 {m_retry, "retry"},
                                                                 {m_reason, "reason"},
                                                                 {m_next, "next"},
                                                                 {m_skip, "skip"}})
        widget->setObjectName(name);

    auto* top = new QHBoxLayout(m_top);
    top->setContentsMargins(0, 0, 0, 0);
    top->addWidget(m_previous);
    top->addWidget(m_place, 1);
    top->addWidget(m_skip);
    QToolButton* leave = makeIconButton("close", tr("Leave, and go back to playing"), {}, true);
    leave->setObjectName("leave");
    top->addWidget(leave);
    connect(leave, &QToolButton::clicked, this, &Coach::leaveWanted);
    auto* buttons = new WrappingRow;
    buttons->setSpacing(6);
    buttons->addWidget(m_field, 100);
    for (QPushButton* button : {m_check, m_wins, m_loses, m_none, m_retry, m_reason, m_hint, m_next})
        buttons->addWidget(button);
    buttons->addStretch(1);
    // The verdict comes last, so that no button moves when it appears.
    auto* card = new QFrame;
    card->setObjectName("card");
    auto* text = new QVBoxLayout(card);
    text->setSpacing(8);
    text->addWidget(m_lesson);
    text->addWidget(m_prompt);
    text->addLayout(buttons);
    text->addWidget(m_feedback);
    text->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 0, 2);
    column->setSpacing(6);
    column->addWidget(m_top);
    column->addWidget(m_scroll = makeScrolling(card), 1);

    const auto submit = [this] { emit answered(m_field->value()); };
    connect(m_field, &Field::submitted, this, submit);
    connect(m_check, &QPushButton::clicked, this, submit);
    connect(m_wins, &QPushButton::clicked, this, [this] { emit answered(kMoverWins); });
    connect(m_loses, &QPushButton::clicked, this, [this] { emit answered(kMoverLoses); });
    connect(m_none, &QPushButton::clicked, this, [this] { emit answered(kNoMove); });
    connect(m_hint, &QPushButton::clicked, this, &Coach::hintWanted);
    connect(m_retry, &QPushButton::clicked, this, &Coach::retryWanted);
    connect(m_reason, &QPushButton::clicked, this, &Coach::reasonWanted);
    connect(m_previous, &QToolButton::clicked, this, &Coach::previousWanted);
    connect(m_next, &QPushButton::clicked, this, &Coach::nextWanted);
    connect(m_skip, &QToolButton::clicked, this, &Coach::nextWanted);
    withTextSize(this, [this] { showFeedback(); });
}

void Coach::showQuestion(const Chapter& chapter, const Exercise& exercise, const State& state) {
    using Form = Exercise::Form;
    m_place->setText(state.place);
    m_previous->setEnabled(state.hasPrevious);
    m_skip->setEnabled(state.hasNext);
    m_next->setText(state.next);
    m_next->setVisible(state.hasNext && state.solved);

    const bool typed = !state.answered && (exercise.form == Form::Number || exercise.form == Form::Places);

    const bool justAnswered = !std::exchange(m_answered, state.answered) && state.answered;
    m_field->setPlaceholderText(exercise.form == Form::Places ? tr("Or type its counter")
                                                              : tr("Your answer"));
    m_field->setVisible(typed);
    m_check->setVisible(typed);
    for (QPushButton* button : {m_wins, m_loses})
        button->setVisible(!state.answered && exercise.form == Form::Winner);
    m_none->setVisible(!state.answered && exercise.form == Form::Move);
    m_hint->setVisible(!state.answered);
    m_retry->setVisible(exercise.form == Form::Game || (state.answered && m_next->isHidden()));
    m_retry->setText(state.answered && !state.solved ? tr("Try again") : tr("Start again"));

    m_reason->setVisible(state.answered && !exercise.why.empty());
    if (justAnswered) (m_next->isHidden() ? m_retry : m_next)->setFocus();

    const QString given = translated(exercise.given).trimmed().toHtmlEscaped();
    const QString prompt = (given.isEmpty() ? given : given + "<br>") + "<b>" +
                           translated(exercise.prompt).toHtmlEscaped() + "</b>";
    m_lesson->setText(titleHtml(toQString(chapter.title)) + noteHtml(toQString(chapter.note)));
    m_lesson->setVisible(!m_lesson->text().isEmpty());
    m_prompt->setText(prompt);
    m_shown = state.feedback;
    showFeedback();
    const QString spoken = m_shown.text.isEmpty() ? translated(exercise.prompt) : m_shown.text.back();
    for (QWidget* focused : std::initializer_list<QWidget*>{m_field, m_next, m_retry})
        focused->setAccessibleDescription(spoken);
}

void Coach::showFeedback() {
    const Theme& theme = Theme::current();
    const bool right = m_shown.tone == Feedback::Tone::Right;
    const bool plain = m_shown.tone == Feedback::Tone::Plain;
    const QColor color = plain ? theme.notice : right ? theme.winning : theme.losing;
    QStringList paragraphs = m_shown.text;
    for (QString& paragraph : paragraphs) paragraph = paragraph.toHtmlEscaped();
    const QString lead =
        plain ? QString()
              : QString("<b style='color: %1'>%2</b> ")
                    .arg(color.name(), (right ? tr("✓ Right.") : tr("✗ Not quite.")).toHtmlEscaped());
    m_feedback->setText(paragraphs.isEmpty() ? QString()
                                             : "<p>" + lead + paragraphs.join("</p><p>") + "</p>" +
                                                   noteHtml(toQString(m_shown.note)));
    m_feedback->setVisible(!paragraphs.isEmpty());
    tint(m_prompt, theme.accent);
    tint(m_feedback, color);
    // Once the text has been laid out.
    QTimer::singleShot(20, this, [this] {
        QScrollBar* bar = m_scroll->verticalScrollBar();
        bar->setValue(m_feedback->isHidden() ? 0 : bar->maximum());
    });
}

}  // namespace fliphop
