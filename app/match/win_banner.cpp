#include "app/match/win_banner.h"

#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include "app/widgets/controls.h"

namespace fliphop {

WinBanner::WinBanner(QWidget* picture) : QFrame(picture), m_text(makeLabel()) {
    setObjectName("banner");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    m_text->setProperty("large", true);
    QPushButton* review =
        makePrimaryButton(tr("Review the game"), {}, tr("Go back to where the game was decided"));
    QPushButton* again =
        makeButton(tr("Play again"), {}, tr("Start from the same position; this game is kept"));
    QToolButton* close = makeIconButton("close", tr("Close"), {}, true);
    review->setObjectName("review");
    again->setObjectName("again");

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(16, 8, 8, 12);
    grid->addWidget(m_text, 0, 0, 1, 2);
    grid->addWidget(close, 0, 2);
    grid->addWidget(review, 1, 0);
    grid->addWidget(again, 1, 1);

    connect(review, &QPushButton::clicked, this, &WinBanner::reviewWanted);
    connect(again, &QPushButton::clicked, this, &WinBanner::rematchWanted);
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    picture->installEventFilter(this);
}

void WinBanner::announce(const QString& text) {
    m_text->setText(text);
    show();
    place();
}

void WinBanner::place() {
    adjustSize();
    move((parentWidget()->width() - width()) / 2, parentWidget()->height() / 30);
}

bool WinBanner::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) place();
    return false;
}

}  // namespace fliphop
