#pragma once

#include <QString>

namespace fliphop {

/// A note as a piece of HTML. Each line break is kept, HTML stays text, a picture is left out and a link is
/// only its words, so that nothing is ever loaded from outside the study.
QString noteHtml(const QString& note);
/// Plain text as a heading above that; empty for no text.
QString titleHtml(const QString& title);

}  // namespace fliphop
