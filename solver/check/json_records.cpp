#include "solver/check/json_records.h"

#include <boost/json/basic_parser_impl.hpp>
// GCC 16 finds fault with a part of Boost.JSON that we do not use.
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wuninitialized"
#include <boost/json/src.hpp>
#pragma GCC diagnostic pop

#include <algorithm>
#include <limits>

#include "solver/check/json_table.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

namespace json = boost::json;

/// Hands what the parser finds to a JsonTable, if there is one, with its line. Numbers stay text, at any
/// length.
class Handler {
public:
    static constexpr std::size_t max_array_size = std::numeric_limits<std::size_t>::max();
    static constexpr std::size_t max_object_size = max_array_size;
    static constexpr std::size_t max_string_size = max_array_size;
    static constexpr std::size_t max_key_size = max_array_size;

    explicit Handler(JsonTable* table) : m_table(table) {}

    void startPiece(std::string_view piece) { m_uncounted = piece; }
    /// Counts the lines up to a place, if that is in the piece.
    std::uint64_t lineAt(const char* place) {
        if (std::less_equal()(m_uncounted.data(), place) &&
            std::less_equal()(place, m_uncounted.data() + m_uncounted.size())) {
            m_line += std::count(m_uncounted.data(), place, '\n');
            m_uncounted.remove_prefix(place - m_uncounted.data());
        }
        return m_line;
    }

    static bool on_document_begin(boost::system::error_code& /*error*/) { return true; }
    static bool on_document_end(boost::system::error_code& /*error*/) { return true; }
    static bool on_comment_part(json::string_view /*text*/, boost::system::error_code& /*error*/) {
        return true;
    }
    static bool on_comment(json::string_view /*text*/, boost::system::error_code& /*error*/) { return true; }
    bool on_array_begin(boost::system::error_code& /*error*/) { return open(false); }
    bool on_object_begin(boost::system::error_code& /*error*/) { return open(true); }
    bool on_array_end(std::size_t /*size*/, boost::system::error_code& /*error*/) { return close(); }
    bool on_object_end(std::size_t /*size*/, boost::system::error_code& /*error*/) { return close(); }
    bool on_key_part(json::string_view text, std::size_t /*size*/, boost::system::error_code& /*error*/) {
        return part(text);
    }
    bool on_string_part(json::string_view text, std::size_t /*size*/, boost::system::error_code& /*error*/) {
        return part(text);
    }
    bool on_number_part(json::string_view text, boost::system::error_code& /*error*/) { return part(text); }
    bool on_key(json::string_view text, std::size_t /*size*/, boost::system::error_code& /*error*/) {
        return whole(text, &JsonTable::name);
    }
    bool on_string(json::string_view text, std::size_t /*size*/, boost::system::error_code& /*error*/) {
        return whole(text);
    }
    bool on_int64(std::int64_t /*value*/, json::string_view text, boost::system::error_code& /*error*/) {
        return whole(text);
    }
    bool on_uint64(std::uint64_t /*value*/, json::string_view text, boost::system::error_code& /*error*/) {
        return whole(text);
    }
    bool on_double(double /*value*/, json::string_view text, boost::system::error_code& /*error*/) {
        return whole(text);
    }
    bool on_bool(bool value, boost::system::error_code& /*error*/) { return whole(value ? "true" : "false"); }
    bool on_null(boost::system::error_code& /*error*/) { return whole("null"); }

private:
    bool open(bool object) {
        if (m_table != nullptr) m_table->open(object, m_line);
        return true;
    }
    bool close() {
        if (m_table != nullptr) m_table->close();
        return true;
    }
    bool part(std::string_view text) {
        m_parts += text;
        return true;
    }
    bool whole(std::string_view text,
               void (JsonTable::*take)(std::string_view, std::uint64_t) = &JsonTable::scalar) {
        const std::uint64_t line = lineAt(text.data());
        if (m_table != nullptr) (m_table->*take)(m_parts.empty() ? text : m_parts.append(text), line);
        m_parts.clear();
        return true;
    }

    JsonTable* m_table;
    std::string_view m_uncounted;
    std::uint64_t m_line = 1;
    std::string m_parts;
};

/// Lists and objects, each starting on a line of its own.
class Documents {
public:
    explicit Documents(JsonTable* table) : m_parser(json::parse_options(), table) {}

    void feed(std::string_view piece) {
        Handler& handler = m_parser.handler();
        handler.startPiece(piece);
        const char* const end = piece.data() + piece.size();
        for (const char* at = piece.data(); at != end;) {
            if (!m_open) {
                at = std::find_if(at, end,
                                  [](char c) { return c != ' ' && c != '\t' && c != '\r' && c != '\n'; });
                if (at == end) break;
                if (*at != '[' && *at != '{')
                    refuseLine(handler.lineAt(at), Message("text follows the end of the JSON"));
                m_parser.reset();
                handler.lineAt(at);
            }
            boost::system::error_code error;
            at += m_parser.write_some(true, at, end - at, error);
            if (error)
                refuseLine(handler.lineAt(at),
                           Message("the JSON is damaged at %1",
                                   inQuotes(std::string_view(at, std::find(at, end, '\n')))));
            m_open = !m_parser.done();
        }
        handler.lineAt(end);
    }

    void finish() {
        if (m_open) refuseLine(m_parser.handler().lineAt(nullptr), Message("the JSON is cut short"));
    }

private:
    json::basic_parser<Handler> m_parser;
    bool m_open = false;
};

}  // namespace

bool startsAsJson(std::string_view start) {
    start = trimmed(start);
    if (!start.starts_with('[') && !start.starts_with('{')) return false;
    if (start.starts_with('{') && trimmed(start.substr(1)).starts_with('"')) return true;
    try {
        Documents(nullptr).feed(start);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

struct JsonRecords::Parser {
    explicit Parser(const RecordSink& sink) : table(sink) {}

    JsonTable table;
    Documents documents{&table};
};

JsonRecords::JsonRecords(const RecordSink& sink) : m_parser(std::make_unique<Parser>(sink)) {}

JsonRecords::~JsonRecords() = default;

void JsonRecords::feed(std::string_view piece) {
    m_parser->documents.feed(piece);
}

void JsonRecords::finish() {
    m_parser->documents.finish();
}

}  // namespace fliphop
