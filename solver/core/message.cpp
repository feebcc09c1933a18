#include "solver/core/message.h"

#include <utility>

namespace fliphop {

Message Message::plain(std::string text) {
    Message message;
    message.m_plain = std::move(text);
    return message;
}

std::string Message::render(const Translator& translate) const {
    if (m_text == nullptr) return m_plain;
    const std::optional<std::string> translated = translate ? translate(m_text, m_count) : std::nullopt;
    const std::string pattern = translated.value_or(m_count == 1 ? m_singular : m_text);
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const auto value = static_cast<std::size_t>(pattern[at + 1] - '1');
        if (pattern[at] == '%' && value < m_values.size()) {
            text += m_values[value].render(translate);
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

}  // namespace fliphop
