#pragma once

#include <string_view>
#include <vector>

#include "solver/study/chapter.h"

namespace fliphop {

/// Gathers the statements of one chapter of a study's text. Every function throws InputError.
class ChapterReader {
public:
    /// Whether it has been given no statement yet, but for notes.
    bool empty() const {
        return m_settings.values().empty() && m_moves.empty() && m_view.empty() && !m_titled;
    }

    void setTitle(std::string_view title);
    void set(const std::string& key, std::string_view value);
    void addMove(std::string_view statement);
    void addView(std::string_view statement);
    /// Adds a line to the note of the latest move, if there is one and `ofMove`, or else of the chapter.
    void addNote(std::string_view line, bool ofMove);

    Chapter finish(const RunContext& context);

private:
    std::string m_title;
    bool m_titled = false;
    std::string m_note;  ///< Each line of a note ends in LF until finish().
    Arguments m_settings;
    std::vector<Move> m_moves;
    View m_view;
};

/// A version, or the number of a move or a chapter.
std::uint64_t parseCount(std::string_view text);

}  // namespace fliphop
