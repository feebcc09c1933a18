#pragma once

#include <QString>

#include "app/widgets/theme.h"
#include "solver/teach/explanation.h"

class QUrl;

namespace fliphop {

/// An explanation as HTML that both Qt and a browser set well. Without `links`, what is only a link is left
/// out.
QString toHtml(const Explanation& explanation, const Theme& theme, bool links);

/// Where one of those links leads.
Topic topicOf(const QUrl& link);

}  // namespace fliphop
