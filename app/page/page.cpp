#include "app/page/page.h"

#include <QScopedValueRollback>

#include <utility>

#include "app/base/text.h"
#include "solver/study/new_chapter.h"

namespace fliphop {

Page::Page(Study& study, Chapter first)
    : m_study(study),
      m_first(std::move(first)),
      m_chapter(m_first),
      m_loader(new JobRunner(this)),
      m_trial(new JobRunner(this)) {
    connect(&study, &Study::changed, this, &Page::refresh);
    connect(m_loader, &JobRunner::failed, this, &Page::cover);
    connect(m_loader, &JobRunner::cancelled, this, [this] { cover(tr("working it out was cancelled")); });
    connect(m_trial, &JobRunner::cancelled, this, &Page::refresh, Qt::QueuedConnection);
    connect(m_trial, &JobRunner::failed, this, [this](const QString& message, const QString& parameter) {
        m_error = {message, parameter};
        showError(message, parameter);
        refresh();
    });
}

// A view is taken up only once the page has its size.
void Page::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void Page::refresh() {
    const Chapter& wanted = m_study.chapter();
    if (m_study.id() != m_triedFrom) m_trial->stop();
    m_loader->stop();
    if (!isVisible() || !samePage(wanted, m_first) || wanted.question.empty() == asks()) return fallBehind();
    if (isLoaded(wanted)) return present();
    fallBehind();
    if (m_trial->busy()) return;
    m_loader->start(
        tr("Setting up the game"),
        [wanted, load = loader()](const RunContext& context) { return load(wanted, context); },
        [this](const Install& install) {
            install();
            present();
        });
}

void Page::fallBehind() {
    if (std::exchange(m_upToDate, false)) leave();
}

void Page::present() {
    const Chapter before = std::exchange(m_chapter, m_study.chapter());
    const bool same = std::exchange(m_id, m_study.id()) == m_study.id() && before.setup == m_chapter.setup &&
                      before.chart == m_chapter.chart;
    m_upToDate = true;
    try {
        const QScopedValueRollback displaying(m_displaying, true);
        const bool moved =
            !same || before.current != m_chapter.current || before.moves.size() != m_chapter.moves.size();
        const Topic topic = same ? explained() : m_chapter.why;
        if (moved) m_hintMarks.clear();
        display(same ? &before : nullptr);
        if (moved) followPosition(topic);
    } catch (const InputError& error) {
        m_id = 0;
        fallBehind();
        return cover(translated(error.message()));
    }
    if (m_cover != nullptr) m_cover->hide();
    if (const auto error = std::exchange(m_error, std::nullopt)) showError(error->first, error->second);
    if (same) keepView();
}

void Page::keepView() {
    // A page may hear of a change before it is told to show it.
    if (!m_upToDate || m_displaying || m_study.id() != m_id || m_study.chapter() != m_chapter) return;
    recordView(m_chapter);
    if (m_grid != nullptr) m_chapter.why = explained();
    m_study.setView([this](Chapter& chapter) { chapter = m_chapter; });
}

void Page::tryOut(std::function<Chapter(const RunContext&)> make, std::function<void(const Chapter&)> done) {
    m_triedFrom = m_study.id();
    m_error.reset();
    m_trial->start(
        tr("Setting up the game"),
        [make = std::move(make), load = loader()](const RunContext& context) {
            Chapter made = make(context);
            made.setup = onOneLine(made.setup);
            return std::pair(made, load(made, context));
        },
        [this, done = std::move(done)](const std::pair<Chapter, Install>& result) {
            result.second();
            done(result.first);
            refresh();
        });
    m_loader->stop();
}

void Page::adopt(const Message& name, Chapter made, bool work) {
    const Chapter& now = m_study.chapter();
    // Switches, such as Analysis, stay as they are.
    for (const auto& entry : now.view)
        if (entry.second.empty()) made.view.insert(entry);
    const auto isJust = [&now](const Chapter& other) {
        return now.moves.empty() && now.setup == other.setup && now.chart == other.chart;
    };
    // A chapter that has only just been added is waiting for its game, and one that was typed may be typed
    // over.
    const bool bare = now.moves.empty() && now.title.empty() && now.note.empty();
    const bool exchange = m_study.showsScratch() && (isJust(m_first) || (work && bare));
    if (isJust(made) && (exchange || (work && !m_study.showsDraft()))) {
        m_id = 0;
        m_study.setView([&](Chapter& chapter) {
            chapter.view = made.view;
            chapter.why = made.why;
        });
        refresh();
    } else if (exchange) {
        made.title = now.title;
        made.note = now.note;
        m_study.edit(name, [&](Chapter& chapter) { chapter = made; });
    } else if (work) {
        m_study.addScratch(name, made);
    } else {
        m_study.showDraft(name, made);
    }
}

void Page::open(const Request& request) {
    tryOut([request](const RunContext& context) { return chapterOf(request, context); },
           [this](const Chapter& made) {
               adopt(made.isChart() ? Message("Show Chart") : Message("Show Position"), made, false);
           });
}

void Page::startGame(const Arguments& setup) {
    tryOut([game = m_first.game, setup](const RunContext&) { return Chapter{game, setup}; },
           [this](const Chapter& made) {
               adopt(Message("New Game"), made, false);
               refresh();
               gameStarted();
           });
}

}  // namespace fliphop
