#pragma once

#include <QString>

#include <string_view>

#include "solver/core/message.h"

namespace fliphop {

inline QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// A message in the window's language. Safe on any thread.
QString translated(const Message& message, std::string (*spell)(std::string_view) = nullptr);

/// A refusal with its first letter in upper case, to stand alone.
QString asSentence(QString message);

/// Whole phrases side by side, as under a picture's title. Empty ones are left out.
QString asCaption(QStringList phrases);

}  // namespace fliphop
