#pragma once

#include <QString>

class QTextDocument;

namespace fliphop {

/// Fills a document from a note. Each line break is kept, HTML stays text, and a picture is left out, so that
/// nothing is ever loaded from outside the study.
void setNoteMarkdown(QTextDocument& document, const QString& note);

}  // namespace fliphop
