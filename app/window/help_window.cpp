#include "app/window/help_window.h"

#include <QImageReader>
#include <QTextBrowser>
#include <QVBoxLayout>

#include "app/widgets/theme.h"

namespace fliphop {
namespace {

class Browser : public QTextBrowser {
public:
    /// Draws SVG figures at the screen's resolution, where Qt would enlarge a small bitmap.
    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource) return QTextBrowser::loadResource(type, name);
        QImageReader reader(":/help/" + name.fileName());
        reader.setScaledSize(reader.size() * devicePixelRatio());
        QImage figure = reader.read();
        figure.setDevicePixelRatio(devicePixelRatio());
        return figure;
    }
};

}  // namespace

HelpWindow::HelpWindow(QWidget* parent) : QDialog(parent), m_browser(new Browser) {
    // The figures are drawn for white paper, so the page keeps it under the dark theme too.
    const Theme& paper = Theme::light();
    m_browser->setStyleSheet(
        QString("QTextBrowser { background: %1; color: %2; border: none; font-size: 15px; }"
                "QScrollBar { background: %1; } QScrollBar::handle { background: %3; }")
            .arg(paper.canvas.name(), paper.text.name(), paper.border.name()));
    m_browser->document()->setDefaultStyleSheet(
        QString("h1, h2, a { color: %1; } h2 { margin-top: 18px; } p, li { line-height: 120%; } td, th { "
                "padding: 3px 10px 3px 0; }")
            .arg(paper.accent.name()));
    m_browser->document()->setDocumentMargin(24);
    m_browser->setOpenExternalLinks(true);
    m_browser->setAccessibleName(tr("Help"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_browser);
    setWindowTitle(tr("Help"));
    resize(720, 660);
}

void HelpWindow::showTopic(const QString& topic) {
    m_browser->setSource(QUrl("qrc:/help/" + topic + ".html"));
    show();
    raise();
    activateWindow();
}

}  // namespace fliphop
