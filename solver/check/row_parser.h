#pragma once

#include <set>
#include <string>
#include <string_view>

#include "solver/core/integer.h"

namespace fliphop {

/// Tells the lines of a user's table apart, in order, and reads the ones that are rows.
class RowParser {
public:
    /// Returns whether the line is a row; blank lines, comments and the headings above the rows are not.
    /// Throws InputError, with the cause, for anything else.
    bool read(std::string_view line, Integer& key, Integer& value);

private:
    bool readSeparated(std::string_view line, Integer& key, Integer& value);
    bool readAs(std::string_view line, std::string_view separator, Integer& key, Integer& value) const;
    void noteHeading(std::string_view line);
    [[noreturn]] void refuse(std::string_view line) const;

    /// That of the last row, which settles a row that could be read two ways. Empty before the first row.
    std::string_view m_separator;
    bool m_valueFirst = false;  ///< The header names n as the second column.
    std::set<std::string, std::less<>> m_headings;
};

}  // namespace fliphop
