#include "app/match/game_shelf.h"

#include <algorithm>

namespace fliphop {

void GameShelf::update(SavedGame shown) {
    m_entries[m_shown].game = std::move(shown);
}

void GameShelf::add(SavedGame game, bool byHand) {
    closeFuture();
    // An edit carries the earlier edits with it.
    if (byHand && !m_entries.empty()) m_entries.back().byHand = false;
    m_entries.push_back({std::move(game), byHand});
    ++m_shown;
}

void GameShelf::closeFuture() {
    if (m_entries.empty()) return;
    const auto later = m_entries.begin() + m_shown + 1;
    m_entries.erase(
        std::remove_if(later, m_entries.end(), [](const Entry& entry) { return !entry.holdsWork(); }),
        m_entries.end());
    std::rotate(m_entries.begin() + m_shown, m_entries.begin() + m_shown + 1, m_entries.end());
    m_shown = std::ssize(m_entries) - 1;
}

const SavedGame* GameShelf::neighbour(int step) const {
    const std::ptrdiff_t index = m_shown + step;
    return index >= 0 && index < std::ssize(m_entries) ? &m_entries[index].game : nullptr;
}

std::vector<SavedGame> GameShelf::work(const SavedGame& shown) const {
    std::vector<SavedGame> games;
    for (std::ptrdiff_t index = 0; index < std::ssize(m_entries); ++index) {
        const Entry entry = {index == m_shown ? shown : m_entries[index].game, m_entries[index].byHand};
        if (entry.holdsWork()) games.push_back(entry.game);
    }
    return games;
}

}  // namespace fliphop
