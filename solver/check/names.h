#pragma once

#include <string_view>

// The words that the reader of tables knows, in any letter case.

namespace fliphop {

/// How surely a label or a column's name stands for n.
enum KeyRank { kNoName, kOtherName, kPlainName };
KeyRank keyRank(std::string_view name);

/// "value", "M(n)", "result" and the like.
bool namesValue(std::string_view name);

/// The few names for n and its value that may differ from row to row, as in `n=5 value=8` and `W(6) = 0`.
bool isPlainLabel(std::string_view word);

/// A column that is neither: an index, or a time.
bool namesSomethingElse(std::string_view name);

/// What programs print where a number should be: "NaN", "None", "error".
bool standsForNumber(std::string_view word);

/// A word whose number is not a result: "problem", "run", "to".
bool isTitleWord(std::string_view word);
bool isMonth(std::string_view word);

bool sameWord(std::string_view one, std::string_view other);

}  // namespace fliphop
