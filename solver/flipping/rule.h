#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "solver/core/message.h"

namespace fliphop::flipping {

/// The longest side of any board or strip.
constexpr std::uint32_t kMostSide = 100'000'000;

/// Side lengths of rectangles, rising and distinct.
using Lengths = std::vector<std::uint32_t>;

/// The lengths that a rectangle may have along one axis.
class Rule {
public:
    /// Reads one of names(), in any letter case, or a set of positive lengths such as "1,2,5". Throws
    /// InputError for anything else.
    static Rule parse(std::string_view text);

    /// The standard rules, for widths and for heights.
    static Rule squares() { return parse("squares"); }
    static Rule triangular() { return parse("triangular"); }

    /// The built-in rules: "squares", "triangular", …
    static std::vector<std::string> names();
    static Message listOfNames();

    /// The canonical spelling, which parse() reads back: a name, or a sorted set.
    const std::string& text() const { return m_text; }

    /// The same for a caption: a long set is cut short.
    Message label() const;

    /// To end "Widths are": "triangular numbers", or "1, 2 or 5".
    Message inWords() const;

    bool isFinite() const { return m_generator == nullptr; }

    /// The allowed lengths that are at most `side`.
    Lengths lengthsUpTo(std::uint32_t side) const;

    /// The longest side for a job that takes `standardLimit` under the standard rules. It is shorter for a
    /// denser rule, so that there are no more (position, length) pairs than under triangular numbers.
    std::uint32_t longestSide(std::uint32_t standardLimit = kMostSide) const;

    /// Throws InputError, stating the limit, when the side is beyond longestSide(standardLimit).
    void requireSide(std::uint64_t side, std::uint32_t standardLimit = kMostSide,
                     const std::string& parameter = {}) const;

    bool operator==(const Rule& other) const { return m_text == other.m_text; }

private:
    using Generator = Lengths (*)(std::uint32_t side);

    Rule(std::string text, Generator generator, Lengths listed);

    /// The lesser of `side` and longestSide(standardLimit), found without looking beyond `side`.
    std::uint32_t clampSide(std::uint32_t side, std::uint32_t standardLimit) const;

    std::string m_text;
    Generator m_generator;  ///< Null for a set.
    Lengths m_listed;
};

/// The number of (position, length) pairs, or moves, on an all-white strip: the measure of its cost.
std::uint64_t pairCount(const Lengths& lengths, std::uint32_t side);

}  // namespace fliphop::flipping
