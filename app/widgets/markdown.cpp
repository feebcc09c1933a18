#include "app/widgets/markdown.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

#include <vector>

namespace fliphop {

namespace {

/// Keeps each line break, and the stars of 2*3*4 and 2**20, which Markdown would take for emphasis.
QString asMarkdown(const QString& note) {
    static const QRegularExpression product(R"((?<=\d)(\*\*?)(?=[\w(])|(?<=[\w)])(\*\*?)(?=\d))");
    QStringList parts = note.split('`');
    for (qsizetype outsideCode = 0; outsideCode < parts.size(); outsideCode += 2) {
        QString& part = parts[outsideCode];
        for (auto match = product.match(part); match.hasMatch();
             match = product.match(part, match.capturedEnd() + match.capturedLength()))
            part.replace(match.capturedStart(), match.capturedLength(),
                         QString("\\*").repeated(match.capturedLength()));
    }
    return parts.join('`').replace('\n', "  \n");
}

}  // namespace

QString noteHtml(const QString& note) {
    if (note.isEmpty()) return {};
    // A picture is loaded when it is laid out, so the note is read into a document that has no layout.
    QTextDocument draft;

    draft.setMarkdown(asMarkdown(note),
                      {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    std::vector<std::pair<int, int>> pictures;
    std::vector<std::pair<int, int>> links;
    for (QTextBlock block = draft.begin(); block.isValid(); block = block.next())
        for (auto part = block.begin(); !part.atEnd(); ++part)
            if (const QTextFragment fragment = part.fragment(); fragment.charFormat().isImageFormat())
                pictures.emplace_back(fragment.position(), fragment.length());
            else if (fragment.charFormat().isAnchor())
                links.emplace_back(fragment.position(), fragment.length());
    for (const auto& link : links) {
        QTextCursor cursor(&draft);
        cursor.setPosition(link.first);
        cursor.setPosition(link.first + link.second, QTextCursor::KeepAnchor);
        cursor.setCharFormat({});
    }
    for (auto picture = pictures.rbegin(); picture != pictures.rend(); ++picture) {
        QTextCursor cursor(&draft);
        cursor.setPosition(picture->first);
        cursor.setPosition(picture->first + picture->second, QTextCursor::KeepAnchor);
        cursor.insertText(QObject::tr("(Pictures are not shown.)"), QTextCharFormat());
    }
    for (QTextFrame* frame : draft.rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setBorderCollapse(true);
            format.setCellSpacing(0);
            format.setCellPadding(4);
            format.setTopMargin(4);
            table->setFormat(format);
        }
    const QString page = draft.toHtml();
    const qsizetype start = page.indexOf('>', page.indexOf("<body")) + 1;
    return page.mid(start, page.lastIndexOf("</body>") - start);
}

QString titleHtml(const QString& title) {
    return title.isEmpty()
               ? QString()
               : "<p style='margin: 0 0 6px 0; font-size: large'><b>" + title.toHtmlEscaped() + "</b></p>";
}

}  // namespace fliphop
