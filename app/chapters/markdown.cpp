#include "app/chapters/markdown.h"

#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextDocumentFragment>

#include <vector>

namespace fliphop {

void setNoteMarkdown(QTextDocument& document, const QString& note) {
    // A picture is loaded when it is laid out, so the note is read into a document that has no layout.
    QTextDocument draft;
    draft.setDefaultFont(document.defaultFont());
    draft.setMarkdown(QString(note).replace('\n', "  \n"),
                      {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    std::vector<std::pair<int, int>> pictures;
    for (QTextBlock block = draft.begin(); block.isValid(); block = block.next())
        for (auto part = block.begin(); !part.atEnd(); ++part)
            if (const QTextFragment fragment = part.fragment(); fragment.charFormat().isImageFormat())
                pictures.emplace_back(fragment.position(), fragment.length());
    for (auto picture = pictures.rbegin(); picture != pictures.rend(); ++picture) {
        QTextCursor cursor(&draft);
        cursor.setPosition(picture->first);
        cursor.setPosition(picture->first + picture->second, QTextCursor::KeepAnchor);
        cursor.insertText(QObject::tr("(Pictures are not shown.)"), QTextCharFormat());
    }
    document.clear();
    QTextCursor cursor(&document);
    cursor.setBlockFormat(draft.begin().blockFormat());
    cursor.insertFragment(QTextDocumentFragment(&draft));
}

}  // namespace fliphop
