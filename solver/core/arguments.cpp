#include "solver/core/arguments.h"

#include <algorithm>

#include "solver/core/integer_parser.h"

namespace fliphop {

const std::string& Arguments::text(std::string_view name) const {
    const auto found = m_values.find(name);
    if (found == m_values.end()) throw InputError("a value is needed", std::string(name));
    return found->second;
}

std::uint64_t Arguments::number(std::string_view name, std::uint64_t least, std::uint64_t most) const {
    return read(name, [=](std::string_view typed) { return parseBounded(typed, least, most); });
}

void Arguments::allowOnly(std::initializer_list<std::string_view> names) const {
    for (const auto& value : m_values)
        if (std::ranges::find(names, value.first) == names.end())
            throw InputError(inQuotes(value.first) + " is not a setting of this game");
}

}  // namespace fliphop
