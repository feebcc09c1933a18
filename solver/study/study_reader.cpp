#include <algorithm>
#include <optional>
#include <utility>

#include "solver/core/text.h"
#include "solver/core/text_source.h"
#include "solver/study/chapter_reader.h"
#include "solver/study/study_text.h"

namespace fliphop {
namespace {

/// Plain text as Markdown that shows every character: 2*3*4 keeps its stars.
std::string asMarkdown(std::string_view text) {
    std::string escaped;
    // The first blank only parts the text from its #. More are indentation, which Markdown would drop.
    text.remove_prefix(leadingBlank(text));
    for (; leadingBlank(text) != 0 && !trimmed(text).empty(); text.remove_prefix(leadingBlank(text)))
        escaped += "\u00A0";
    text = trimmed(text);
    const std::size_t firstMark = text.find_first_not_of("0123456789");
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool link = text.substr(at).starts_with("](") || text.substr(at).starts_with("]:");
        const bool opensBlock =
            at == firstMark && std::string_view(at == 0 ? ">#-+=" : ".)").find(text[at]) != kNowhere;
        if (link || opensBlock || std::string_view("\\*_`~&<|").contains(text[at])) escaped += '\\';
        escaped += text[at];
    }
    return escaped;
}

class StudyReader {
public:
    explicit StudyReader(const RunContext& context) : m_context(context) {}

    void read(std::string_view line) {
        ++m_line;
        std::string lastKey;
        for (;;) {
            m_context.checkpoint();
            while (const std::size_t blank = leadingBlank(line)) line.remove_prefix(blank);
            if (line.starts_with('#')) return addRemark(line.substr(1), lastKey == "move");
            std::size_t length = 0;
            while (length < line.size() && line[length] != ';' && leadingBlank(line.substr(length)) == 0)
                ++length;
            const std::string key = lowerCase(line.substr(0, length));
            if (m_ended && !key.empty())
                throw InputError(Message("%1 follows the end of the study", inQuotes(trimmed(line))));
            line.remove_prefix(length);
            if (m_version != 0 && key == "end") {
                m_ended = true;
                continue;
            }
            // Text may hold anything, so it takes the rest of its line.
            if (m_version != 0 && (key == "chapter" || key == "note"))
                return takeText(key, line.substr(leadingBlank(line)));
            const std::string value = takeValue(line);
            if (!key.empty()) take(lastKey = key, trimmed(value));
            if (line.empty()) return;
            line.remove_prefix(1);
        }
    }

    std::size_t line() const { return m_line; }

    SavedStudy finish() {
        if (m_version == 0) throw InputError(Message("there is no study here: it is empty"));
        if (!m_ended) throw InputError(Message("the study is cut short: its \"end\" is missing"));
        placeRemarks(false);
        SavedStudy study;
        for (ChapterReader& chapter : m_chapters) {
            try {
                study.chapters.push_back(chapter.finish(m_context));
            } catch (const InputError& error) {
                if (m_chapters.size() == 1) throw;
                throw InputError(Message("chapter %1: %2", study.chapters.size() + 1, error.message()),
                                 error.parameter());
            }
        }
        study.shown = m_open.value_or(1) - 1;
        if (study.shown >= study.chapters.size())
            throw InputError(Message("chapter %1 is to be open, but is not among the chapters", *m_open));
        return study;
    }

private:
    /// Up to the semicolon that ends the statement. A title may hold one too, after a backslash.
    std::string takeValue(std::string_view& line) const {
        std::string value;
        for (;;) {
            const auto ends = [this](char c) { return c == ';' || (c == '\\' && m_version >= 4); };
            const std::size_t end = std::ranges::find_if(line, ends) - line.begin();
            value += line.substr(0, end);
            line.remove_prefix(end);
            if (!line.starts_with('\\')) return value;
            const bool escapes = line.starts_with("\\;") || line.starts_with("\\\\");
            value += line[escapes ? 1 : 0];
            line.remove_prefix(escapes ? 2 : 1);
        }
    }

    void take(const std::string& key, std::string_view value) {
        if (m_version == 0) return begin(key, value);
        if (key == "open") {
            if (std::exchange(m_open, parseCount(value)))
                throw InputError(Message("%1 is given twice", inQuotes(key)));
            return;
        }
        if (key == "move")
            m_chapters.back().addMove(value);
        else if (key == "view")
            m_chapters.back().addView(value);
        else
            m_chapters.back().set(key, value);
        placeRemarks(key == "move");
    }

    void takeText(const std::string& key, std::string_view text) {
        if (key == "chapter") {
            if (!m_chapters.back().empty()) m_chapters.emplace_back();
            m_chapters.back().setTitle(text);
        }
        placeRemarks(key == "note");
        if (key == "note") m_chapters.back().addNote(text, true);
    }

    void begin(const std::string& key, std::string_view value) {
        if (key != "fliphop" || value.empty())
            throw InputError(Message("this is not a study, which starts with \"fliphop %1\"", kStudyFormat));
        const std::uint64_t version = parseCount(value);
        if (version == 0) throw InputError(Message("there is no version 0 of the format"));
        if (version > kStudyFormat)
            throw InputError(Message("this was saved by a newer FlipHop (format %1; this one reads up to %2)",
                                     version, kStudyFormat));
        m_version = version;
    }

    /// A remark is about the move on its own line, or else about the statement that comes next.
    void addRemark(std::string_view remark, bool besideMove) {
        m_remarks.push_back(asMarkdown(remark));
        if (besideMove) placeRemarks(true);
    }

    void placeRemarks(bool ofMove) {
        for (const std::string& remark : m_remarks) m_chapters.back().addNote(remark, ofMove);
        m_remarks.clear();
    }

    const RunContext& m_context;
    std::size_t m_line = 0;
    std::uint64_t m_version = 0;  ///< 0 until the study has begun.
    bool m_ended = false;
    std::optional<std::size_t> m_open;
    std::vector<std::string> m_remarks;
    std::vector<ChapterReader> m_chapters{1};
};

}  // namespace

SavedStudy parseStudy(std::string_view text, const RunContext& context) {
    requireText(text);
    StudyReader reader(context);
    try {
        while (!text.empty()) reader.read(takeLine(text));
    } catch (const InputError& error) {
        refuseLine(reader.line(), error.message());
    }
    return reader.finish();
}

}  // namespace fliphop
