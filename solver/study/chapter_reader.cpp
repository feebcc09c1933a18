#include "solver/study/chapter_reader.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <unordered_map>
#include <utility>

#include "solver/catalog.h"
#include "solver/core/integer_parser.h"
#include "solver/core/text.h"
#include "solver/series/chart_choices.h"
#include "solver/teach/practice.h"

namespace fliphop {
namespace {

double parseReal(std::string_view text) {
    constexpr double kLargest = 1e15;
    double value = 0;
    const auto read = std::from_chars(text.data(), text.data() + text.size(), value);
    if (read.ec != std::errc() || read.ptr != text.data() + text.size() || !(std::abs(value) <= kLargest))
        throw InputError(Message("%1 is not a number that a view can hold", inQuotes(text)));
    return value;
}

void dropLastBreak(std::string& note) {
    if (!note.empty()) note.pop_back();
}

/// Gives a chapter its moves in their one spelling. Those that then turn out the same become one, with both
/// notes.
void setMoves(Chapter& chapter, std::vector<Move> written, const Play& play, const RunContext& context) {
    using Key = std::pair<std::size_t, std::string>;
    const auto hash = [](const Key& key) { return std::hash<std::string>()(key.second) + key.first; };
    std::unordered_map<Key, std::size_t, decltype(hash)> known(written.size());
    std::vector<std::size_t> numbers = {0};
    std::vector<Move> moves;
    for (Move& move : written) {
        context.checkpoint();
        try {
            move = {numbers[move.parent], play.spellMove(move.text), std::move(move.note)};
        } catch (const InputError& error) {
            throw InputError(
                Message("move %1, %2: %3", numbers.size(), inQuotes(move.text), error.message()));
        }
        numbers.push_back(known.try_emplace({move.parent, move.text}, moves.size() + 1).first->second);
        if (numbers.back() > moves.size())
            moves.push_back(std::move(move));
        else
            moves[numbers.back() - 1].note += move.note;
    }
    for (Move& move : moves) dropLastBreak(move.note);
    chapter.moves = SharedList(std::move(moves));
    chapter.current = numbers[chapter.current];
}

void requireChart(const Chapter& chapter) {
    if (findQuery(chapter.request()).kind != Query::Kind::Chart)
        throw InputError(Message("%1 is not a chart", inQuotes(chapter.chart)));
    if (!chapter.moves.empty() || chapter.frame != 0 || !chapter.view.empty() || !chapter.why.empty())
        throw InputError(Message("a chart has no moves, frame, view or explanation"));
}

}  // namespace

std::uint64_t parseCount(std::string_view text) {
    return parseBounded(text, 0, std::numeric_limits<std::int64_t>::max());
}

void ChapterReader::setTitle(std::string_view title) {
    m_title = singleSpaced(title);
    m_titled = true;
}

void ChapterReader::set(const std::string& key, std::string_view value) {
    if (key == "with" && m_settings.has(key)) {
        if (split(m_settings.text(key), '\n').size() == kMostSeries)
            throw InputError(Message("there are too many series: the limit is %1", kMostSeries));
        return m_settings.set(key, m_settings.text(key) + '\n' + std::string(value));
    }
    if (m_settings.has(key)) throw InputError(Message("%1 is given twice", inQuotes(key)));
    // Each setting copies those before it, and no game has many.
    constexpr std::size_t kMostSettings = 32;
    if (m_settings.values().size() == kMostSettings)
        throw InputError(Message("the chapter has too many settings"));
    m_settings.set(key, std::string(value));
}

void ChapterReader::addMove(std::string_view statement) {
    const std::size_t colon = statement.find(':');
    const std::vector<std::string_view> head = words(statement.substr(0, colon));
    if (colon == kNowhere || head.size() != 3 || lowerCase(head[1]) != "after")
        throw InputError(Message("a move is written \"move NUMBER after NUMBER: MOVE\""));
    const std::size_t number = m_moves.size() + 1;
    if (parseCount(head[0]) != number)
        throw InputError(Message("move %1 is expected here, not %2", number, inQuotes(head[0])));
    const std::size_t parent = parseCount(head[2]);
    if (parent >= number) throw InputError(Message("move %1 cannot follow move %2", number, parent));
    m_moves.push_back({parent, singleSpaced(statement.substr(colon + 1))});
}

void ChapterReader::addView(std::string_view statement) {
    const std::vector<std::string_view> parts = words(statement);
    if (parts.empty()) throw InputError(Message("a view is written \"view KEY NUMBERS\""));
    std::vector<double> numbers(parts.size() - 1);
    std::transform(parts.begin() + 1, parts.end(), numbers.begin(), parseReal);
    if (!m_view.emplace(lowerCase(parts[0]), std::move(numbers)).second)
        throw InputError(Message("%1 is given twice", inQuotes(parts[0])));
}

void ChapterReader::addNote(std::string_view line, bool ofMove) {
    (ofMove && !m_moves.empty() ? m_moves.back().note : m_note).append(line).append("\n");
}

Chapter ChapterReader::finish(const RunContext& context) {
    if (!m_settings.has("game")) throw InputError(Message("it does not say which game it is"));
    const Game& game = findGame(lowerCase(m_settings.text("game")));
    dropLastBreak(m_note);
    Chapter chapter = {.game = game.name, .title = m_title, .note = m_note, .view = m_view};
    chapter.current = m_settings.has("current") ? m_settings.read("current", parseCount) : m_moves.size();
    if (chapter.current > m_moves.size())
        throw InputError(Message("the current move, %1, is not among the moves", chapter.current));
    if (m_settings.has("frame")) chapter.frame = m_settings.read("frame", parseCount);
    if (m_settings.has("chart")) chapter.chart = game.query(lowerCase(m_settings.text("chart"))).name;
    if (m_settings.has("question")) chapter.question = m_settings.read("question", Topic::parse);
    if (m_settings.has("why")) chapter.why = m_settings.read("why", Topic::parse);
    if (m_settings.has("practice")) chapter.practice = m_settings.number("practice", 1, kPracticeLevels);
    for (const char* reserved : {"game", "chart", "current", "frame", "question", "why", "practice"})
        m_settings.erase(reserved);
    chapter.setup = m_settings;
    setMoves(chapter, std::move(m_moves), game.play, context);

    if (chapter.isChart()) requireChart(chapter);
    if (chapter.practice != 0 && (chapter.question.empty() || chapter.isChart()))
        throw InputError(Message("only a question on a game has a level of practice"));
    if (chapter.frame != 0 && !game.play.hasFrames)
        throw InputError(Message("this game has moves, not frames"));
    for (const auto& entry : chapter.view)
        if (!std::ranges::contains(game.play.views, entry.first))
            throw InputError(Message("%1 is not a view of this game", inQuotes(entry.first)));
    return chapter;
}

}  // namespace fliphop
