#include "solver/check/tokens.h"

#include <algorithm>
#include <array>
#include <functional>

#include "solver/check/names.h"
#include "solver/core/errors.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

enum : Separators { kComma = 1, kSpace = 2, kWideSpace = 4, kCellEnd = 8, kOther = kOneNumberALine };

enum class Byte : std::uint8_t { Punctuation, Digit, Letter, High, Special };

constexpr std::array<Byte, 256> kBytes = [] {
    std::array<Byte, 256> bytes = {};
    for (int c = 0; c < 256; ++c) {
        const bool letter = ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' || c == '?';
        const bool special = c == 0 || c == '#' || c == '/' || c == '^';
        bytes[c] = c >= 0x80                       ? Byte::High
                   : isDigit(static_cast<char>(c)) ? Byte::Digit
                   : letter                        ? Byte::Letter
                   : special                       ? Byte::Special
                                                   : Byte::Punctuation;
    }
    return bytes;
}();

Byte byteAt(std::string_view text, std::size_t at) {
    return at < text.size() ? kBytes[static_cast<unsigned char>(text[at])] : Byte::Punctuation;
}

bool digitAt(std::string_view text, std::size_t at) {
    return at < text.size() && isDigit(text[at]);
}

/// The length of the blank, arrow, bullet, box line or other sign that UTF-8 text starts with, or 0.
std::size_t leadingSign(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const std::size_t length = lead == 0xC2                                 ? 2
                               : lead == 0xE2 || text.starts_with("\uFEFF") ? 3
                               : lead == 0xF0                               ? 4
                                                                            : 0;
    const auto continues = [](char c) { return (c & 0xC0) == 0x80; };
    return length != 0 && text.size() >= length && std::ranges::all_of(text.substr(1, length - 1), continues)
               ? length
               : 0;
}

std::size_t endOfWord(std::string_view text, std::size_t at) {
    for (;; ++at) {
        const Byte byte = byteAt(text, at);
        if (byte != Byte::Digit && byte != Byte::Letter &&
            (byte != Byte::High || leadingSign(text.substr(at)) != 0))
            return at;
    }
}

/// Whether text starts with this pattern, in which each 0 is any digit, and no digit follows.
bool startsLike(std::string_view text, std::string_view pattern) {
    const auto fits = [](char c, char wanted) { return wanted == '0' ? isDigit(c) : c == wanted; };
    return text.size() >= pattern.size() &&
           std::ranges::equal(text.substr(0, pattern.size()), pattern, fits) &&
           !digitAt(text, pattern.size());
}

std::size_t leadingPattern(std::string_view text, std::initializer_list<std::string_view> patterns) {
    const auto* found = std::ranges::find_if(
        patterns, [text](std::string_view pattern) { return startsLike(text, pattern); });
    return found == patterns.end() ? 0 : found->size();
}

/// The length of a cell such as #REF!, #ЗНАЧ! or ########, where that is no comment; or 0. `midRow` says that
/// a row has begun before it and still lacks a number.
std::size_t leadingCellError(std::string_view text, bool midRow) {
    const std::string_view cell = text.substr(0, text.find_first_of(",;:\t |\"')]}"));
    const std::string_view rest = text.substr(cell.size());
    const auto isSmall = [](char c) { return c >= 'a' && c <= 'z'; };
    if (cell.size() < 3 || cell.size() > 32 || isDigit(cell[1]) || std::ranges::any_of(cell, isSmall))
        return 0;
    if (cell.ends_with('!') || cell.ends_with('?') || cell.contains('/')) return cell.size();
    if (rest.size() > 1 && std::string_view(",;\t").contains(rest[0]) && rest[1] == '#') return cell.size();
    if (std::ranges::none_of(rest, isDigit)) return 0;
    const bool hashes = cell.find_first_not_of('#') == kNowhere;
    const bool isCell = hashes ? midRow || rest[0] != ' ' || std::ranges::none_of(rest, isSmall)
                               : rest[0] != ' ' && rest[0] != ':' && digitAt(trimmed(rest.substr(1)), 0);
    return isCell ? cell.size() : 0;
}

/// The # of "Case #2" starts none.
bool startsComment(std::string_view text, bool afterWord) {
    const bool numbers = afterWord && (digitAt(text, 1) || text.starts_with("#:"));
    return text.starts_with("//") || (text[0] == '#' && !numbers);
}

Separators kindOf(std::string_view gap) {
    if (gap.size() == 1 && (gap[0] == ',' || gap[0] == ' ')) return gap[0] == ',' ? kComma : kSpace;
    if (std::ranges::any_of(gap, [](char c) { return c == ';' || c == '\t'; })) return kCellEnd;
    if (gap.find_first_not_of(' ') == kNowhere) return kSpace;
    return gap == "’" || leadingBlank(gap) == gap.size() ? kWideSpace : kOther;
}

/// Whether two numbers could be groups of one.
bool couldGroup(const Token& one, const Token& next) {
    const std::string_view head = one.text.substr(one.text.starts_with('-') ? 1 : 0);
    if (head.size() > 3 || !startsLike(next.text, "000") || (next.text.size() > 3 && next.text[3] != '.'))
        return false;
    const std::string_view gap = gapBetween(one, next);
    return std::ranges::all_of(head, isDigit) && (gap.size() == 1 || (gap[0] & 0x80) != 0);
}

}  // namespace

void Tokens::read(std::string_view text, Separators known) {
    m_text = text;
    m_tokens.clear();
    m_numbers = m_separators = 0;
    m_ambiguous = m_date = m_time = false;
    for (std::size_t at = 0; at < m_text.size();) {
        const Byte byte = byteAt(text, at);
        if (byte == Byte::Punctuation) {
            ++at;
            continue;
        }
        const std::string_view rest = text.substr(at);
        if (m_tokens.size() == kMostColumns)
            throw InputError(
                Message("it has more than %1 columns; if it holds values alone, give the first n with --from",
                        kMostColumns),
                "from");
        if (byte == Byte::Digit) {
            at = takeNumber(at);
        } else if (const std::size_t sign = byte == Byte::High ? leadingSign(rest) : 0) {
            at += sign;
        } else if (byte != Byte::Special) {
            at += m_tokens.emplace_back(Token{Token::Kind::Word, rest.substr(0, endOfWord(rest, 0))})
                      .text.size();
        } else if (const std::size_t error =
                       rest[0] == '#'
                           ? leadingCellError(rest, m_numbers < 2 && !trimmed(text.substr(0, at)).empty())
                           : 0) {
            at += m_tokens.emplace_back(Token{Token::Kind::CellError, rest.substr(0, error)}).text.size();
        } else if (startsComment(rest, !m_tokens.empty() && m_tokens.back().isWord())) {
            m_text = text.substr(0, at);
        } else {
            requireText(rest.substr(0, 1));
            // The 3 of M(n)^3 is part of a name.
            at = rest[0] == '^' && !m_tokens.empty() && m_tokens.back().isWord() ? endOfWord(text, at + 1)
                                                                                 : at + 1;
        }
    }
    if (m_numbers > 1) joinGroups(known);
}

/// Returns where it ends.
std::size_t Tokens::takeNumber(std::size_t at) {
    const std::string_view text = m_text;
    std::size_t end = at;
    while (digitAt(text, end)) ++end;
    if (end - at <= 4 && digitAt(text, end + 1) && text[end] != ' ' && text[end] != ',') {
        std::size_t stamp = leadingPattern(
            text.substr(at),
            {"0000-00-00", "0000/00/00", "00.00.0000", "00/00/0000", "0/00/0000", "0/0/0000", "00/0/0000"});
        if (stamp != 0) {
            m_date = true;
            const bool timed =
                digitAt(text, at + stamp + 1) && text.substr(at + stamp + 2, 2).find(':') != kNowhere;
            return timed ? std::min(text.find_first_not_of("0123456789:.,+Z", at + stamp + 1), text.size())
                         : at + stamp;
        }
        stamp = leadingPattern(text.substr(at), {"00:00:00", "0:00:00"});
        m_time = m_time || stamp != 0;
        if (stamp != 0)
            return text.substr(at + stamp).starts_with('.') ? endOfWord(text, at + stamp + 1) : at + stamp;
    }
    // Whatever is written close up to it belongs to it, so that a damaged number is not read as a sound one.
    for (end = endOfWord(text, end); end < text.size() && text[end] != ' ' && text[end] != ',';) {
        const std::string_view rest = text.substr(end);
        const std::size_t sign = rest.starts_with("..") || rest.starts_with("**") || rest.starts_with("·") ? 2
                                 : std::string_view(".^'*/-+").contains(rest[0]) ? 1
                                                                                 : 0;
        // A spreadsheet may have made a date of it: 1-Jan.
        if (sign == 0 || !(digitAt(rest, sign) || isMonth(rest.substr(sign, endOfWord(rest, sign) - sign))))
            break;
        end = endOfWord(text, end + sign);
    }
    const std::size_t lead = text.substr(0, at).ends_with("−") ? std::string_view("−").size()
                             : at != 0 && (text[at - 1] == '-' || text[at - 1] == '.') ? 1
                                                                                       : 0;
    if (lead != 0 && (at == lead || text[at - lead - 1] != text[at - 1])) at -= lead;
    m_tokens.push_back({Token::Kind::Number, text.substr(at, end - at)});
    ++m_numbers;
    return end;
}

void Tokens::joinGroups(Separators known) {
    Separators possible = 0;
    bool anyComma = false;
    const Token* last = nullptr;
    for (const Token& token : m_tokens) {
        if (!token.isNumber()) continue;
        if (last != nullptr) {
            const Separators kind = last + 1 == &token ? kindOf(gapBetween(*last, token)) : kOther;
            (kind < kCellEnd && couldGroup(*last, token) ? possible : m_separators) |= kind;
            anyComma = anyComma || kind == kComma;
        }
        last = &token;
    }
    // Between semicolons or tabs a comma may be a decimal one, so it is always part of its number.
    const bool cells = anyComma && (m_separators & kCellEnd) != 0;
    if (possible == 0 && !cells) return;
    if (cells) m_separators &= ~kComma;
    const Separators parting = m_separators | known;
    m_ambiguous = parting == 0 && possible == (kComma | kSpace);
    const Separators grouping = parting != 0             ? possible & ~parting
                                : possible == kWideSpace ? 0
                                                         : possible & kWideSpace;

    std::size_t kept = 0;
    Token previous = m_tokens.front();
    bool quoted = false;
    for (std::size_t index = 1; index < m_tokens.size(); ++index) {
        const Token token = m_tokens[index];
        Token& joined = m_tokens[kept];
        if (joined.text.data() == previous.text.data())
            quoted = joined.text.data() != m_text.data() && joined.text.data()[-1] == '"';
        const Separators kind =
            previous.isNumber() && token.isNumber() ? kindOf(gapBetween(previous, token)) : kOther;
        if ((cells && kind == kComma) ||
            (kind < kCellEnd && (quoted || (kind & grouping) != 0) && couldGroup(previous, token))) {
            joined.text = {joined.text.data(), token.text.data() + token.text.size()};
            --m_numbers;
        } else {
            m_tokens[++kept] = token;
        }
        previous = token;
    }
    m_tokens.resize(kept + 1);
}

void Tokens::dropRemark(std::size_t numbersKept) {
    if (m_numbers <= numbersKept) return;
    const std::size_t close = m_text.find_last_not_of(" \t");
    if (m_text[close] != ')' && m_text[close] != ']') return;
    const std::size_t open = m_text.rfind(m_text[close] == ')' ? '(' : '[');
    if (open == kNowhere) return;
    const auto remark =
        std::ranges::find_if(m_tokens, [&](const Token& token) { return token.text.data() > &m_text[open]; });
    const auto worded = [](const Token& token) {
        return byteAt(token.text, token.text.size() - 1) != Byte::Digit;
    };
    if (std::count_if(remark, m_tokens.end(), std::mem_fn(&Token::isNumber)) != 1 ||
        std::none_of(remark, m_tokens.end(), worded))
        return;
    m_tokens.erase(remark, m_tokens.end());
    --m_numbers;
}

void Tokens::dropListName() {
    if (m_tokens.empty() || !m_tokens.front().isWord()) return;
    const auto first = std::ranges::find_if_not(m_tokens, &Token::isWord);
    const std::size_t end = first == m_tokens.end() ? m_text.size() : first->text.data() - m_text.data();
    const auto opens = [](char c) { return bracketStep(c) > 0; };
    if (std::ranges::none_of(m_text.substr(0, end), opens)) return;
    int closed = 0;
    for (std::size_t at = m_text.size(); at-- > 0;) {
        closed -= bracketStep(m_text[at]);
        if (closed >= 0) continue;
        closed = 0;
        if (at >= end) continue;
        std::erase_if(m_tokens, [&](const Token& token) { return token.text.data() < &m_text[at]; });
        return;
    }
}

}  // namespace fliphop
