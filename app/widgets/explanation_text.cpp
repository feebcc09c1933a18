#include "app/widgets/explanation_text.h"

#include <QUrl>

#include "app/base/text.h"
#include "app/widgets/markdown.h"

namespace fliphop {
namespace {

class HtmlWriter {
public:
    HtmlWriter(const Theme& theme, bool links) : m_theme(theme), m_links(links) {}

    QString block(const Explanation::Block& block) const {
        if (block.rows.empty())
            return m_links || block.link.empty() ? paragraph(linked(block.text, block.link)) : QString();
        if (block.rows.size() > 1) return table(block.rows);
        QStringList parts;
        for (const Entry& each : block.rows.front()) parts << entry(each);
        return "<p align='center' style='margin: 6px 0; font-size: x-large'>" + parts.join(' ') + "</p>";
    }

    static QString paragraph(const QString& html) { return "<p style='margin: 6px 0'>" + html + "</p>"; }

private:
    QString linked(const Message& text, const Topic& topic) const {
        QString html = translated(text).toHtmlEscaped();
        if (topic.empty() || !m_links) return html;
        return QString("<a href='#%1' style='color: %2'>%3</a>")
            .arg(toQString(topic.text()).replace(' ', '_'), m_theme.accent.name(), html);
    }

    QString entry(const Entry& entry) const {
        const QString html = linked(entry.text, entry.why);
        return entry.tone == Entry::Tone::Strong ? "<b>" + html + "</b>" : html;
    }

    QString table(const std::vector<EntryRow>& rows) const {
        QString html =
            "<table align='center' cellspacing='0' cellpadding='2' style='margin-top: 4px; margin-bottom: "
            "4px'>";
        for (const EntryRow& row : rows) {
            html += "<tr>";
            for (const Entry& each : row) {
                QString style = "padding-left: 6px; padding-right: 6px; white-space: nowrap";
                if (each.tone == Entry::Tone::Heading) style += "; color: " + m_theme.muted.name();
                if (each.tone != Entry::Tone::Plain)
                    style += "; background: " +
                             blend(m_theme.canvas,
                                   each.tone == Entry::Tone::Strong ? m_theme.accent : m_theme.muted,
                                   each.tone == Entry::Tone::Strong ? 0.18 : 0.09)
                                 .name();
                html += QString("<td align='center' style='%1'>%2</td>").arg(style, entry(each));
            }
            html += "</tr>";
        }
        return html + "</table>";
    }

    const Theme& m_theme;
    bool m_links;
};

}  // namespace

QString toHtml(const Explanation& explanation, const Theme& theme, bool links) {
    QString html = titleHtml(translated(explanation.title));
    for (const Explanation::Block& block : explanation.blocks) html += HtmlWriter(theme, links).block(block);
    return html;
}

Topic topicOf(const QUrl& link) {
    return Topic::parse(link.fragment().replace('_', ' ').toStdString());
}

}  // namespace fliphop
