#pragma once

#include <cstdint>
#include <initializer_list>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "solver/core/errors.h"

namespace fliphop {

/// Named values as the user typed them: the parameters of a query, or the set-up of a game.
/// A flag is present or absent, and its text means nothing.
class Arguments {
public:
    using Values = std::map<std::string, std::string, std::less<>>;

    Arguments() = default;
    Arguments(std::initializer_list<Values::value_type> values)
        : m_values(std::make_shared<Values>(values)) {}

    bool has(std::string_view name) const { return values().contains(name); }
    void set(const std::string& name, std::string text);
    void erase(const std::string& name);
    const Values& values() const;

    /// Throws InputError when the value is missing.
    const std::string& text(std::string_view name) const;

    /// The start of a value, for a title; empty when the value is missing.
    std::string brief(std::string_view name) const;

    /// parse(text), with any InputError tied to this parameter.
    template <class Parse>
    auto read(std::string_view name, Parse parse) const {
        const std::string& typed = text(name);
        try {
            return parse(typed);
        } catch (const InputError& error) {
            throw InputError(error.message(), std::string(name));
        }
    }

    std::uint64_t number(std::string_view name, std::uint64_t least, std::uint64_t most) const;

    /// Throws InputError for a name that is not among these, so that nothing in a file is ignored.
    void allowOnly(std::initializer_list<std::string_view> names) const;

    bool operator==(const Arguments& other) const {
        return m_values == other.m_values || values() == other.values();
    }

private:
    /// Copies share them, as a value may be megabytes long. Null when there are none.
    std::shared_ptr<const Values> m_values;
};

/// A question for the catalog, such as {"flipping", "count", {{"size", "1e6"}}}.
struct Request {
    std::string game;
    std::string query;
    Arguments arguments;

    bool operator==(const Request&) const = default;
};

}  // namespace fliphop
