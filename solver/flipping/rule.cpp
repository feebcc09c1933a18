#include "solver/flipping/rule.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include "solver/core/errors.h"
#include "solver/core/integer_parser.h"
#include "solver/core/text.h"

namespace fliphop::flipping {
namespace {

/// term(1), term(2), … for as long as they fit the side.
template <auto term>
Lengths sequence(std::uint32_t side) {
    Lengths lengths;
    for (std::uint64_t k = 1; term(k) <= side; ++k) lengths.push_back(term(k));
    return lengths;
}

constexpr auto triangularNumbers = sequence<[](std::uint64_t k) { return k * (k + 1) / 2; }>;

Lengths fibonacciNumbers(std::uint32_t side) {
    Lengths lengths;
    for (std::uint32_t here = 1, next = 2; here <= side; here = std::exchange(next, here + next))
        lengths.push_back(here);
    return lengths;
}

Lengths primeNumbers(std::uint32_t side) {
    if (side < 2) return {};
    Lengths lengths{2};
    std::vector<bool> oddComposite(side / 2 + 1);
    for (std::uint64_t odd = 3; odd <= side; odd += 2) {
        if (oddComposite[odd / 2]) continue;
        lengths.push_back(odd);
        for (std::uint64_t multiple = odd * odd; multiple <= side; multiple += 2 * odd)
            oddComposite[multiple / 2] = true;
    }
    return lengths;
}

/// A longer set is cut short in a caption.
constexpr std::size_t kMostShown = 8;

struct NamedRule {
    std::string_view name;
    Lengths (*lengthsUpTo)(std::uint32_t side);
};

constexpr std::array<NamedRule, 8> kNamedRules{{
    {"squares", sequence<[](std::uint64_t k) { return k * k; }>},
    {"triangular", triangularNumbers},
    {"cubes", sequence<[](std::uint64_t k) { return k * k * k; }>},
    {"primes", primeNumbers},
    {"fibonacci", fibonacciNumbers},
    {"powers-of-two", sequence<[](std::uint64_t k) { return std::uint64_t{1} << (k - 1); }>},
    {"odd", sequence<[](std::uint64_t k) { return 2 * k - 1; }>},
    {"all", sequence<[](std::uint64_t k) { return k; }>},
}};

std::size_t placeOf(std::string_view name) {
    return std::ranges::find(kNamedRules, name, &NamedRule::name) - kNamedRules.begin();
}

/// One length, or a range such as 1..5 or 1-5.
void addLengths(Lengths& lengths, std::string_view piece) {
    constexpr std::size_t kMostListed = 1'000'000;
    const bool dots = piece.contains("..");
    const std::size_t mark = dots                              ? piece.find("..")
                             : trimmed(piece).starts_with('-') ? kNowhere
                                                               : piece.find('-');
    const std::uint64_t first = parseBounded(piece.substr(0, mark), 1, kMostSide);
    const std::uint64_t last =
        mark == kNowhere ? first : parseBounded(piece.substr(mark + (dots ? 2 : 1)), 1, kMostSide);
    if (last < first) throw InputError(Message("the range ends before it starts"));
    if (last != first && lengths.size() + last - first >= kMostListed)
        throw InputError(
            Message("its ranges are too long: the limit is %1 lengths", roundNumber(kMostListed)));
    for (std::uint64_t length = first; length <= last; ++length) lengths.push_back(length);
}

/// Only a long run is written as a range, so that the usual rules are spelled as in every release.
std::string spellSet(const Lengths& lengths) {
    constexpr std::size_t kLongestListedRun = 100;
    std::string text;
    for (std::size_t first = 0, end = 0; first < lengths.size(); first = end) {
        for (end = first + 1; end < lengths.size() && lengths[end] == lengths[end - 1] + 1;) ++end;
        text += first == 0 ? "" : ",";
        text += end - first > kLongestListedRun
                    ? fmt::format("{}..{}", lengths[first], lengths[end - 1])
                    : fmt::to_string(fmt::join(lengths.begin() + first, lengths.begin() + end, ","));
    }
    return text;
}

Lengths parseSet(std::string_view text) {
    Lengths lengths;
    for (const std::string_view piece : split(text, ',')) {
        if (trimmed(piece).empty()) throw InputError(Message("a length is missing in %1", inQuotes(text)));
        try {
            addLengths(lengths, piece);
        } catch (const InputError& error) {
            throw InputError(Message("%1 is not a rule, in which commas separate lengths: %2", inQuotes(text),
                                     error.message()));
        }
    }
    std::ranges::sort(lengths);
    lengths.erase(std::unique(lengths.begin(), lengths.end()), lengths.end());
    return lengths;
}

}  // namespace

Rule::Rule(std::string text, Generator generator, Lengths listed)
    : m_text(std::move(text)), m_generator(generator), m_listed(std::move(listed)) {}

Rule Rule::parse(std::string_view text) {
    const std::string name = lowerCase(trimmed(text));
    for (const NamedRule& rule : kNamedRules)
        if (rule.name == name) return {name, rule.lengthsUpTo, {}};
    if (std::ranges::none_of(name, isDigit) || (name.front() >= 'a' && name.front() <= 'z'))
        throw InputError(
            Message("%1 is not a rule: use %2, or lengths such as 1,2,5", inQuotes(text), listOfNames()));
    const Lengths listed = parseSet(name);
    return {spellSet(listed), nullptr, listed};
}

Message Rule::listOfNames() {
    Message list;
    for (const std::string& name : names()) {
        const Message label = parse(name).label();
        list = list.empty() ? label : Message::plain("%1, %2", {list, label});
    }
    return list;
}

std::vector<std::string> Rule::names() {
    std::vector<std::string> all;
    all.reserve(kNamedRules.size());
    for (const NamedRule& rule : kNamedRules) all.emplace_back(rule.name);
    return all;
}

Message Rule::label() const {
    constexpr std::size_t kShown = 5;
    // In English these are the names that are typed.
    static const std::array<Message, kNamedRules.size()> names = {
        Message("squares"),   Message("triangular"),    Message("cubes"), Message("primes"),
        Message("fibonacci"), Message("powers-of-two"), Message("odd"),   Message("all")};
    if (!isFinite()) return names[placeOf(m_text)];
    if (m_listed.size() <= kMostShown) return Message::plain(m_text);
    return Message::counted("%2,…,%3 (%1 length)", "%2,…,%3 (%1 lengths)", m_listed.size(),
                            fmt::to_string(fmt::join(m_listed.begin(), m_listed.begin() + kShown, ",")),
                            m_listed.back());
}

Message Rule::inWords() const {
    static const std::array<Message, kNamedRules.size()> words = {
        Message("squares"),     Message("triangular numbers"), Message("cubes"),
        Message("primes"),      Message("Fibonacci numbers"),  Message("powers of two"),
        Message("odd numbers"), Message("any numbers")};
    if (!isFinite()) return words[placeOf(m_text)];
    if (m_listed.size() == 1) return Message("always %1", m_text);
    if (m_listed.size() > kMostShown) return Message("among %1", label());
    return Message("%1 or %2", fmt::to_string(fmt::join(m_listed.begin(), m_listed.end() - 1, ", ")),
                   m_listed.back());
}

Lengths Rule::lengthsUpTo(std::uint32_t side) const {
    if (m_generator != nullptr) return m_generator(side);
    return {m_listed.begin(), std::ranges::upper_bound(m_listed, side)};
}

std::uint32_t Rule::longestSide(std::uint32_t standardLimit) const {
    return clampSide(standardLimit, standardLimit);
}

void Rule::requireSide(std::uint64_t side, std::uint32_t standardLimit, const std::string& parameter) const {
    if (const std::uint32_t longest = clampSide(std::min<std::uint64_t>(side, standardLimit), standardLimit);
        longest < side)
        throw InputError(Message("%1 is too long a side under the rule %2: the limit is %3", side,
                                 Message("\"%1\"", label()), roundNumber(longest)),
                         parameter);
}

std::uint32_t Rule::clampSide(std::uint32_t side, std::uint32_t standardLimit) const {
    const std::uint64_t budget = pairCount(triangularNumbers(standardLimit), standardLimit);
    // Doubling keeps a dense rule from listing far more lengths than the budget could pay for.
    std::uint32_t fits = 0;
    std::uint32_t tried = 0;
    Lengths lengths;
    while (pairCount(lengths, tried) <= budget) {
        if (tried == side) return side;
        fits = tried;
        tried = std::min(side, 2 * tried + 1024);
        lengths = lengthsUpTo(tried);
    }
    while (tried - fits > 1) {
        const std::uint32_t middle = fits + (tried - fits) / 2;
        (pairCount(lengths, middle) <= budget ? fits : tried) = middle;
    }
    return fits;
}

std::uint64_t pairCount(const Lengths& lengths, std::uint32_t side) {
    std::uint64_t pairs = 0;
    for (const std::uint32_t length : lengths) pairs += length <= side ? side - length + 1 : 0;
    return pairs;
}

}  // namespace fliphop::flipping
