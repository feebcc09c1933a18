#include "app/base/text.h"

#include <QCoreApplication>

namespace fliphop {

QString translated(const Message& message, std::string (*spell)(std::string_view)) {
    return toQString(message.render(
        [](const char* text, std::optional<std::uint64_t> count) {
            // Qt counts in an int, and no language's plural depends on more than a number's last digits.
            constexpr std::uint64_t kMillion = 1'000'000;
            const int small =
                !count ? -1 : static_cast<int>(*count < kMillion ? *count : kMillion + *count % kMillion);
            const std::string found =
                QCoreApplication::translate("Message", text, nullptr, small).toStdString();
            return found == text ? std::nullopt : std::optional(found);
        },
        spell));
}

QString asSentence(QString message) {
    if (!message.isEmpty()) message[0] = message[0].toUpper();
    return message;
}

QString asCaption(QStringList phrases) {
    phrases.removeAll(QString());
    return phrases.join(" · ");
}

}  // namespace fliphop
