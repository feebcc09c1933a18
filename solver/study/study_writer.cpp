#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <iterator>

#include "solver/catalog.h"
#include "solver/core/text.h"
#include "solver/study/study_text.h"

namespace fliphop {
namespace {

bool holdsSemicolon(const Chapter& chapter) {
    return chapter.question.kind.contains(';') || chapter.why.kind.contains(';') ||
           std::ranges::any_of(chapter.setup.values(),
                               [](const auto& setting) { return setting.second.contains(';'); });
}

/// Text is written in the oldest version that holds it, so that it opens in as many releases as it can.
std::uint64_t versionFor(const Chapter& chapter) {
    if (holdsSemicolon(chapter)) return 4;
    if (chapter.isChart()) {
        constexpr std::array<std::string_view, 5> kFirstChoices = {"log", "linear", "records", "zeros",
                                                                   "zoom"};
        const Request request = chapter.request();
        const Query& query = findQuery(request);
        const auto isLater = [&](const Parameter& parameter) {
            return chapter.setup.has(parameter.name) && !std::ranges::contains(kFirstChoices, parameter.name);
        };
        if (query.firstFormat == 4 || std::ranges::any_of(query.shared, isLater)) return 4;
    }
    if (!chapter.question.empty() || !chapter.why.empty()) return 3;
    return chapter.view.empty() && !chapter.isChart() ? 1 : 2;
}

class Writer {
public:
    /// Text runs to the end of its line, so it is left out unless each statement has a line of its own.
    Writer(std::uint64_t version, bool lines) : m_lines(lines), m_escapes(version >= 4) {
        put("fliphop", std::to_string(version));
    }

    void put(std::string_view key, std::string_view value = {}) {
        m_text.append(key).append(value.empty() ? "" : " ").append(value).append(m_lines ? "\n" : "; ");
    }

    void putChapter(const Chapter& chapter) {
        if (m_lines) {
            m_text += '\n';
            put("chapter", chapter.title);
        }
        putNote(chapter.note);
        put("game", chapter.game);
        if (chapter.isChart()) put("chart", chapter.chart);
        for (const auto& setting : chapter.setup.values())
            for (const std::string_view line : split(setting.second, '\n')) putSetting(setting.first, line);
        for (std::size_t number = 1; number <= chapter.moves.size(); ++number) {
            const Move& move = chapter.move(number);
            put("move", fmt::format("{} after {}: {}", number, move.parent, move.text));
            putNote(move.note);
        }
        if (!chapter.moves.empty()) put("current", std::to_string(chapter.current));
        if (chapter.frame != 0) put("frame", std::to_string(chapter.frame));
        if (!chapter.question.empty()) putSetting("question", chapter.question.text());
        if (chapter.practice != 0) put("practice", std::to_string(chapter.practice));
        if (!chapter.why.empty()) putSetting("why", chapter.why.text());
        for (const auto& entry : chapter.view)
            put("view " + entry.first, fmt::to_string(fmt::join(entry.second, " ")));
    }

    std::string finish() { return std::move(m_text.append(m_lines ? "\nend\n" : "end")); }

private:
    void putSetting(std::string_view key, std::string_view value) {
        std::string escaped;
        for (const char c : value) escaped.append(m_escapes && (c == ';' || c == '\\') ? "\\" : "") += c;
        put(key, escaped);
    }

    void putNote(std::string_view note) {
        if (note.empty() || !m_lines) return;
        for (const std::string_view line : split(note, '\n')) put("note", line);
    }

    bool m_lines;
    bool m_escapes;
    std::string m_text;
};

}  // namespace

std::string toFileText(const SavedStudy& study) {
    std::uint64_t version = 2;
    for (const Chapter& chapter : study.chapters) version = std::max(version, versionFor(chapter));
    Writer writer(version, true);
    if (study.shown != 0) writer.put("open", std::to_string(study.shown + 1));
    for (const Chapter& chapter : study.chapters) writer.putChapter(chapter);
    return writer.finish();
}

std::string toLine(const Chapter& chapter) {
    Writer writer(versionFor(chapter), false);
    writer.putChapter(chapter);
    return writer.finish();
}

}  // namespace fliphop
