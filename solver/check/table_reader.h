#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "solver/check/columns.h"
#include "solver/check/records.h"

namespace fliphop {

struct UserRow {
    std::uint64_t line = 0;  ///< Counted from 1.
    Integer key;
    Integer value;
    std::string frame = {};  ///< In a trace, the frame as text. Its value is then -1 if the user gave none.
};

struct RowListener {
    /// Called once, before the first row, with the texts that may say what the values are: the header or
    /// title nearest to the rows, and the first row.
    std::function<void(std::string_view heading, std::string_view row)> begin;
    std::function<void(const UserRow&)> take;
};

/// Makes rows of a user's records. Whatever could be a row, sound or damaged, is either a row or refused:
/// both functions throw InputError that names the line and the cause. docs/checking.md has the rule.
class TableReader {
public:
    virtual ~TableReader() = default;

    virtual void take(const Record& record) = 0;
    virtual void finish() = 0;
};

/// Of rows that hold n and its value.
std::unique_ptr<TableReader> rowReader(std::optional<Columns> columns, RowListener listener);

/// Of values alone, the first of which is for `from`.
std::unique_ptr<TableReader> valueReader(const Integer& from, RowListener listener);

/// Of the frames of a run, such as ">100111 0", which count from 0.
std::unique_ptr<TableReader> frameReader(RowListener listener);

/// Throws if a record that holds no row stands for rows that were left out, as "..." does.
void refuseElision(const Tokens& record);

/// The frame in a record, or nothing.
std::string_view frameIn(std::string_view text);

}  // namespace fliphop
