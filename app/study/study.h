#pragma once

#include <QObject>
#include <QUndoStack>

#include <functional>
#include <memory>
#include <optional>

#include "solver/study/study_text.h"

namespace fliphop {

/// The one document: all of the user's work, as an ordered list of chapters. Every change to the work is a
/// step on one undo stack. A page shows a chapter and sends changes here; it owns nothing worth saving.
///
/// A game or chart that is only looked at is a draft. It is on show after the last chapter, and becomes a
/// chapter when it is first edited.
class Study : public QObject {
    Q_OBJECT

public:
    /// Stays with a chapter through edits, reordering and Undo, and is never 0.
    using Id = std::uint64_t;
    using Change = std::function<void(Chapter&)>;
    /// Steps in a row that are given the same group, from newGroup(), are undone as one.
    using Group = std::uint64_t;

    /// The file that the work belongs to.
    struct File {
        QString path = {};       ///< Empty until it is first saved.
        QByteArray digest = {};  ///< Of what the file held when it was last read or written here.
        bool differs = false;    ///< The file has been changed or deleted since.
    };

    /// It starts with no chapters, and this draft.
    explicit Study(const Chapter& draft, QObject* parent = nullptr);

    /// The chapters, and the draft if one is on show, which is the last.
    std::size_t size() const { return m_state.entries.size(); }
    const Chapter& chapter(std::size_t index) const { return *m_state.entries[index].chapter; }
    Id id(std::size_t index) const { return m_state.entries[index].id; }
    std::size_t shown() const { return m_state.shown; }
    const Chapter& chapter() const { return chapter(shown()); }
    Id id() const { return id(shown()); }
    bool showsDraft() const { return m_state.draft; }
    /// Whether the draft is on show only because its page was visited.
    bool showsVisit() const { return m_state.draft && id() == m_visited; }
    /// Whether the chapter on show was the last that addScratch added, and has not been saved.
    bool showsScratch() const { return !m_state.draft && id() == m_scratch; }
    /// All of them, for a file. The function may be called on any thread, and this one is quick.
    std::function<SavedStudy()> contents() const;

    // These change only the place. They are no steps, and leave the study as modified as it was.
    void show(std::size_t index);
    /// Shows what was last on show of this game's positions, or of its charts, or else `first` as a draft.
    void visit(const Chapter& first);
    void goTo(std::size_t move);
    /// Records how the page looks at its chapter. It emits only placeChanged.
    void setView(const Change& change);

    // Each of these is a step, which the Edit menu calls by `name`.
    void edit(const Message& name, const Change& change, Group group = 0);
    /// Makes a move, in its game's one spelling. If the chapter has it already, the work is as it was.
    void play(const Message& name, const std::string& move, Group group = 0);
    void showDraft(const Message& name, const Chapter& draft);
    /// Adds chapters at the end, and shows the one that `added` names.
    void add(const Message& name, const SavedStudy& added);
    /// Adds a chapter whose game may yet be exchanged for another.
    void addScratch(const Message& name, const Chapter& chapter);
    /// Makes a chapter of the draft on show.
    void keepDraft();
    void duplicate();
    void moveTo(std::size_t index);
    /// `instead` is the draft to show if no chapter is left.
    void remove(const Chapter& instead);
    /// Turns to other work. With `draft`, the last of its chapters is a draft, and is on show.
    void replace(const Message& name, const SavedStudy& contents, const File& file, bool draft = false);

    Group newGroup() { return ++m_lastNumber; }
    /// Says the steps of Undo in the language now in use.
    void renameSteps();
    QUndoStack& history() { return m_history; }

    const File& file() const { return m_state.saved->file; }
    /// Whether there is work that the file does not hold.
    bool modified() const;
    void markSaved(const File& file);
    /// For work that was recovered, which its file never held.
    void markUnsaved();
    void setFileDiffers(bool differs);

signals:
    /// Anything has changed, but for what setView records.
    void changed();
    /// So has the work, or whether it is saved. `changed` follows.
    void workChanged();
    void placeChanged();

private:
    class Step;

    struct Entry {
        Id id = 0;
        std::uint64_t edition = 0;  ///< Changes with the chapter's work, and not with its place.
        std::shared_ptr<const Chapter> chapter;
    };

    /// All states of one piece of work share this, so Undo never forgets a save.
    struct Saved {
        File file;
        std::uint64_t revision = 0;
    };

    /// Cheap to copy, so a step is just the states before and after it.
    struct State {
        SharedList<Entry> entries;
        std::size_t shown = 0;
        bool draft = false;
        std::uint64_t revision = 0;  ///< The same for states that hold the same work.
        std::shared_ptr<Saved> saved;
    };

    Entry entryOf(const Chapter& chapter);
    std::vector<Entry> chapters() const;
    State stateOf(std::vector<Entry> entries, std::size_t shown, bool draft = false) const;
    void take(const Message& name, State next, Group group = 0);
    void restore(State state);
    void enter(State state);

    State m_state;
    std::vector<Entry> m_lastShown;  ///< One for each page that has been left; with edition 0 for a draft.
    std::uint64_t m_lastNumber = 0;  ///< Ids, editions, revisions and groups all count on from here.
    Id m_visited = 0;
    Id m_scratch = 0;
    QUndoStack m_history;
};

/// Whether two chapters are shown by the same page.
inline bool samePage(const Chapter& one, const Chapter& other) {
    return one.game == other.game && one.isChart() == other.isChart();
}

}  // namespace fliphop
