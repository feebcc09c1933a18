#pragma once

#include <QByteArray>
#include <QStringList>

namespace fliphop {

/// The language of the source.
inline constexpr auto kEnglish = "en";

/// English, and the code of each folder in resources/languages.
QStringList languages();

/// In that language itself.
QString nameOfLanguage(const QString& code);

/// The first of the user's languages that we have, or English.
QString systemLanguage();

QString language();

/// Texts made from now on are in this language. `qtToo` includes Qt's own dialogs and its causes of errors.
/// Throws InputError for a language that we do not have.
void useLanguage(const QString& code, bool qtToo = true);

/// A file of resources/, such as "help/keys.html", in the language in use if it has its own.
QByteArray readResource(const QString& path);

}  // namespace fliphop
