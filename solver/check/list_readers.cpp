// Readers of rows that have no n of their own: values alone, and frames.

#include <algorithm>

#include "solver/check/cell.h"
#include "solver/check/names.h"
#include "solver/check/shape.h"
#include "solver/check/table_reader.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

class ListReader : public TableReader {
public:
    ListReader(const Integer& from, RowListener listener)
        : m_listener(std::move(listener)), m_row{0, from, 0} {}

    void take(const Record& record) final {
        try {
            read(record);
        } catch (const InputError& error) {
            if (m_listening) throw;
            refuseLine(record.line, error.message());
        }
    }

    void finish() final {
        if (m_row.line == 0) throw InputError(Message("the table is empty; it needs at least one value"));
    }

protected:
    virtual void read(const Record& record) = 0;

    /// Takes a record with no row as a title, or refuses it.
    void passOver(const Record& record, const Message& refusal) {
        const bool missing = tokens.all().size() == 1 && standsForNumber(tokens.all().front().text);
        if (!m_heading.empty() && tokens.text() == m_heading) return;
        if (started() || record.item || missing || !Shape().allowsAsTitle(tokens)) throw InputError(refusal);
        m_heading = tokens.text();
    }

    void give(std::uint64_t line) {
        m_listening = true;
        if (!started()) m_listener.begin(m_heading, {});
        m_row.line = line;
        m_listener.take(m_row);
        ++m_row.key;
        m_listening = false;
    }

    bool started() const { return m_row.line != 0; }
    UserRow& row() { return m_row; }

    Tokens tokens;

private:
    RowListener m_listener;
    UserRow m_row;
    std::string m_heading;
    bool m_listening = false;
};

class ValueReader : public ListReader {
public:
    using ListReader::ListReader;

private:
    /// Without what is printed before a list: "M = [", R's "[21] ", and the "%S A000788 " of the OEIS.
    static std::string_view listIn(std::string_view text) {
        text = trimmed(text);
        if (text.starts_with('%') && text.size() > 3) text = trimmed(text.substr(2));
        if (text.size() > 7 && text[0] == 'A' && std::ranges::all_of(text.substr(1, 6), isDigit))
            return text.substr(7);
        const std::size_t close = text.find_first_not_of("0123456789", 1);
        if (text.starts_with('[') && close != kNowhere && text.substr(close).starts_with("] "))
            return text.substr(close + 1);
        const std::size_t open = text.find_first_of("[{");
        const bool named = open != kNowhere && !text.substr(0, open).empty() && !isDigit(text[0]) &&
                           text.find_first_of("=(:") < open;
        return named ? text.substr(open) : text;
    }

    /// The int64 of "np.int64(5)" is no remark.
    bool wrapsValue(const Token& word) const {
        const std::string_view rest(word.text.data() + word.text.size(),
                                    tokens.text().data() + tokens.text().size());
        return word.text == "np" ||
               (rest.size() > 1 && rest[0] == '(' && isDigit(rest[1]) && !isPlainLabel(word.text)) ||
               word.text == "dtype" || word.text.starts_with("int");
    }

    void read(const Record& record) override {
        const std::string_view list = listIn(record.text);
        tokens.read(list, m_oneALine ? kOneNumberALine : kListSeparators);
        if (m_elided && !tokens.blank())
            throw InputError(Message("values are left out above this line; print the list whole"));
        const std::size_t dots = std::min(tokens.text().find("..."), tokens.text().find("…"));
        m_elided = m_elided || (dots != kNowhere && (started() || tokens.numbers() != 0));
        if (tokens.blank() && !record.item) return;
        if (tokens.numbers() == 0 || tokens.hasDate() || tokens.hasTime() ||
            !std::ranges::all_of(
                tokens.all(), [this](const Token& token) { return token.isNumber() || wrapsValue(token); }))
            return passOver(record, Message("%1 is not a list of values; if it is a remark, put # before it",
                                            inQuotes(trimmed(record.text))));
        if (!started()) m_oneALine = tokens.numbers() == 1 && list.find_first_of(",[") == kNowhere;

        const Token* last = nullptr;
        for (const Token& token : tokens.all()) {
            if (!token.isNumber()) continue;
            if (dots != kNowhere && token.text.data() > &tokens.text()[dots]) refuseElision(tokens);
            if (last != nullptr && std::ranges::count(gapBetween(*last, token), ',') > 1)
                throw InputError(Message("a value is missing after %1", inQuotes(last->text)));
            readValueCell(token.text, row().value);
            give(record.line);
            last = &token;
        }
    }

    bool m_oneALine = false;
    bool m_elided = false;
};

class FrameReader : public ListReader {
public:
    explicit FrameReader(RowListener listener) : ListReader(0, std::move(listener)) {}

private:
    void read(const Record& record) override {
        tokens.read(record.text);
        if (tokens.blank() && !record.item) return refuseElision(tokens);
        const std::string_view text = tokens.text();
        const std::string_view frame = frameIn(text);
        if (frame.empty())
            return passOver(record,
                            Message("%1 has no frame, such as >100111; if it is a remark, put # before it",
                                    inQuotes(trimmed(text))));
        const std::string_view after(frame.data() + frame.size(), text.data() + text.size());
        if (!frameIn(after).empty())
            throw InputError(Message("%1 has more than one frame", inQuotes(trimmed(text))));
        tokens.read(after);
        if (!started()) m_distances = tokens.numbers() != 0;
        if ((tokens.numbers() != 0) != m_distances || (!m_distances && !tokens.blank()))
            throw InputError(Message("%1 is unlike the other rows: give every frame its distance, or none",
                                     inQuotes(trimmed(text))));
        row().frame = frame;
        row().value = -1;
        if (m_distances)
            readValueCell(std::ranges::find_if(tokens.all(), &Token::isNumber)->text, row().value);
        give(record.line);
    }

    bool m_distances = false;
};

}  // namespace

std::string_view frameIn(std::string_view text) {
    const auto inFrame = [](char c) { return c == '<' || c == '>' || isDigit(c); };
    for (std::size_t shell = text.find_first_of("<>"); shell != kNowhere;
         shell = text.find_first_of("<>", shell + 1)) {
        std::size_t start = shell;
        std::size_t end = shell;
        while (start > 0 && inFrame(text[start - 1])) --start;
        while (end < text.size() && inFrame(text[end])) ++end;
        const std::string_view frame = text.substr(start, end - start);
        const bool arrow = start == shell && start > 0 && (text[start - 1] == '-' || text[start - 1] == '=');
        if (!arrow && frame.find_first_of("01") != kNowhere) return frame;
        shell = end - 1;
    }
    return {};
}

std::unique_ptr<TableReader> valueReader(const Integer& from, RowListener listener) {
    return std::make_unique<ValueReader>(from, std::move(listener));
}

std::unique_ptr<TableReader> frameReader(RowListener listener) {
    return std::make_unique<FrameReader>(std::move(listener));
}

}  // namespace fliphop
