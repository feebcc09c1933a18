#include <algorithm>
#include <set>
#include <tuple>

#include "solver/check/cell.h"
#include "solver/check/shape.h"
#include "solver/check/table_reader.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

/// A long line of dots is a rule.
bool isElision(std::string_view text) {
    const auto has = [text](std::string_view dots) { return text.contains(dots); };
    return (has("..") && !has("......")) || has("…") || has("⋮");
}

/// Holds back the first records until they show what a row looks like, and then reads each as it comes.
class RowReader : public TableReader {
public:
    RowReader(std::optional<Columns> columns, RowListener listener)
        : m_given(columns), m_listener(std::move(listener)) {}

    void take(const Record& record) override {
        constexpr std::size_t kSampleRecords = 64;
        constexpr std::size_t kSampleBytes = 1 << 20;
        m_lastLine = record.line;
        if (m_shape) return atLine(record.line, [&] { read(record); });
        atLine(record.line, [&] { tokenize(record.text); });
        if (m_tokens.blank() && !record.item && !isElision(m_tokens.text())) return;
        m_sample.push_back({record.line, std::string(record.text), record.item});
        m_sampleBytes += record.text.size();
        if (m_sample.size() == kSampleRecords || m_sampleBytes > kSampleBytes) readSample();
    }

    void finish() override {
        if (!m_shape) readSample();
        if (m_row.line != 0) return;
        if (m_lastLine == 0)
            throw InputError(Message("the table is empty; it needs rows of n and its value"));
        refuseLine(m_lastLine, Message("the table ends with no rows of n and its value, such as \"5 8\""));
    }

private:
    struct Held {
        std::uint64_t line;
        std::string text;
        bool item;
    };

    /// Errors from within `read` that do not have their line yet get it.
    template <class Read>
    void atLine(std::uint64_t line, Read read) {
        try {
            read();
        } catch (const AmbiguousColumns&) {
            throw;
        } catch (const InputError& error) {
            if (m_listening) throw;
            refuseLine(line, error.message(), error.parameter());
        }
    }

    void tokenize(std::string_view text) {
        m_tokens.read(text, m_separators);
        if (!m_given) m_tokens.dropRemark(2);
        m_tokens.dropListName();
    }

    /// The commonest shape with enough numbers; of equally common ones, the least like a title.
    std::optional<Shape> commonestShape() {
        const std::size_t needed = m_given ? std::max(m_given->key, m_given->value) + 1 : 2;
        std::vector<Tokens> candidates;
        for (const Held& held : m_sample) {
            tokenize(held.text);
            if (m_tokens.numbers() >= needed) candidates.push_back(m_tokens);
        }
        const auto merit = [&](const Tokens& row) {
            const Shape shape(row);
            return std::tuple(
                std::ranges::count_if(candidates, [&](const Tokens& other) { return shape.fits(other); }),
                !Shape().allowsAsTitle(row), -static_cast<std::ptrdiff_t>(shape.size()));
        };
        if (candidates.empty()) return std::nullopt;
        Shape shape(*std::ranges::max_element(candidates, {}, merit));
        for (const Tokens& row : candidates)
            if (shape.fits(row)) m_separators |= row.separators();
        return shape;
    }

    void readSample() {
        // The first look finds the separators, which tell grouped digits from columns in the second.
        commonestShape();
        m_shape = commonestShape();
        if (m_shape) findWholeColumns();
        for (const Held& held : m_sample) atLine(held.line, [&] { read({held.line, held.text, held.item}); });
        m_sample.clear();
        m_sampleBytes = 0;
    }

    /// Times and rates have a point or a unit in some row.
    void findWholeColumns() {
        for (const Held& held : m_sample) {
            tokenize(held.text);
            if (!m_shape->fits(m_tokens)) continue;
            m_whole.resize(m_tokens.numbers(), true);
            std::size_t column = 0;
            for (const Token& token : m_tokens.all())
                if (token.isNumber() &&
                    (!isDigit(token.text.back()) || token.text.find_first_of(".e") != kNowhere ||
                     token.text.starts_with("0,")))
                    m_whole[column++] = false;
                else
                    column += token.isNumber() ? 1 : 0;
        }
    }

    Columns chooseColumns(std::uint64_t line) const {
        if (const std::optional<Columns> columns = m_given ? m_given : labelledColumns(m_tokens))
            return *columns;
        if (m_tokens.numbers() == 2) return {};
        if (std::ranges::count(m_whole, true) != 2) throw AmbiguousColumns(line, m_tokens);
        const auto first = std::ranges::find(m_whole, true);
        return {static_cast<std::size_t>(first - m_whole.begin()),
                static_cast<std::size_t>(std::find(first + 1, m_whole.end(), true) - m_whole.begin())};
    }

    void read(const Record& record) {
        tokenize(record.text);
        if (m_tokens.blank() && !record.item) return refuseElision(m_tokens);
        const bool first = m_row.line == 0;
        if (first && !m_given && m_tokens.numbers() != 0 && !m_heading.empty() &&
            !Shape().allowsAsTitle(m_tokens))
            m_header = Header::of(m_heading, m_tokens.text());
        const bool fits = m_header || (m_shape && m_shape->fits(m_tokens));
        if ((!fits || m_tokens.numbers() == 0 ||
             (m_header && !m_headings.empty() && m_tokens.all().front().isWord())) &&
            !record.item && passesOver(first && !fits))
            return;
        if (!fits) refuseUnlike();

        if (first) {
            if (m_tokens.ambiguous() && !m_header)
                throw InputError(Message(
                    "%1 is ambiguous: either the comma or the space may group digits; leave out the grouping",
                    inQuotes(record.text)));
            if (!frameIn(record.text).empty())
                throw InputError(
                    Message("%1 looks like a frame of a run; name its level with --as trace LEVEL",
                            inQuotes(record.text)),
                    "as");
            if (!m_header) m_columns = chooseColumns(record.line);
            m_example = m_tokens.text();
        }
        const auto [key, value] = m_header ? m_header->cellsOf(m_tokens.text())
                                           : std::pair(numberAt(m_columns.key), numberAt(m_columns.value));
        readKeyCell(key, m_row.key);
        readValueCell(value, m_row.value);
        m_row.line = record.line;
        m_listening = true;
        if (first) m_listener.begin(m_heading, m_example);
        m_listener.take(m_row);
        m_listening = false;
    }

    std::string_view numberAt(std::size_t column) const {
        for (auto token = m_tokens.all().begin();; ++token)
            if (token->isNumber() && column-- == 0) return token->text;
    }

    /// Titles stand above the rows. Joined files repeat them further down, and pandas closes with a type.
    bool passesOver(bool above) {
        constexpr std::size_t kMostHeadings = 100;
        const std::string_view text = trimmed(m_tokens.text());
        if (m_headings.contains(text)) return true;
        if (!above) return m_tokens.numbers() == 0 && text.contains("dtype");
        if (!m_shape.value_or(Shape()).allowsAsTitle(m_tokens)) return false;
        if (m_headings.size() < kMostHeadings) m_headings.emplace(text);
        m_heading = m_tokens.text();
        return true;
    }

    [[noreturn]] void refuseUnlike() const {
        const Message text = inQuotes(trimmed(m_tokens.text()));
        if (const auto error = std::ranges::find(m_tokens.all(), Token::Kind::CellError, &Token::kind);
            error != m_tokens.all().end())
            throw InputError(Message("%1 is a spreadsheet's error, and not a number", inQuotes(error->text)));
        if (m_tokens.text().contains(", ...")) refuseElision(m_tokens);
        if (m_given && !m_shape)
            throw InputError(Message("%1 has too few numbers for those columns", text), "columns");
        if (m_tokens.numbers() == 1 && m_tokens.all().size() == 1 && !m_shape)
            throw InputError(
                Message("%1 is one number; if the table holds values alone, give the first n with --from",
                        text),
                "from");
        if (m_tokens.numbers() == 1 && m_tokens.all().size() == 1)
            throw InputError(Message("%1 is one number, but a row needs n and its value", text));
        if (m_row.line != 0)
            throw InputError(
                Message("%1 is unlike the other rows, such as %2; if it is a remark, put # before it", text,
                        inQuotes(trimmed(m_example))));
        throw InputError(
            m_shape ? Message("%1 could be a damaged row, as it is unlike the other rows; if it is a title, "
                              "put # before it",
                              text)
                    : Message("%1 is not a row of n and its value; if it is a title, put # before it", text));
    }

    std::optional<Columns> m_given;
    RowListener m_listener;
    bool m_listening = false;
    std::vector<Held> m_sample;
    std::size_t m_sampleBytes = 0;
    std::uint64_t m_lastLine = 0;

    std::optional<Shape> m_shape;
    Separators m_separators = 0;
    std::vector<bool> m_whole;
    std::optional<Header> m_header;
    Columns m_columns;
    std::set<std::string, std::less<>> m_headings;
    std::string m_heading;  ///< The last one.
    std::string m_example;  ///< The first row.
    Tokens m_tokens;
    UserRow m_row;
};

}  // namespace

std::unique_ptr<TableReader> rowReader(std::optional<Columns> columns, RowListener listener) {
    return std::make_unique<RowReader>(columns, std::move(listener));
}

void refuseElision(const Tokens& record) {
    if (isElision(record.text()))
        throw InputError(Message("the dots stand for rows that were left out; print the table whole"));
}

}  // namespace fliphop
