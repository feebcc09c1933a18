#include "solver/check/names.h"

#include <algorithm>
#include <initializer_list>

namespace fliphop {
namespace {

// Every word of every row may come here, so the list is unrolled and most words fail by their length.
template <std::size_t... Sizes>
bool among(std::string_view word, const char (&... words)[Sizes]) {  // NOLINT(*-avoid-c-arrays)
    return ((word.size() == Sizes - 1 && sameWord(word, {words, Sizes - 1})) || ...);
}

}  // namespace

bool sameWord(std::string_view one, std::string_view other) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 'a' - 'A') : c; };
    return one.size() == other.size() && std::ranges::equal(one, other, {}, lower, lower);
}

KeyRank keyRank(std::string_view name) {
    if (among(name, "n", "level")) return kPlainName;
    return among(name, "k", "i", "size", "side", "disc", "stone") ? kOtherName : kNoName;
}

bool namesValue(std::string_view name) {
    const bool call = name.size() >= 4 && (name.ends_with(')') || name.ends_with(']')) &&
                      among(name.substr(name.size() - 3, 2), "(n", "(k", "(i", "[n", "[k", "[i");
    if (call) return !namesSomethingElse(name.substr(0, name.size() - 3));
    return among(name, "value", "distance", "w", "m", "values", "result", "answer", "nimber", "grundy",
                 "prefix");
}

bool isPlainLabel(std::string_view word) {
    return among(word, "n", "level", "value", "distance", "w", "m");
}

bool namesSomethingElse(std::string_view name) {
    const std::string_view start = name.substr(0, name.find_first_of(" _(:"));
    return name.empty() || among(start, "index", "unnamed", "t", "time", "elapsed", "seconds", "secs", "sec",
                                 "ms", "runtime");
}

bool standsForNumber(std::string_view word) {
    return word.find('?') == 0 || among(word, "nan", "na", "nat", "inf", "infinity", "none", "null", "nil",
                                        "undefined", "true", "false", "err", "error", "fail", "failed",
                                        "timeout", "overflow", "missing", "unknown", "not");
}

bool isTitleWord(std::string_view word) {
    return among(word, "problem", "euler", "pe", "question", "task", "table", "run", "test", "part",
                 "version", "python", "results", "rows", "shape", "first", "to");
}

bool isMonth(std::string_view word) {
    const auto names = {"january", "february", "march",     "april",   "may",      "june",
                        "july",    "august",   "september", "october", "november", "december"};
    return std::ranges::any_of(names, [word](std::string_view name) {
        return sameWord(word, name) || sameWord(word, name.substr(0, 3));
    });
}

}  // namespace fliphop
