#include "app/base/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLocale>
#include <QTranslator>

#include "app/base/text.h"
#include "solver/core/errors.h"

namespace fliphop {
namespace {

constexpr auto kProperty = "language";

/// One English text has one translation, whichever class shows it.
class Catalogue : public QTranslator {
public:
    using QTranslator::QTranslator;

    QString translate(const char* /*context*/, const char* text, const char* sense,
                      int count) const override {
        return QTranslator::translate("", text, sense, count);
    }
};

}  // namespace

QStringList languages() {
    return QStringList(kEnglish) + QDir(":/languages").entryList();
}

QString nameOfLanguage(const QString& code) {
    return code == kEnglish ? "English" : asSentence(QLocale(code).nativeLanguageName());
}

QString systemLanguage() {
    for (QString tag : QLocale::system().uiLanguages())
        for (const QString& code : {tag.replace('-', '_'), tag.section('_', 0, 0)})
            if (languages().contains(code)) return code;
    return kEnglish;
}

QString language() {
    const QString code = qApp->property(kProperty).toString();
    return code.isEmpty() ? kEnglish : code;
}

void useLanguage(const QString& code, bool qtToo) {
    if (!languages().contains(code))
        throw InputError(Message("%1 is not a language that FlipHop has: choose %2",
                                 inQuotes(code.toStdString()), languages().join(", ").toStdString()),
                         "lang");
    qApp->setProperty(kProperty, code);
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const auto install = [&](QTranslator* translator, const char* name) {
        if (translator->load(":/languages/" + code + '/' + name))
            QCoreApplication::installTranslator(translator);
    };
    // The last one leads, so ours can mend what Qt's lacks.
    if (qtToo) install(new QTranslator(qApp), "qt.qm");
    install(new Catalogue(qApp), "messages.qm");
}

QByteArray readResource(const QString& path) {
    QFile file(":/languages/" + language() + '/' + path);
    if (!file.exists()) file.setFileName(":/" + path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

}  // namespace fliphop
