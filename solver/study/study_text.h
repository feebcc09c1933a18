#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "solver/study/chapter.h"

// docs/study-format.md describes the text.

namespace fliphop {

constexpr std::uint64_t kStudyFormat = 4;

/// The largest file that is read or written as a study.
constexpr std::size_t kMostStudyBytes = 100'000'000;

/// All that a study's file holds.
struct SavedStudy {
    std::vector<Chapter> chapters;  ///< At least one.
    std::size_t shown = 0;          ///< An index.

    bool operator==(const SavedStudy&) const = default;
};

/// A statement a line, for a file.
std::string toFileText(const SavedStudy& study);

/// A game on one line, for the clipboard and the command line. Its title and notes are left out.
std::string toLine(const Chapter& chapter);

/// Reads either form, of any version. A chapter's arguments, and whether its moves are legal, are left to
/// whoever shows it. Throws InputError with the line and the cause.
SavedStudy parseStudy(std::string_view text, const RunContext& context = RunContext(1));

}  // namespace fliphop
