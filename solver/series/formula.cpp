#include "solver/series/formula.h"

#include <muParser.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "solver/core/parallel.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

/// From here on a double does not hold every whole number.
constexpr double kFirstInexact = 0x1p53;

/// They are ours and not the library's, whose list changes between its releases.
constexpr std::array<std::pair<const char*, double (*)(double)>, 13> kFunctions = {{
    {"sqrt", [](double a) { return std::sqrt(a); }},
    {"abs", [](double a) { return std::abs(a); }},
    {"exp", [](double a) { return std::exp(a); }},
    {"ln", [](double a) { return std::log(a); }},
    {"log", [](double a) { return std::log(a); }},
    {"log2", [](double a) { return std::log2(a); }},
    {"log10", [](double a) { return std::log10(a); }},
    {"sin", [](double a) { return std::sin(a); }},
    {"cos", [](double a) { return std::cos(a); }},
    {"tan", [](double a) { return std::tan(a); }},
    {"floor", [](double a) { return std::floor(a); }},
    {"ceil", [](double a) { return std::ceil(a); }},
    {"round", [](double a) { return std::round(a); }},
}};

/// The usual powers of a whole number whose square is exact take one rounding, as in pow(), and a tenth of
/// its time.
double power(double base, double exponent) {
    const double square = base * base;
    if (exponent == 2) return square;
    if ((exponent == 3 || exponent == 4) && square < kFirstInexact && base == static_cast<std::int32_t>(base))
        return square * (exponent == 3 ? base : square);
    return std::pow(base, exponent);
}

bool inName(char c) {
    return isDigit(c) || (c >= 'a' && c <= 'z') || c == '_' || c == '.';
}

/// The name, the number or the one sign that starts at a place.
std::string_view tokenAt(std::string_view text, std::size_t place) {
    text.remove_prefix(place);
    const auto continues = [&](char c) { return inName(text[0]) ? inName(c) : (c & 0xC0) == 0x80; };
    return text.substr(0, std::find_if_not(text.begin() + 1, text.end(), continues) - text.begin());
}

[[noreturn]] void refuseToken(std::string_view text, std::size_t place) {
    throw FormulaError(Message("%1 is out of place at character %2 of the formula",
                               inQuotes(tokenAt(text, place)), place + 1),
                       place);
}

/// Refuses what the library would take but a user cannot mean: an assignment, a list, or a decimal comma.
void requirePlain(std::string_view text) {
    int depth = 0;
    for (std::size_t place = 0; place < text.size(); ++place) {
        const char c = text[place];
        depth += c == '(' ? 1 : c == ')' ? -1 : 0;
        if (c == ',' && depth == 0)
            throw FormulaError(
                Message("the comma at character %1 of the formula is out of place; write a real like 0.5",
                        place + 1),
                place);
        if (c == '%')
            throw FormulaError(
                Message("write mod(a, b) for the remainder at character %1 of the formula", place + 1),
                place);
        if (std::string_view("<>=!").contains(c) && text.substr(place + 1).starts_with('='))
            ++place;
        else if (depth < 0 || (!inName(c) && !std::string_view(" +-*/^(),<>&|?:").contains(c)))
            refuseToken(text, place);
    }
}

[[noreturn]] void refuse(std::string_view text, const mu::ParserError& error) {
    const mu::EErrorCodes code = error.GetCode();
    if (code == mu::ecMISSING_PARENS)
        throw FormulaError(
            Message("a closing bracket is missing at character %1 of the formula", text.size() + 1),
            text.size());
    if (code == mu::ecUNEXPECTED_EOF || error.GetPos() < 0)
        throw FormulaError(Message("the formula stops short at character %1", text.size() + 1), text.size());
    // The library gives the start of some tokens, and the end of others.
    std::string token(trimmed(error.GetToken()));
    std::ranges::replace(token, '#', '^');
    std::size_t place = text.rfind(token.substr(0, token.find(' ')), error.GetPos());
    place = std::min(place == kNowhere ? error.GetPos() : place, text.size() - 1);
    const std::string_view name = tokenAt(text, place);
    if (code == mu::ecTOO_MANY_PARAMS || code == mu::ecTOO_FEW_PARAMS)
        throw FormulaError(Message("%1 at character %2 of the formula has the wrong number of arguments",
                                   inQuotes(name), place + 1),
                           place);
    if (code == mu::ecUNASSIGNABLE_TOKEN && name[0] >= 'a' && name[0] <= 'z') {
        if (std::ranges::contains(words(formulaFunctions() + ','), std::string(name) + ','))
            throw FormulaError(Message("%1 at character %2 of the formula needs a bracket right after it",
                                       inQuotes(name), place + 1),
                               place);
        throw FormulaError(Message("%1 at character %2 of the formula is not known: use x, y, pi, e, %3",
                                   inQuotes(name), place + 1, formulaFunctions()),
                           place);
    }
    if (code == mu::ecUNEXPECTED_VAR || code == mu::ecUNEXPECTED_VAL || code == mu::ecUNEXPECTED_FUN)
        throw FormulaError(
            Message("a sign such as * is missing before character %1 of the formula", place + 1), place);
    refuseToken(text, place);
}

}  // namespace

std::string formulaFunctions() {
    std::string names;
    for (const auto& function : kFunctions) names.append(function.first).append(", ");
    return names + "min, max, mod";
}

/// On a cache line of its own, as each thread writes to its x and y.
class alignas(64) Formula::Parser {
public:
    explicit Parser(std::string text) {
        // The optimiser multiplies out (x − 10^6)·0.1, which is then no longer zero where it should be.
        m_parser.EnableOptimizer(false);
        m_parser.ClearFun();
        m_parser.ClearConst();
        for (const auto& function : kFunctions) m_parser.DefineFun(function.first, function.second);
        m_parser.DefineFun("min", +[](double a, double b) { return a < b || std::isnan(a) ? a : b; });
        m_parser.DefineFun("max", +[](double a, double b) { return a > b || std::isnan(a) ? a : b; });
        m_parser.DefineFunUserData("mod", remainder, this, false);
        m_parser.DefineConst("pi", std::numbers::pi);
        m_parser.DefineConst("e", std::numbers::e);
        m_parser.DefineVar("x", &m_x);
        m_parser.DefineVar("n", &m_x);
        m_parser.DefineVar("y", &m_y);
        // The library's own ^ cannot be replaced, so ours has another sign.
        m_parser.DefineOprt("#", power, mu::prPOW, mu::oaRIGHT);
        std::ranges::replace(text, '^', '#');
        m_parser.SetExpr(text);
        m_parser.Eval();
        m_usesX = m_parser.GetUsedVar().contains("x") || m_parser.GetUsedVar().contains("n");
        m_usesY = m_parser.GetUsedVar().contains("y");
        m_rounded = false;
    }

    double evaluate(double x, double y, bool wholeY) {
        m_x = x;
        m_y = y;
        if ((m_usesX && x >= kFirstInexact) || (m_usesY && wholeY && y >= kFirstInexact)) m_rounded = true;
        return m_parser.Eval();
    }

    bool usesInfinity(double x, double y) const {
        return (m_usesX && std::isinf(x)) || (m_usesY && std::isinf(y));
    }
    bool rounded() const { return m_rounded; }

private:
    /// It has the sign of the divisor, as in mathematics.
    static double remainder(void* parser, double a, double b) {
        if (std::abs(a) >= kFirstInexact) static_cast<Parser*>(parser)->m_rounded = true;
        const double rest = std::fmod(a, b);
        return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
    }

    mu::Parser m_parser;
    double m_x = 1;
    double m_y = 1;
    bool m_usesX = false;
    bool m_usesY = false;
    bool m_rounded = false;
};

Formula::Formula(std::string_view text) : m_text(lowerCase(text)) {
    if (text.size() > kLongestFormula)
        throw FormulaError(Message("the formula is too long: the limit is %1 characters", kLongestFormula),
                           kLongestFormula);
    if (trimmed(text).empty())
        throw FormulaError(Message("the formula is empty; write one such as y/x^3"), 0);
    // Python's spelling of a power, in as many characters, so that places stay the same.
    for (std::size_t at = 0; (at = m_text.find("**", at)) != std::string::npos;) m_text.replace(at, 2, "^ ");
    requirePlain(m_text);
    try {
        m_parsers.push_back(std::make_unique<Parser>(m_text));
    } catch (const mu::ParserError& error) {
        refuse(m_text, error);
    }
}

Formula::~Formula() = default;

void Formula::apply(Points& points, const RunContext& context) {
    constexpr std::size_t kPointsPerTask = 1 << 13;
    const bool whole = !points.isReal();
    const std::size_t size = points.size();
    const std::size_t tasks = (size + kPointsPerTask - 1) / kPointsPerTask;
    while (m_parsers.size() < std::min<std::size_t>(context.threads(), tasks))
        m_parsers.push_back(std::make_unique<Parser>(m_text));
    const RealReader x(points.firstX);
    const RealReader y(points.values.base());
    if (m_parsers.front()->usesInfinity(x(0), whole ? y(0) : 0))
        throw InputError(Message("these numbers are too large for a formula, whose reals end near 10^308"),
                         "y");
    points.heights.resize(size);
    parallelFor(context, tasks, [&](std::size_t task, unsigned worker) {
        Parser& parser = *m_parsers[worker];
        const std::size_t end = std::min(size, (task + 1) * kPointsPerTask);
        for (std::size_t point = task * kPointsPerTask; point < end; ++point)
            points.heights[point] = parser.evaluate(
                x(points.step(point)), whole ? y(points.values.offset(point)) : points.heights[point], whole);
    });
    points.values = {};
}

bool Formula::rounded() const {
    return std::ranges::any_of(m_parsers, [](const auto& parser) { return parser->rounded(); });
}

Message Formula::written(const Message& x, const Message& y) const {
    std::string text = m_text;
    std::erase(text, ' ');
    std::string pattern;
    for (std::size_t place = 0; place < text.size();) {
        const std::string_view token = tokenAt(text, place);
        place += token.size();
        const std::string_view next = place < text.size() ? tokenAt(text, place) : "";
        const bool tower = text.compare(place + next.size(), 1, "^") == 0;
        if (token == "^" && std::ranges::all_of(next, isDigit) && !tower) {
            pattern += raised(next);
            place += next.size();
            continue;
        }
        pattern += token == "x" || token == "n" ? "%1"
                   : token == "y"               ? "%2"
                   : token == "*"               ? "·"
                   : token == "-"               ? "−"
                   : token == ","               ? ", "
                   : token == "pi"              ? "π"
                                                : token;
    }
    return Message::plain(pattern, {x, y});
}

}  // namespace fliphop
