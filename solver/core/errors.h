#pragma once

#include <exception>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "solver/core/message.h"

namespace fliphop {

/// Something the user gave cannot be used. The message is one line, starts in lower case and names the cause.
class InputError : public std::runtime_error {
public:
    explicit InputError(Message message, std::string parameter = {})
        : std::runtime_error(message.english()),
          m_message(std::move(message)),
          m_parameter(std::move(parameter)) {}

    /// what() is this in English.
    const Message& message() const { return m_message; }

    /// The parameter at fault, or empty. The window shows the message beside that field.
    const std::string& parameter() const { return m_parameter; }

private:
    Message m_message;
    std::string m_parameter;
};

/// Unwinds a computation whose RunContext was asked to stop.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Users' text made fit for a one-line message: in quotes, shortened, with no control characters,
/// and marked when it is in another encoding.
Message inQuotes(std::string_view text);

/// The system's words for why a file cannot be used. It says the common ones in the user's language.
Message systemCause(std::string_view text);

/// The line to show a user for any exception.
Message describe(const std::exception& error);

}  // namespace fliphop
