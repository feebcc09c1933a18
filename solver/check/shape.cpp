#include "solver/check/shape.h"

#include <algorithm>
#include <span>

#include "solver/check/names.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

std::string withoutBlanks(std::string_view gap) {
    std::string signs(gap);
    std::erase_if(signs, [](char c) { return c == ' ' || c == '"' || c == '\''; });
    return signs;
}

bool isYear(const Token& token) {
    return token.text.size() == 4 && std::ranges::all_of(token.text, isDigit) && token.text >= "1990" &&
           token.text < "2100";
}

bool hasWord(const std::vector<Token>& tokens, bool (*is)(std::string_view)) {
    return std::ranges::any_of(tokens, [is](const Token& token) { return token.isWord() && is(token.text); });
}

/// Without the numbers that a title explains: "Problem 391", "1 to 20", "1..20", "March 4, 2024".
std::vector<Token> unexplained(const std::vector<Token>& tokens) {
    const auto wordAt = [&](std::size_t index, bool (*is)(std::string_view)) {
        return index < tokens.size() && tokens[index].isWord() && is(tokens[index].text);
    };
    const auto isTo = [](std::string_view word) { return sameWord(word, "to"); };
    const bool dated = hasWord(tokens, isMonth) && std::ranges::any_of(tokens, isYear);
    std::vector<Token> left;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Token& token = tokens[index];
        const bool range = token.text.contains("..") || token.text.find('-', 1) != kNowhere;
        const bool explained =
            wordAt(index - 1, isTitleWord) || wordAt(index + 1, isTo) ||
            (range && index != 0 && tokens[index - 1].isWord()) ||
            (dated && (isYear(token) || wordAt(index - 1, isMonth) || wordAt(index + 1, isMonth)));
        if (token.isWord() || !explained) left.push_back(token);
    }
    return left;
}

/// "Hopping 391" and "Задача 391" are titles, where "l 1", "one,1" and "1 timed out" are rows with a slip.
bool isProse(const std::vector<Token>& tokens, bool bareRows) {
    if (hasWord(tokens, isTitleWord)) return true;
    const auto number = std::ranges::find_if(tokens, &Token::isNumber);
    if (number == tokens.begin()) return false;
    const Token& word = number[-1];
    const std::string gap = withoutBlanks(gapBetween(word, *number));
    if (gap == "=") return bareRows || tokens.size() > 2;
    if (number + 1 == tokens.end() && gap.find_first_of(",;\t|") != kNowhere) return false;
    return tokens.size() > 2 || (word.text.size() > 2 && (word.text[0] < 'a' || word.text[0] > 'z') &&
                                 (gap.empty() || gap == ":"));
}

}  // namespace

Shape::Shape(const Tokens& row) : m_tokens(row.all().size()) {
    std::size_t numbers = row.numbers();
    for (auto token = row.all().begin(); numbers != 0 && !token->isNumber(); ++token)
        m_opening.emplace_back(token->text);
    const Token* previous = nullptr;
    for (auto token = row.all().begin(); numbers != 0; previous = &*token++) {
        if (token->isNumber()) {
            if (previous != nullptr && previous->isNumber() && m_gap.empty())
                m_gap = ' ' + withoutBlanks(gapBetween(*previous, *token));
            m_parts.emplace_back();
            --numbers;
        } else if (isPlainLabel(token->text)) {
            m_labelled = true;
        } else {
            m_parts.emplace_back(token->text);
        }
    }
}

bool Shape::fits(const Tokens& record) const {
    auto part = m_parts.begin();
    bool labelled = false;
    std::size_t numbers = record.numbers();
    for (auto token = record.all().begin(); numbers != 0; ++token) {
        if (part == m_parts.end()) return false;
        if (token->isNumber()) {
            if (!(part++)->empty()) return false;
            --numbers;
        } else if (sameWord(token->text, *part)) {
            ++part;
        } else if (isPlainLabel(token->text)) {
            labelled = true;
        } else {
            return false;
        }
    }
    return part == m_parts.end() && labelled == m_labelled;
}

bool Shape::sharesWords(const std::vector<Token>& tokens) const {
    const auto has = [&](const std::string& part) {
        return part.empty() ||
               std::ranges::any_of(tokens, [&](const Token& token) { return sameWord(token.text, part); });
    };
    const bool worded =
        m_labelled || std::ranges::any_of(m_parts, [](const std::string& part) { return !part.empty(); });
    return worded && std::ranges::all_of(m_parts, has) && (!m_labelled || hasWord(tokens, isPlainLabel));
}

/// Whether it has the words of a row and then a number, as "W(1) = out of memory" has.
bool Shape::startsAsRow(const std::vector<Token>& tokens) const {
    const auto first = std::ranges::find_if(tokens, &Token::isNumber);
    return !m_opening.empty() && first != tokens.end() &&
           std::ranges::equal(std::span(tokens.begin(), first), m_opening, sameWord, &Token::text);
}

/// Whether two of its numbers stand together as a row's do, as after a prompt.
bool Shape::endsAsRow(const Tokens& record) const {
    const std::vector<Token>& tokens = record.all();
    for (std::size_t index = 1; index < tokens.size(); ++index) {
        if (!tokens[index - 1].isNumber() || !tokens[index].isNumber() ||
            (isYear(tokens[index]) && hasWord(tokens, isMonth)))
            continue;
        if (' ' + withoutBlanks(gapBetween(tokens[index - 1], tokens[index])) == m_gap) return true;
        if (index + 1 == tokens.size() && !isYear(tokens[index]) && !hasWord(tokens, isTitleWord))
            return true;
    }
    return false;
}

bool Shape::allowsAsTitle(const Tokens& record) const {
    const std::vector<Token>& all = record.all();
    if (std::ranges::contains(all, Token::Kind::CellError, &Token::kind) || endsAsRow(record)) return false;
    if (std::ranges::none_of(all, &Token::isWord)) return all.empty() && record.hasDate();
    if (hasWord(all, standsForNumber) && all.size() <= m_tokens) return false;
    Tokens bare = record;
    bare.dropRemark(0);
    if (bare.numbers() != record.numbers() && !bare.all().empty()) return allowsAsTitle(bare);

    const std::vector<Token> tokens = unexplained(all);
    const auto numbers = std::ranges::count_if(tokens, &Token::isNumber);
    if (numbers == 0) return true;
    if (hasWord(tokens, standsForNumber)) return false;
    if ((tokens.front().isNumber() && record.numbers() > 1) || startsAsRow(tokens)) return false;
    if (sharesWords(tokens) && (numbers > 1 || tokens.size() <= m_tokens + 1)) return false;
    if (numbers == 1) return isProse(tokens, !m_labelled);
    // "Checked 20 values on 4 cores" has no number that is set off as a value is.
    const auto together = [](const Token& one, const Token& next) {
        return next.isNumber() && (one.isNumber() || !withoutBlanks(gapBetween(one, next)).empty());
    };
    const auto first = std::ranges::find_if(tokens, &Token::isNumber);
    return tokens.front().isWord() && tokens.back().isWord() &&
           std::adjacent_find(first, tokens.end(), together) == tokens.end();
}

}  // namespace fliphop
