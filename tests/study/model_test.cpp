// Does random things to a study and to its plain model, and compares the two after each.

#include "tests/study/model.h"

#include <gtest/gtest.h>

#include <QDir>
#include <QTemporaryDir>

#include <fstream>
#include <random>

#include "app/study/recovery.h"
#include "app/study/study_file.h"
#include "solver/catalog.h"
#include "solver/study/new_chapter.h"

namespace fliphop::model {
namespace {

std::string textAt(const std::string& path) {
    std::ifstream file(path);
    return {std::istreambuf_iterator<char>(file), {}};
}

const Chapter kFirst = {"hopping", {{"n", "5"}}};

/// All of a window that a crash takes with it.
struct Running {
    explicit Running(const QString& folder) : recovery(study, folder) {}

    Study study{kFirst};
    StudyFile file{study};
    Recovery recovery;
};

class Trial {
public:
    explicit Trial(unsigned seed) : m_random(seed) {}

    void act() {
        static constexpr std::array kActs = {
            &Trial::move,      &Trial::move,         &Trial::move,       &Trial::move,    &Trial::move,
            &Trial::goTo,      &Trial::goTo,         &Trial::setUp,      &Trial::note,    &Trial::note,
            &Trial::rename,    &Trial::makeMainLine, &Trial::deleteFrom, &Trial::newGame, &Trial::add,
            &Trial::duplicate, &Trial::reorder,      &Trial::remove,     &Trial::show,    &Trial::visit,
            &Trial::undo,      &Trial::undo,         &Trial::undo,       &Trial::redo,    &Trial::redo,
            &Trial::save,      &Trial::open,         &Trial::meddle,     &Trial::restart};
        (this->*kActs[below(kActs.size())])();
    }

    void compare() {
        m_running->file.check();
        ASSERT_TRUE(worksOf(study().contents()().chapters) == m_now.chapters)
            << toFileText(study().contents()());
        ASSERT_EQ(study().shown(), m_now.shown);
        ASSERT_EQ(pathOf(study().chapter()), m_now.path);
        ASSERT_EQ(study().showsDraft(), m_now.draft);
        ASSERT_EQ(study().file().path.toStdString(), m_now.file->path);
        ASSERT_EQ(study().modified(), modified());
        ASSERT_EQ(study().history().undoText().toStdString(), m_done.empty() ? "" : m_done.back().name);
        ASSERT_EQ(study().history().canRedo(), !m_undone.empty());
    }

private:
    struct Step {
        std::string name;
        Document before;
        Document after;
    };

    Study& study() { return m_running->study; }
    std::size_t below(std::size_t limit) { return m_random() % limit; }
    std::string anyPath() {
        return m_folder.filePath(below(2) == 0 ? "a.fliphop" : "б.fliphop").toStdString();
    }
    Chapter anyChapter() { return firstChapter(catalog()[below(3)], below(4) == 0); }
    bool changedOutside() const {
        return !m_now.file->path.empty() && textAt(m_now.file->path) != m_now.file->text;
    }
    bool modified() const {
        if (m_now.file->path.empty() && m_now.chapters.size() == 1 && m_now.draft) return false;
        return m_now.version != m_now.file->version || changedOutside();
    }

    void step(const std::string& name, const std::function<void()>& change, bool work = true) {
        const Document before = m_now;
        change();
        if (work) m_now.version = ++m_versions;
        m_done.push_back({name, before, m_now});
        m_undone.clear();
    }

    void edit(const std::string& name, const Study::Change& real,
              const std::function<void(Document&)>& plain) {
        study().edit(Message::plain(name), real);
        Document changed = m_now;
        plain(changed);
        changed.draft = false;
        if (changed.chapters != m_now.chapters) step(name, [&] { m_now = changed; });
    }

    void append(const Chapter& chapter) {
        m_now.dropDraft();
        m_now.shown = m_now.chapters.size();
        m_now.chapters.push_back(workOf(chapter));
        m_now.path = {};
    }

    /// The model does not follow the places of chapters that are not on show.
    void takePlace() { m_now.path = pathOf(study().chapter()); }

    void move() {
        if (!m_now.work().chart.empty()) return;
        const std::string text = findGame(m_now.work().game)
                                     .play.spellMove(std::to_string(1 + below(3)) +
                                                     (m_now.work().game == "flipping" ? " 1 1 1" : ""));
        study().play(Message("Move"), text);
        const bool fresh = m_now.node().find(text) == m_now.node().next.end();
        step(
            "Move",
            [&] {
                if (fresh) m_now.node().next.push_back({text});
                m_now.path.push_back(text);
                m_now.draft = false;
            },
            fresh);
    }

    void goTo() {
        m_now.path = {};
        std::size_t number = 0;
        while (!m_now.node().next.empty() && below(4) != 0) {
            m_now.path.push_back(m_now.node().next[below(m_now.node().next.size())].text);
            number = study().chapter().moveAfter(number, m_now.path.back());
        }
        study().goTo(number);
    }

    void setUp() {
        Arguments setup = m_now.work().setup;
        setup.set(setup.values().rbegin()->first,
                  setup.has("widths") ? "1," + std::to_string(2 + below(3)) : std::to_string(5 + below(3)));
        edit(
            "Set Up", [&](Chapter& chapter) { chapter.setup = setup; },
            [&](Document& plain) { plain.work().setup = setup; });
    }

    void note() {
        const std::string text = std::array{"", "Чому?", "# a; b\n\nend\n", "  *x*"}[below(4)];
        edit(
            "Note", [&](Chapter& chapter) { chapter.setNote(chapter.current, text); },
            [&](Document& plain) { plain.node().note = text; });
    }

    void rename() {
        const std::string text = std::array{"", "Урок; 1", "# end"}[below(3)];
        edit(
            "Rename", [&](Chapter& chapter) { chapter.setTitle(text); },
            [&](Document& plain) { plain.work().title = text; });
    }

    void makeMainLine() {
        if (study().chapter().onMainLine(study().chapter().current)) return;
        edit(
            "Main", [](Chapter& chapter) { chapter.makeMainLine(chapter.current); },
            [](Document& plain) {
                for (std::size_t depth = 0; depth < plain.path.size(); ++depth) {
                    Node& node = plain.work().at(plain.path, depth);
                    const auto chosen = node.find(plain.path[depth]);
                    std::rotate(node.next.begin(), chosen, chosen + 1);
                }
            });
    }

    void deleteFrom() {
        if (m_now.path.empty()) return;
        edit(
            "Delete", [](Chapter& chapter) { chapter.deleteFrom(chapter.current); },
            [](Document& plain) {
                const std::string last = plain.path.back();
                plain.path.pop_back();
                plain.node().next.erase(plain.node().find(last));
            });
    }

    void newGame() {
        const Chapter chapter = anyChapter();
        study().showDraft(Message("New"), chapter);
        step(
            "New",
            [&] {
                append(chapter);
                m_now.draft = true;
            },
            false);
    }

    void add() {
        const Chapter chapter = anyChapter();
        study().add(Message("Add"), {{chapter}});
        step("Add", [&] { append(chapter); });
    }

    void duplicate() {
        study().duplicate();
        step("Duplicate Chapter", [&] {
            const Work copy = m_now.work();
            m_now.chapters.insert(m_now.chapters.begin() + ++m_now.shown, copy);
            m_now.draft = false;
        });
    }

    void reorder() {
        const std::size_t to = below(m_now.chapters.size());
        study().moveTo(to);
        if (to == m_now.shown) return;
        step("Move Chapter", [&] {
            while (m_now.shown != to) {
                const std::size_t from =
                    std::exchange(m_now.shown, m_now.shown < to ? m_now.shown + 1 : m_now.shown - 1);
                std::swap(m_now.chapters[from], m_now.work());
            }
            m_now.draft = false;
        });
    }

    void remove() {
        study().remove(kFirst);
        if (m_now.draft) return;
        step("Delete Chapter", [&] {
            m_now.chapters.erase(m_now.chapters.begin() + m_now.shown);
            m_now.draft = m_now.chapters.empty();
            if (m_now.draft) m_now.chapters = {workOf(kFirst)};
            m_now.shown = std::min(m_now.shown, m_now.chapters.size() - 1);
            takePlace();
        });
    }

    void show() {
        const std::size_t index = below(m_now.chapters.size());
        study().show(index);
        if (std::exchange(m_now.shown, index) == index) return;
        m_now.dropDraft();
        takePlace();
    }

    /// Which chapter a page returns to is the study's choice; the work must stay as it is.
    void visit() {
        const Chapter first = anyChapter();
        study().visit(first);
        EXPECT_TRUE(samePage(study().chapter(), first));
        m_now.dropDraft();
        if (study().showsDraft()) append(study().chapter());
        m_now.draft = study().showsDraft();
        m_now.shown = study().shown();
        takePlace();
    }

    void undo() {
        study().history().undo();
        if (m_done.empty()) return;
        m_now = m_undone.emplace_back(m_done.back()).before;
        m_done.pop_back();
    }

    void redo() {
        study().history().redo();
        if (m_undone.empty()) return;
        m_now = m_done.emplace_back(m_undone.back()).after;
        m_undone.pop_back();
    }

    void save() {
        const std::string path = m_now.file->path.empty() || below(4) == 0 ? anyPath() : m_now.file->path;
        EXPECT_EQ(m_running->file.saveWouldOverwrite(),
                  changedOutside() && !textAt(m_now.file->path).empty());
        const bool passing = study().showsVisit() && m_now.chapters.size() > 1;
        m_running->file.save(QString::fromStdString(path));
        if (m_now.draft && !passing) step("Add Chapter", [&] { m_now.draft = false; });
        *m_now.file = {path, textAt(path), m_now.version};
        const SavedStudy saved = parseStudy(m_now.file->text);
        EXPECT_TRUE(worksOf(saved.chapters) ==
                    std::vector(m_now.chapters.begin(), m_now.chapters.end() - (passing ? 1 : 0)));
        if (passing) return;
        EXPECT_EQ(pathOf(saved.chapters.at(saved.shown)), m_now.path);
    }

    Document documentAt(const std::string& path) {
        const SavedStudy saved = parseStudy(textAt(path));
        ++m_versions;
        return {worksOf(saved.chapters),
                saved.shown,
                pathOf(saved.chapters[saved.shown]),
                false,
                m_versions,
                std::make_shared<File>(File{path, textAt(path), m_versions})};
    }

    void open() {
        const std::string path = anyPath();
        if (textAt(path).empty()) return;
        const OpenedStudy opened = readStudy(QString::fromStdString(path), RunContext(1));
        study().replace(Message("Open"), opened.contents, opened.file);
        step("Open", [&] { m_now = documentAt(path); }, false);
    }

    void meddle() {
        if (below(2) == 0)
            std::remove(anyPath().c_str());
        else
            std::ofstream(anyPath()) << "fliphop 1; game koopa; level " << below(9) << "; end";
    }

    /// After a crash the work is as it was. After the user has closed it, it is as it was saved.
    void restart() {
        const bool crash = below(4) != 0;
        crash ? m_running->recovery.flush() : m_running->recovery.close(kFirst);
        m_running.reset();
        m_running.emplace(m_folder.filePath("recovery"));
        EXPECT_FALSE(m_running->recovery.restore().moreUnsaved);
        m_done.clear();
        m_undone.clear();
        if (crash && modified()) m_now.file->version = -1;
        if (!crash && modified())
            m_now = textAt(m_now.file->path).empty() ? Document{.chapters = {workOf(kFirst)}, .draft = true}
                                                     : documentAt(m_now.file->path);
    }

    std::mt19937 m_random;
    QTemporaryDir m_folder;
    std::optional<Running> m_running{m_folder.filePath("recovery")};
    Document m_now = {.chapters = {workOf(kFirst)}, .draft = true};
    int m_versions = 0;
    std::vector<Step> m_done;
    std::vector<Step> m_undone;
};

class StudyModel : public testing::TestWithParam<unsigned> {};

TEST_P(StudyModel, AgreesThroughRandomSequences) {
    constexpr unsigned kSequences = 500;
    for (unsigned seed = GetParam() * kSequences; seed < (GetParam() + 1) * kSequences; ++seed) {
        Trial trial(seed);
        for (int step = 1; step <= 50; ++step) {
            trial.act();
            trial.compare();
            ASSERT_FALSE(HasFailure()) << "seed " << seed << ", step " << step;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Seeded, StudyModel, testing::Range(0U, 6U));

}  // namespace
}  // namespace fliphop::model
