#pragma once

#include <string>
#include <vector>

#include "solver/check/tokens.h"

namespace fliphop {

/// What the rows of a table share: the same words, and numbers in the same places. Punctuation and the words
/// after the last number do not count, nor does it matter which of the plain labels, such as n and value, a
/// row uses.
class Shape {
public:
    Shape() = default;
    explicit Shape(const Tokens& row);

    bool fits(const Tokens& record) const;

    /// Whether a record that stands above the rows cannot be one of them, sound or damaged.
    bool allowsAsTitle(const Tokens& record) const;

    std::size_t size() const { return m_parts.size() + (m_labelled ? 1 : 0); }

private:
    bool sharesWords(const std::vector<Token>& tokens) const;
    bool startsAsRow(const std::vector<Token>& tokens) const;
    bool endsAsRow(const Tokens& record) const;

    std::vector<std::string> m_parts;    ///< Empty for a number.
    std::vector<std::string> m_opening;  ///< The words before the first number.
    bool m_labelled = false;
    std::size_t m_tokens = 0;
    std::string m_gap;  ///< Between the first two numbers that stand together, without blanks.
};

}  // namespace fliphop
