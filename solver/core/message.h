#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fliphop {

/// Words for a user, not yet in any language: a whole English sentence or name, and the values for its %1 to
/// %9. Only a front end renders one, and no code looks inside it.
class Message {
public:
    /// A text in another language, in the plural form that suits `count`; nothing to keep the English. A
    /// counted text is known by its singular.
    using Translator =
        std::function<std::optional<std::string>(const char* text, std::optional<std::uint64_t> count)>;

    // A message holds messages, so inline these would be copied many levels deep into every caller.
    Message();
    Message(const Message& other);
    Message(Message&& other) noexcept;
    Message& operator=(const Message& other);
    Message& operator=(Message&& other) noexcept;
    ~Message();

    /// `text` is a literal, so that tools can collect it. A value is a whole number, a string or a Message.
    template <std::size_t Length, class... Values>
    explicit Message(const char (&text)[Length], const Values&... values)
        : Message({valueOf(values)...}, text) {}

    /// A text whose wording depends on a count, which is its %1.
    template <std::size_t One, std::size_t Many, class... Values>
    static Message counted(const char (&one)[One], const char (&many)[Many], std::uint64_t count,
                           const Values&... values) {
        Message message(many, count, values...);
        message.m_singular = one;
        message.m_count = count;
        return message;
    }

    /// Text that is the same in every language: digits, a formula, or what a user wrote.
    static Message plain(std::string text);

    /// The same with values for its %1 to %9, such as a formula whose names are words.
    static Message plain(std::string text, std::vector<Message> values);

    bool empty() const { return m_text == nullptr && m_plain.empty(); }

    /// A value is put in as it is, even if it holds a % itself.
    /// `spell` may rewrite each plain value, as to group its digits.
    std::string render(const Translator& translate, std::string (*spell)(std::string_view) = nullptr) const;
    std::string english() const { return render({}); }

    bool operator==(const Message& other) const { return english() == other.english(); }

private:
    Message(std::initializer_list<Message> values, const char* text);

    static Message valueOf(const Message& value) { return value; }
    static Message valueOf(std::string_view value) { return plain(std::string(value)); }
    static Message valueOf(std::integral auto value) { return plain(std::to_string(value)); }

    const char* m_text = nullptr;  ///< Null for plain text.
    const char* m_singular = nullptr;
    std::optional<std::uint64_t> m_count;
    std::vector<Message> m_values;
    std::string m_plain;
};

}  // namespace fliphop
