#include "app/window/help_window.h"

#include <QPainter>
#include <QScreen>
#include <QSvgRenderer>
#include <QTextBrowser>
#include <QVBoxLayout>

#include "app/base/language.h"
#include "app/widgets/text_size.h"
#include "app/widgets/theme.h"

namespace fliphop {
namespace {

/// A figure is drawn in the light theme's colours, and takes those of the theme in use.
QByteArray recoloured(QByteArray svg) {
    const Theme& from = Theme::light();
    const Theme& to = Theme::current();
    for (const auto color : {&Theme::text, &Theme::muted, &Theme::accent, &Theme::winning, &Theme::losing,
                             &Theme::grid, &Theme::border})
        svg.replace((from.*color).name().toLatin1(), (to.*color).name().toUpper().toLatin1());
    return svg;
}

class Browser : public QTextBrowser {
public:
    /// Draws SVG figures at the screen's resolution, where Qt would enlarge a small bitmap.
    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource) return QTextBrowser::loadResource(type, name);
        QSvgRenderer svg(recoloured(readResource("help/" + name.fileName())));
        const double fitting =
            std::min(textScale(),
                     (viewport()->width() - 2 * document()->documentMargin()) / svg.defaultSize().width());
        QImage figure(svg.defaultSize() * std::max(0.5, fitting) * devicePixelRatio(),
                      QImage::Format_ARGB32_Premultiplied);
        figure.fill(Qt::transparent);
        QPainter painter(&figure);
        svg.render(&painter);
        painter.end();
        figure.setDevicePixelRatio(devicePixelRatio());
        return figure;
    }
};

}  // namespace

HelpWindow::HelpWindow(QWidget* parent) : QDialog(parent), m_browser(new Browser) {
    withTextSize(this, [this] { showAgain(); });
    m_browser->setFrameShape(QFrame::NoFrame);
    m_browser->setOpenExternalLinks(true);
    m_browser->setAccessibleName(tr("Help"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_browser);
    setWindowTitle(tr("Help"));
    resize(QSize(scaled(720), scaled(660)).boundedTo(screen()->availableSize() * 0.9));
}

void HelpWindow::showTopic(const QString& topic) {
    m_topic = topic;
    show();
    showAgain();
    raise();
    activateWindow();
}

void HelpWindow::showAgain() {
    if (m_topic.isEmpty()) return;
    m_browser->document()->clear();
    m_browser->document()->setDefaultStyleSheet(
        QString("body { font-size: %2px; } h1, h2, a { color: %1; } h2 { margin-top: 18px; } p, li { "
                "line-height: 120%; } td, th { padding: 3px 10px 3px 0; }")
            .arg(Theme::current().accent.name())
            .arg(scaled(15)));
    m_browser->document()->setDocumentMargin(24);
    m_browser->setHtml("<body>" + QString::fromUtf8(readResource("help/" + m_topic + ".html")) + "</body>");
}

}  // namespace fliphop
