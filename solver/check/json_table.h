#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "solver/check/records.h"

namespace fliphop {

/// Finds the table in a JSON value as that streams past, and writes each row as a record of text.
///
///     [[1, 0], [2, 2]]   [{"n": 1, "M": 0}]   {"1": 0}   {"1": {"M": 0}}   {"n": [1, 2], "M": [0, 2]}
///
/// Any of these may stand under a name, beside other members that are passed over.
class JsonTable {
public:
    explicit JsonTable(const RecordSink& sink) : m_sink(sink) {}

    void open(bool object, std::uint64_t line);
    void close();
    void name(std::string_view text, std::uint64_t line);
    void scalar(std::string_view text, std::uint64_t line);

private:
    /// A named list or dict of scalars, which has to wait for the others. Each cell ends in a tab, and an LF
    /// stands for each new line.
    struct Column {
        std::string name;
        std::uint64_t line = 0;
        bool numbered = false;  ///< Each value has its member's name before it.
        std::string cells = {};
        std::uint64_t lastLine = 0;
        std::size_t size = 0;

        void add(std::string_view cell, std::uint64_t cellLine);
    };

    struct Span {
        std::size_t start = 0;
        std::size_t size = 0;
    };

    /// A list or an object that is open.
    struct Level {
        bool object = false;
        bool item = false;  ///< It is one row, so whatever is nested in it is passed over.
        bool ignored = false;
        bool ofRows = false;  ///< It is a list of lists or objects, or its members are named by numbers.
        bool column = false;
        std::uint64_t line = 0;
        bool lineKnown = false;
        std::string member;  ///< The name that was read last.
        std::string text;    ///< Its scalars, as a record.
        Span key;            ///< The part of that which names n,
        Span value;          ///< and the value.
        int keys = 0;
        int values = 0;
    };

    Level& top() { return m_levels[m_depth - 1]; }
    void turnToRows(Level& level);
    void emit(std::uint64_t line, std::string_view text);
    void emitRow(const Level& level, const Level* parent);
    void emitColumns();

    const RecordSink& m_sink;
    std::vector<Level> m_levels;  ///< Those past m_depth keep their memory for the next row.
    std::size_t m_depth = 0;
    std::vector<Column> m_columns;
    std::vector<std::pair<std::uint64_t, std::string>>
        m_strays;           ///< Rows outside the table, and their lines.
    bool m_anyRow = false;  ///< In this document.
    std::string m_record;
};

}  // namespace fliphop
