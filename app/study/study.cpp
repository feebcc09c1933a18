#include "app/study/study.h"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "app/base/text.h"
#include "solver/series/chart_choices.h"

namespace fliphop {

namespace {

/// A chart's view is among its arguments, and holds only for the same series.
void keepView(Chapter& chapter, const Chapter& seen) {
    chapter.view = seen.view;
    chapter.why = seen.why;
    if (!chapter.isChart() || withoutChartChoices(chapter.setup) != withoutChartChoices(seen.setup)) return;
    for (const char* key : viewKeys())
        seen.setup.has(key) ? chapter.setup.set(key, seen.setup.text(key)) : chapter.setup.erase(key);
}

}  // namespace

class Study::Step : public QUndoCommand {
public:
    Step(Study& study, const Message& name, State after, Group group)
        : QUndoCommand(translated(name)),
          m_name(name),
          m_study(study),
          m_before(study.m_state),
          m_after(std::move(after)),
          m_group(group) {}

    void undo() override { m_study.restore(m_before); }
    void redo() override { std::exchange(m_done, true) ? m_study.restore(m_after) : m_study.enter(m_after); }

    void rename() { setText(translated(m_name)); }

    int id() const override { return m_group != 0 ? 0 : -1; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const Step&>(*other);
        // Undo must be able to come back to what was saved.
        const bool saved =
            m_after.revision == m_after.saved->revision && m_after.revision != m_before.revision;
        if (next.m_group != m_group || saved) return false;
        m_after = next.m_after;
        return true;
    }

private:
    Message m_name;
    Study& m_study;
    State m_before;
    State m_after;
    Group m_group;
    bool m_done = false;
};

Study::Study(const Chapter& draft, QObject* parent) : QObject(parent) {
    m_state = {.entries = {entryOf(draft)}, .draft = true, .saved = std::make_shared<Saved>()};
}

Study::Entry Study::entryOf(const Chapter& chapter) {
    ++m_lastNumber;
    return {m_lastNumber, m_lastNumber, std::make_shared<Chapter>(chapter)};
}

std::vector<Study::Entry> Study::chapters() const {
    std::vector<Entry> entries = m_state.entries.items();
    if (m_state.draft) entries.pop_back();
    return entries;
}

Study::State Study::stateOf(std::vector<Entry> entries, std::size_t shown, bool draft) const {
    return {SharedList(std::move(entries)), shown, draft, m_state.revision, m_state.saved};
}

std::function<SavedStudy()> Study::contents() const {
    return [entries = m_state.entries, shown = shown()] {
        SavedStudy contents = {{}, shown};
        for (const Entry& entry : entries.items()) contents.chapters.push_back(*entry.chapter);
        return contents;
    };
}

void Study::enter(State state) {
    Entry left = m_state.entries[shown()];
    if (m_state.draft) left.edition = 0;
    std::erase_if(m_lastShown, [&](const Entry& entry) { return samePage(*entry.chapter, *left.chapter); });
    m_lastShown.push_back(left);

    const bool sameWork = state.revision == m_state.revision && state.saved == m_state.saved;
    m_state = std::move(state);
    if (!sameWork) emit workChanged();
    emit changed();
}

// Undo takes back a step, and not the looking around since.
void Study::restore(State state) {
    std::unordered_map<Id, Entry> now;
    for (const Entry& entry : m_state.entries.items()) now[entry.id] = entry;
    for (std::size_t index = 0; index < state.entries.size(); ++index) {
        Entry entry = state.entries[index];
        const auto found = now.find(entry.id);
        if (found == now.end() || found->second.chapter == entry.chapter) continue;
        if (found->second.edition == entry.edition && index != state.shown) {
            entry = found->second;
        } else {
            auto chapter = std::make_shared<Chapter>(*entry.chapter);
            keepView(*chapter, *found->second.chapter);
            entry.chapter = std::move(chapter);
        }
        state.entries.set(index, entry);
    }
    enter(std::move(state));
}

void Study::renameSteps() {
    // The stack lends its commands only as constants.
    for (int index = 0; index < m_history.count(); ++index)
        static_cast<Step*>(const_cast<QUndoCommand*>(m_history.command(index)))->rename();
}

void Study::take(const Message& name, State next, Group group) {
    next.revision = ++m_lastNumber;
    m_history.push(new Step(*this, name, std::move(next), group));
}

void Study::show(std::size_t index) {
    if (index == shown()) return;
    State next = m_state.draft ? stateOf(chapters(), index) : m_state;
    next.shown = index;
    enter(std::move(next));
}

void Study::visit(const Chapter& first) {
    if (samePage(chapter(), first)) return;
    const auto suits = [&](const Entry& entry) { return samePage(*entry.chapter, first); };
    std::vector<Entry> entries = chapters();
    const auto last = std::ranges::find_if(m_lastShown, suits);
    auto found = last != m_lastShown.end() ? std::ranges::find(entries, last->id, &Entry::id) : entries.end();
    const bool leftDraft = found == entries.end() && last != m_lastShown.end() && last->edition == 0;
    if (found == entries.end() && !leftDraft) found = std::ranges::find_if(entries, suits);
    const std::size_t index = found - entries.begin();
    if (found != entries.end()) return show(index);
    entries.push_back(leftDraft ? Entry{last->id, last->id, last->chapter} : entryOf(first));
    m_visited = entries.back().id;
    enter(stateOf(std::move(entries), index, true));
}

void Study::goTo(std::size_t move) {
    if (move == chapter().current) return;
    setView([move](Chapter& changed) { changed.goTo(move); });
    emit changed();
}

void Study::setView(const Change& change) {
    auto changed = std::make_shared<Chapter>(chapter());
    change(*changed);
    if (*changed == chapter()) return;
    m_state.entries.set(shown(), {id(), m_state.entries[shown()].edition, std::move(changed)});
    emit placeChanged();
}

void Study::edit(const Message& name, const Change& change, Group group) {
    auto changed = std::make_shared<Chapter>(chapter());
    change(*changed);
    if (*changed == chapter()) return;
    State next = m_state;
    next.entries.set(shown(), {id(), ++m_lastNumber, std::move(changed)});
    next.draft = false;
    take(name, std::move(next), group);
}

void Study::play(const Message& name, const std::string& move, Group group) {
    const std::size_t known = chapter().moveAfter(chapter().current, move);
    if (known == 0) return edit(name, [&](Chapter& changed) { changed.addMove(move); }, group);
    auto changed = std::make_shared<Chapter>(chapter());
    changed->goTo(known);
    State next = m_state;
    next.entries.set(shown(), {id(), m_state.entries[shown()].edition, std::move(changed)});
    m_history.push(new Step(*this, name, std::move(next), group));
}

void Study::showDraft(const Message& name, const Chapter& draft) {
    std::vector<Entry> entries = chapters();
    const std::size_t last = entries.size();
    entries.push_back(entryOf(draft));
    m_history.push(new Step(*this, name, stateOf(std::move(entries), last, true), 0));
}

void Study::add(const Message& name, const SavedStudy& added) {
    State next = m_state.draft ? stateOf(chapters(), 0) : m_state;
    next.shown = next.entries.size() + added.shown;
    for (const Chapter& chapter : added.chapters) next.entries.append(entryOf(chapter));
    take(name, std::move(next));
}

void Study::addScratch(const Message& name, const Chapter& chapter) {
    add(name, {{chapter}});
    m_scratch = id();
}

void Study::keepDraft() {
    if (!m_state.draft) return;
    State next = m_state;
    next.draft = false;
    take(Message("Add Chapter"), std::move(next));
}

void Study::duplicate() {
    std::vector<Entry> entries = m_state.entries.items();
    entries.insert(entries.begin() + shown() + 1, entryOf(chapter()));
    take(Message("Duplicate Chapter"), stateOf(std::move(entries), shown() + 1));
}

void Study::moveTo(std::size_t index) {
    if (index == shown()) return;
    std::vector<Entry> entries = m_state.entries.items();
    entries.erase(entries.begin() + shown());
    entries.insert(entries.begin() + index, m_state.entries[shown()]);
    take(Message("Move Chapter"), stateOf(std::move(entries), index));
}

void Study::remove(const Chapter& instead) {
    if (m_state.draft) return;
    std::vector<Entry> entries = chapters();
    entries.erase(entries.begin() + shown());
    const bool empty = entries.empty();
    if (empty) entries.push_back(entryOf(instead));
    const std::size_t index = std::min(shown(), entries.size() - 1);
    take(Message("Delete Chapter"), stateOf(std::move(entries), index, empty));
}

void Study::replace(const Message& name, const SavedStudy& contents, const File& file, bool draft) {
    std::vector<Entry> entries;
    entries.reserve(contents.chapters.size());
    for (const Chapter& chapter : contents.chapters) entries.push_back(entryOf(chapter));
    State next = stateOf(std::move(entries), draft ? contents.chapters.size() - 1 : contents.shown, draft);

    next.revision = ++m_lastNumber;
    next.saved = std::make_shared<Saved>(Saved{file, next.revision});
    m_history.push(new Step(*this, name, std::move(next), 0));
    m_lastShown.clear();
}

bool Study::modified() const {
    const bool empty = m_state.draft && size() == 1 && file().path.isEmpty();
    return !empty && (m_state.revision != m_state.saved->revision || file().differs);
}

void Study::markSaved(const File& file) {
    *m_state.saved = {file, m_state.revision};
    m_scratch = 0;
    emit workChanged();
    emit changed();
}

void Study::markUnsaved() {
    m_state.saved->revision = ++m_lastNumber;
    emit workChanged();
    emit changed();
}

void Study::setFileDiffers(bool differs) {
    if (std::exchange(m_state.saved->file.differs, differs) == differs) return;
    emit workChanged();
    emit changed();
}

}  // namespace fliphop
