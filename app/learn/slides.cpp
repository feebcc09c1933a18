#include "app/learn/slides.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QTextBrowser>
#include <QToolButton>

#include "app/base/text.h"
#include "app/widgets/controls.h"
#include "app/widgets/markdown.h"
#include "solver/catalog.h"

namespace fliphop {
namespace {

/// The start, and each move of the main line that has a note. A chapter with none stays where it was left.
std::vector<std::size_t> stopsOf(const Chapter& chapter) {
    std::vector<std::size_t> stops = {0};
    std::size_t main = 0;
    for (std::size_t number = 1; number <= chapter.moves.size() && chapter.question.empty(); ++number) {
        if (chapter.move(number).parent != main) continue;
        main = number;
        if (!chapter.move(number).note.empty()) stops.push_back(number);
    }
    return stops.size() > 1 ? stops : std::vector{chapter.current};
}

}  // namespace

Slides::Slides(Study& study, QWidget* parent)
    : QObject(parent),
      m_study(study),
      m_notes(makeReader(tr("Notes"))),
      m_footer(new QWidget(parent)),
      m_place(makeCaption({})),
      m_title(makeLabel()) {
    m_title->setProperty("large", true);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_notes->setObjectName("slideNotes");
    m_notes->setParent(parent);
    m_notes->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_notes->setStyleSheet("border: none; border-radius: 0");
    m_notes->document()->setDocumentMargin(18);
    QToolButton* back = makeIconButton("step-back", tr("Previous slide"), Qt::Key_PageUp, true);
    QToolButton* forth = makeIconButton("step-forward", tr("Next slide"), Qt::Key_PageDown, true);
    QToolButton* end = makeIconButton("close", tr("End the presentation (Esc)"), {}, true);
    auto* row = new QHBoxLayout(m_footer);
    row->setContentsMargins(12, 0, 12, 2);
    row->addWidget(back);
    row->addWidget(m_place);
    row->addWidget(forth);
    row->addWidget(m_title, 1);
    row->addWidget(end);

    connect(back, &QToolButton::clicked, this, [this] { step(false); });
    connect(forth, &QToolButton::clicked, this, [this] { step(true); });
    connect(end, &QToolButton::clicked, this, &Slides::endWanted);
    connect(&study, &Study::changed, this, &Slides::refresh);
}

QWidget* Slides::notes() const {
    return m_notes;
}

void Slides::setActive(bool on) {
    m_footer->setVisible(on);
    if (on) m_study.goTo(stopsOf(m_study.chapter()).front());
    refresh();
}

void Slides::step(bool forward) {
    const std::vector<std::size_t> stops = stopsOf(m_study.chapter());
    const std::size_t now = m_study.chapter().current;
    if (const auto later = std::ranges::upper_bound(stops, now); forward && later != stops.end())
        return m_study.goTo(*later);
    if (const auto here = std::ranges::lower_bound(stops, now); !forward && here != stops.begin())
        return m_study.goTo(*(here - 1));
    if (forward ? m_study.shown() + 1 == m_study.size() : m_study.shown() == 0) return;
    m_study.show(forward ? m_study.shown() + 1 : m_study.shown() - 1);
    const std::vector<std::size_t> next = stopsOf(m_study.chapter());
    m_study.goTo(forward ? next.front() : next.back());
}

void Slides::refresh() {
    if (m_footer->isHidden()) return m_notes->hide();
    const Chapter& chapter = m_study.chapter();
    m_place->setText(tr("%1 of %2").arg(m_study.shown() + 1).arg(m_study.size()));

    // The text must not come and go within a chapter, or the picture would jump. A question has its own.
    bool annotated = !chapter.note.empty();
    for (std::size_t number = 1; number <= chapter.moves.size() && !annotated; ++number)
        annotated = !chapter.move(number).note.empty();
    m_notes->setVisible(annotated && chapter.question.empty());
    m_title->setText(annotated || !chapter.question.empty() ? QString() : toQString(chapter.title));

    QString html = titleHtml(toQString(chapter.title));
    if (chapter.current == 0 || chapter.noteOf(chapter.current).empty()) {
        html += noteHtml(toQString(chapter.note));
    } else {
        const Message move = findGame(chapter.game).play.wordMove(chapter.move(chapter.current).text);
        html +=
            "<p><i>" +
            translated(Message("Move %1: %2", chapter.lineTo(chapter.current).size(), move)).toHtmlEscaped() +
            "</i></p>" + noteHtml(toQString(chapter.noteOf(chapter.current)));
    }
    m_notes->setHtml(html);
}

}  // namespace fliphop
