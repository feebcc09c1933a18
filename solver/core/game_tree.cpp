#include "solver/core/game_tree.h"

#include <fmt/core.h>

#include <algorithm>

namespace fliphop {

GameTree::GameTree(const SavedGame& saved, const StartPosition& start, const RunContext& context)
    : m_game(saved.game), m_setup(saved.setup) {
    if (saved.frame != 0) throw InputError("this game has moves, not frames");
    const double setupShare = saved.moves.empty() ? 1 : 0.5;
    m_nodes.push_back({start(saved.setup, context.phase(0, setupShare)), {}});
    std::vector<std::size_t> ids = {0};
    for (const SavedMove& move : saved.moves) {
        context.phase(setupShare, 1).advance(static_cast<double>(ids.size()) / saved.moves.size());
        m_current = ids.at(move.parent);
        try {
            play(move.text, current().position->after(move.text, context.quiet(context.threads())));
        } catch (const InputError& error) {
            throw InputError(fmt::format("move {}, {}: {}", ids.size(), inQuotes(move.text), error.what()));
        }
        ids.push_back(m_current);
    }
    for (Node& node : m_nodes) node.lastVisited = node.children.empty() ? 0 : node.children.front();
    goTo(ids.at(saved.current));
}

SavedGame GameTree::saved() const {
    SavedGame game = {m_game, m_setup, {}, m_current};
    for (std::size_t id = 1; id < size(); ++id) game.moves.push_back({node(id).parent, node(id).move});
    return game;
}

void GameTree::play(const std::string& move, PositionPtr result) {
    const std::vector<std::size_t>& children = current().children;
    const auto known = std::ranges::find_if(children, [&](std::size_t id) { return node(id).move == move; });
    const std::size_t child = known != children.end() ? *known : size();
    if (child == size()) {
        m_nodes.push_back({std::move(result), move, m_current, current().ply + 1});
        m_nodes[m_current].children.push_back(child);
    }
    m_current = m_nodes[m_current].lastVisited = child;
}

void GameTree::goTo(std::size_t id) {
    m_current = id;
    for (; id != 0; id = node(id).parent) m_nodes[node(id).parent].lastVisited = id;
}

bool GameTree::isBlunder(std::size_t id) const {
    return id != 0 && node(node(id).parent).position->winning() && node(id).position->winning();
}

std::vector<GameTree::Entry> GameTree::outline() const {
    struct Task {
        Entry entry;
        bool listed;  ///< Only what follows it is still to come.
    };
    std::vector<Entry> entries = {Entry()};
    std::vector<Task> stack = {{Entry(), true}};
    while (!stack.empty()) {
        const Task task = stack.back();
        stack.pop_back();
        if (!task.listed) entries.push_back(task.entry);
        const std::vector<std::size_t>& children = node(task.entry.id).children;
        if (children.empty()) continue;
        entries.push_back({children.front(), task.entry.depth});
        stack.push_back({entries.back(), true});
        for (std::size_t other = children.size() - 1; other > 0; --other)
            stack.push_back({{children[other], task.entry.depth + 1, true}, false});
    }
    return entries;
}

}  // namespace fliphop
