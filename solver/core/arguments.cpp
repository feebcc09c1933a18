#include "solver/core/arguments.h"

#include <algorithm>

#include "solver/core/integer_parser.h"
#include "solver/core/text.h"

namespace fliphop {

void Arguments::set(const std::string& name, std::string text) {
    auto changed = std::make_shared<Values>(values());
    (*changed)[name] = std::move(text);
    m_values = std::move(changed);
}

void Arguments::erase(const std::string& name) {
    if (!has(name)) return;
    auto changed = std::make_shared<Values>(values());
    changed->erase(name);
    m_values = std::move(changed);
}

const Arguments::Values& Arguments::values() const {
    static const Values none;
    return m_values ? *m_values : none;
}

const std::string& Arguments::text(std::string_view name) const {
    const auto found = values().find(name);
    if (found == values().end()) throw InputError(Message("a value is needed"), std::string(name));
    return found->second;
}

std::string Arguments::brief(std::string_view name) const {
    constexpr std::size_t kLongest = 24;
    return has(name) ? cutShort(text(name), kLongest) : std::string();
}

std::uint64_t Arguments::number(std::string_view name, std::uint64_t least, std::uint64_t most) const {
    return read(name, [=](std::string_view typed) { return parseBounded(typed, least, most); });
}

void Arguments::allowOnly(std::initializer_list<std::string_view> names) const {
    for (const auto& value : values())
        if (!std::ranges::contains(names, value.first))
            throw InputError(Message("%1 is not a setting of this game", inQuotes(value.first)));
}

}  // namespace fliphop
