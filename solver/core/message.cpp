#include "solver/core/message.h"

#include <utility>

namespace fliphop {

Message::Message() = default;
Message::Message(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(const Message& other) = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;
Message::Message(std::initializer_list<Message> values, const char* text) : m_text(text), m_values(values) {}

Message Message::plain(std::string text) {
    Message message;
    message.m_plain = std::move(text);
    return message;
}

Message Message::plain(std::string text, std::vector<Message> values) {
    Message message = plain(std::move(text));
    message.m_values = std::move(values);
    return message;
}

std::string Message::render(const Translator& translate, std::string (*spell)(std::string_view)) const {
    if (m_text == nullptr && m_values.empty()) return spell != nullptr ? spell(m_plain) : m_plain;
    const std::string pattern =
        m_text == nullptr ? m_plain
                          : (translate ? translate(m_count ? m_singular : m_text, m_count) : std::nullopt)
                                .value_or(m_count == 1 ? m_singular : m_text);
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto value = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && value < m_values.size()) {
            text += m_values[value].render(translate, spell);
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

}  // namespace fliphop
