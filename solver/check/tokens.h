#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace fliphop {

struct Token {
    enum class Kind : std::uint8_t {
        Word,
        Number,     ///< Whatever starts as one does: 5, -8, 0.25s, 1e6, and 12abc too.
        CellError,  ///< A spreadsheet's #REF! or ########.
    };

    Kind kind;
    std::string_view text;

    bool isWord() const { return kind == Kind::Word; }
    bool isNumber() const { return kind == Kind::Number; }
};

/// What lies between two tokens of one text.
inline std::string_view gapBetween(const Token& one, const Token& next) {
    return {one.text.data() + one.text.size(), next.text.data()};
}

/// 1 for a bracket that opens, -1 for one that closes, and otherwise 0.
constexpr int bracketStep(char c) {
    return (c == '(' || c == '[' || c == '{') - (c == ')' || c == ']' || c == '}');
}

/// Spreadsheets have as many columns as this.
constexpr std::size_t kMostColumns = 16384;

/// The kinds of gap that have been seen to part numbers, and so do not group digits.
using Separators = unsigned;

/// The words and numbers of a record, without its punctuation, its comment and its dates and times. The
/// tokens point into the text.
class Tokens {
public:
    /// `known` are the separators of the table. Throws InputError for what is not text, and for too many
    /// tokens.
    void read(std::string_view text, Separators known = 0);

    /// Leaves out a closing remark in brackets that has one number, as in "5 8 (took 0.1 s)", if so many
    /// numbers stay.
    void dropRemark(std::size_t numbersKept);
    /// Leaves out the words that name a list, as in "rows = [(5, 8)".
    void dropListName();

    const std::vector<Token>& all() const { return m_tokens; }
    std::size_t numbers() const { return m_numbers; }
    std::string_view text() const { return m_text; }  ///< Without the comment.
    Separators separators() const { return m_separators; }
    /// Either of its commas and its spaces may group digits, as in "100,200 300".
    bool ambiguous() const { return m_ambiguous; }
    bool hasDate() const { return m_date; }
    bool hasTime() const { return m_time; }
    /// It has no token and no time, as a blank line or a rule of dashes has not.
    bool blank() const { return m_tokens.empty() && !m_time && !m_date; }

private:
    std::size_t takeNumber(std::size_t at);
    void joinGroups(Separators known);

    std::string_view m_text;
    std::vector<Token> m_tokens;
    std::size_t m_numbers = 0;
    Separators m_separators = 0;
    bool m_ambiguous = false;
    bool m_date = false;
    bool m_time = false;
};

/// Whether digits that commas part are one number or several is decided by the table: these are for one that
/// has been found to have one number on a line, or to be a list.
constexpr Separators kOneNumberALine = 16;
constexpr Separators kListSeparators = 1 | 2;

}  // namespace fliphop
