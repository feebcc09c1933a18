#pragma once

#include <exception>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace fliphop {

/// Something the user gave cannot be used. The message is one line, starts in lower case and names the cause.
class InputError : public std::runtime_error {
public:
    explicit InputError(const std::string& message, std::string parameter = {})
        : std::runtime_error(message), m_parameter(std::move(parameter)) {}

    /// The parameter at fault, or empty. The window shows the message beside that field.
    const std::string& parameter() const { return m_parameter; }

private:
    std::string m_parameter;
};

/// Unwinds a computation whose RunContext was asked to stop.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Users' text made fit for a one-line message: in quotes, shortened, with no control characters,
/// and marked when it is in another encoding.
std::string inQuotes(std::string_view text);

/// The line to show a user for any exception.
std::string describe(const std::exception& error);

}  // namespace fliphop
