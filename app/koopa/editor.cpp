#include "app/koopa/editor.h"

#include <utility>

#include "solver/koopa/setup.h"

namespace fliphop::koopa {

Editor::Editor(const SavedGame& first, QObject* parent)
    : QObject(parent),
      m_game(first),
      m_run(std::make_shared<Run>(restore(first, RunContext(1)))),
      m_runner(new JobRunner(this)) {
    m_shelf.add(first, false);
    connect(m_runner, &JobRunner::failed, this, &Editor::refused);
}

void Editor::build(std::function<SavedGame(const RunContext&)> make,
                   std::function<void(const SavedGame&)> shelve, std::function<void()> done) {
    m_runner->start(
        tr("Building the level"),
        [make = std::move(make)](const RunContext& context) {
            SavedGame game = make(context);
            Run run = restore(game, context);
            return std::pair(std::move(game), std::move(run));
        },
        [this, shelve = std::move(shelve), done = std::move(done)](std::pair<SavedGame, Run> built) {
            const std::int64_t frame = std::exchange(built.first.frame, 0);
            m_shelf.update(m_game);
            shelve(built.first);
            m_game = std::move(built.first);
            m_run = std::make_shared<Run>(std::move(built.second));
            emit replaced(frame);
            if (done) done();
        });
}

void Editor::start(std::function<SavedGame(const RunContext&)> make, std::function<void()> done) {
    const auto shelve = [this](const SavedGame& game) {
        if (game != m_game) m_shelf.add(game, false);
    };
    build(std::move(make), shelve, std::move(done));
}

void Editor::visit(int step) {
    if (const SavedGame* game = m_shelf.neighbour(step))
        build([copy = *game](const RunContext&) { return copy; },
              [this, step](const SavedGame&) { m_shelf.move(step); }, {});
}

void Editor::apply(std::size_t edit) {
    // The edit is to the level on show, so one that is still being built is no longer wanted.
    m_runner->stop();
    const Level& level = m_run->level();
    m_run = std::make_shared<Run>(level.toggled({cellOf(m_game.moves[edit], level.cells())}));
    emit edited();
}

void Editor::toggle(std::int64_t cell) {
    m_shelf.closeFuture();
    m_game.moves.resize(m_game.current);
    m_game.moves.push_back({m_game.current, editOf(cell)});
    apply(m_game.current++);
}

void Editor::undo() {
    m_game.current > 0 ? apply(--m_game.current) : visit(-1);
}

void Editor::redo() {
    m_game.current < m_game.moves.size() ? apply(m_game.current++) : visit(1);
}

}  // namespace fliphop::koopa
