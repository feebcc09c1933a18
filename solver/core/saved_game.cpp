#include "solver/core/saved_game.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "solver/core/integer_parser.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

constexpr std::uint64_t kVersion = 1;

std::string joined(const SavedGame& game, std::string_view separator) {
    std::string text = fmt::format("fliphop {0}{1}game {2}{1}", kVersion, separator, game.game);
    for (const auto& setting : game.setup.values())
        text += fmt::format("{}{}{}{}", setting.first, setting.second.empty() ? "" : " ", setting.second,
                            separator);
    for (std::size_t index = 0; index < game.moves.size(); ++index)
        text += fmt::format("move {} after {}: {}{}", index + 1, game.moves[index].parent,
                            game.moves[index].text, separator);
    if (!game.moves.empty()) text += fmt::format("current {}{}", game.current, separator);
    if (game.frame != 0) text += fmt::format("frame {}{}", game.frame, separator);
    return text + "end";
}

std::uint64_t anyCount(std::string_view text) {
    return parseBounded(text, 0, std::numeric_limits<std::int64_t>::max());
}

class Reader {
public:
    void take(std::string_view statement) {
        std::size_t keyLength = 0;
        while (keyLength < statement.size() && leadingBlank(statement.substr(keyLength)) == 0) ++keyLength;
        const std::string key = lowerCase(statement.substr(0, keyLength));
        const std::string_view value = trimmed(statement.substr(keyLength));

        if (m_ended) throw InputError(inQuotes(statement) + " follows the end of the game");
        if (!m_begun)
            begin(key, value);
        else if (key == "move")
            addMove(value);
        else if (key == "end")
            end(value);
        else if (m_settings.has(key))
            throw InputError(inQuotes(key) + " is given twice");
        else
            m_settings.set(key, std::string(value));
    }

    SavedGame finish() {
        if (!m_begun) throw InputError("there is no saved game here: it is empty");
        if (!m_ended) throw InputError("the saved game is cut short: its \"end\" is missing");
        if (!m_settings.has("game")) throw InputError("the saved game does not say which game it is");
        SavedGame game = {lowerCase(m_settings.text("game")), {}, std::move(m_moves)};
        game.current = m_settings.has("current") ? m_settings.read("current", anyCount) : game.moves.size();
        if (game.current > game.moves.size())
            throw InputError(fmt::format("the current move, {}, is not among the moves", game.current));
        if (m_settings.has("frame")) game.frame = m_settings.read("frame", anyCount);
        for (const char* reserved : {"game", "current", "frame"}) m_settings.erase(reserved);
        game.setup = std::move(m_settings);
        return game;
    }

private:
    void begin(const std::string& key, std::string_view value) {
        if (key != "fliphop" || value.empty())
            throw InputError(
                fmt::format("this is not a saved game, which starts with \"fliphop {}\"", kVersion));
        const std::uint64_t version = anyCount(value);
        if (version == 0) throw InputError("there is no version 0 of the format");
        if (version > kVersion)
            throw InputError(fmt::format(
                "this was saved by a newer FlipHop (format {}; this one reads up to {})", version, kVersion));
        m_begun = true;
    }

    void end(std::string_view rest) {
        m_ended = true;
        if (!rest.empty() && !rest.starts_with('#')) take(rest);
    }

    void addMove(std::string_view value) {
        const std::size_t colon = value.find(':');
        const std::vector<std::string_view> head = words(value.substr(0, colon));
        if (colon == std::string_view::npos || head.size() != 3 || lowerCase(head[1]) != "after")
            throw InputError("a move is written \"move NUMBER after NUMBER: MOVE\"");
        const std::size_t number = m_moves.size() + 1;
        if (anyCount(head[0]) != number)
            throw InputError(fmt::format("move {} is expected here, not {}", number, inQuotes(head[0])));
        const std::size_t parent = anyCount(head[2]);
        if (parent >= number) throw InputError(fmt::format("move {} cannot follow move {}", number, parent));
        std::string text;
        for (const std::string_view word : words(value.substr(colon + 1)))
            text.append(text.empty() ? "" : " ").append(word);
        m_moves.push_back({parent, std::move(text)});
    }

    bool m_begun = false;
    bool m_ended = false;
    Arguments m_settings;
    std::vector<SavedMove> m_moves;
};

}  // namespace

bool SavedGame::extends(const SavedGame& earlier) const {
    return game == earlier.game && setup == earlier.setup &&
           std::ranges::mismatch(earlier.moves, moves).in1 == earlier.moves.end();
}

std::string toFileText(const SavedGame& game) {
    return joined(game, "\n") + '\n';
}

std::string toLine(const SavedGame& game) {
    return joined(game, "; ");
}

SavedGame parseSavedGame(std::string_view text, const RunContext& context) {
    requireText(text);
    Reader reader;
    for (std::size_t lineNumber = 1; !text.empty(); ++lineNumber) {
        try {
            std::string_view line = takeLine(text);
            for (std::size_t end = 0; end != std::string_view::npos; line.remove_prefix(end + 1)) {
                context.checkpoint();
                end = line.find(';');
                const std::string_view statement = trimmed(line.substr(0, end));
                if (statement.starts_with('#')) break;
                if (!statement.empty()) reader.take(statement);
            }
        } catch (const InputError& error) {
            throw InputError(fmt::format("line {}: {}", lineNumber, error.what()));
        }
    }
    return reader.finish();
}

}  // namespace fliphop
