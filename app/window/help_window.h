#pragma once

#include <QDialog>

class QTextBrowser;

namespace fliphop {

/// Shows the pages in resources/help. It is not modal, so the game stays in reach.
class HelpWindow : public QDialog {
    Q_OBJECT

public:
    explicit HelpWindow(QWidget* parent);

    /// Shows resources/help/TOPIC.html.
    void showTopic(const QString& topic);

private:
    void showAgain();

    QTextBrowser* m_browser;
    QString m_topic;
};

}  // namespace fliphop
