#include "solver/study/replay.h"

#include <utility>

namespace fliphop {

Replay::Replay(Arguments setup, PositionPtr start) : m_setup(std::move(setup)), m_nodes{{std::move(start)}} {}

std::size_t Replay::played(const Chapter& chapter) const {
    return m_moves.commonStart(chapter.moves, [](const Move& one, const Move& other) {
        return one.parent == other.parent && one.text == other.text;
    });
}

bool Replay::covers(const Chapter& chapter) const {
    return !m_nodes.empty() && m_setup == chapter.setup && played(chapter) == chapter.moves.size();
}

Replay Replay::of(const Chapter& chapter, const StartPosition& start, const RunContext& context) const {
    if (m_nodes.empty() || m_setup != chapter.setup) {
        const double share = chapter.moves.empty() ? 1 : 0.5;
        return Replay(chapter.setup, start(chapter.setup, context.phase(0, share)))
            .of(chapter, start, context.phase(share, 1));
    }
    std::vector<Node> nodes = m_nodes.items();
    nodes.resize(played(chapter) + 1);
    const RunContext quiet = context.quiet(context.threads());
    while (nodes.size() <= chapter.moves.size()) {
        context.advance(static_cast<double>(nodes.size()) / chapter.moves.size());
        const Move& move = chapter.move(nodes.size());
        try {
            nodes.push_back(
                {nodes[move.parent].position->after(move.text, quiet), 1 - nodes[move.parent].side});
        } catch (const InputError& error) {
            throw InputError(Message("move %1, %2: %3", nodes.size(), inQuotes(move.text), error.message()));
        }
    }
    Replay whole = *this;
    whole.m_moves = chapter.moves;
    whole.m_nodes = SharedList(std::move(nodes));
    return whole;
}

Replay Replay::of(const Chapter& chapter, PositionPtr position) const {
    Replay whole = *this;
    whole.m_moves = chapter.moves;
    if (m_nodes.size() > chapter.moves.size()) {
        std::vector<Node> nodes = m_nodes.items();
        nodes.resize(chapter.moves.size());
        whole.m_nodes = SharedList(std::move(nodes));
    }
    whole.m_nodes.append({std::move(position), 1 - sideAfter(chapter.move(chapter.moves.size()).parent)});
    return whole;
}

bool Replay::isBlunder(std::size_t move) const {
    return move != 0 && after(m_moves[move - 1].parent)->winning() && after(move)->winning();
}

}  // namespace fliphop
