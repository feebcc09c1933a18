#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>
#include <QToolButton>

#include "app/page/page.h"
#include "app/page/why_panel.h"
#include "app/widgets/controls.h"
#include "app/widgets/text_size.h"

namespace fliphop {

void Page::arrange(QWidget* above, QWidget* centre, QLayout* status, QLayout* below, QLayout* side) {
    const auto holding = [](QLayout* layout) {
        auto* widget = new QWidget;
        widget->setLayout(layout);
        layout->setContentsMargins(0, 0, 0, 0);
        return widget;
    };
    m_grid = new QGridLayout(this);
    m_grid->setContentsMargins(12, 8, 12, 0);
    m_grid->setHorizontalSpacing(14);
    m_grid->setVerticalSpacing(6);
    // In this order, which is also the order of the Tab key.
    m_grid->addWidget(m_above = above, 0, 0, 1, 2);
    m_grid->addWidget(centre, 1, 0);
    if (status != nullptr) m_grid->addLayout(status, 2, 0, 1, 2);
    m_grid->addWidget(m_below = holding(below), 3, 0, 1, 2);
    m_grid->addWidget(m_side = makeScrolling(holding(side)), 1, 1);
    m_grid->setRowStretch(1, 1);
    m_grid->setColumnStretch(0, 1);
    withTextSize(this, [this] { placeParts(); });
}

void Page::placeParts() {
    if (m_grid == nullptr) return;
    const bool explaining = m_why != nullptr && m_why->explanation();
    m_above->setVisible(m_use == Use::Free && !m_presenting);
    for (QShortcut* key : findChildren<QShortcut*>("borrowed", Qt::FindDirectChildrenOnly))
        key->setEnabled(mayTell());
    // The controls that come back after an answer keep their place, so that the picture does not jump.
    QSizePolicy policy = m_below->sizePolicy();
    policy.setRetainSizeWhenHidden(!m_presenting && height() >= scaled(480));
    m_below->setSizePolicy(policy);
    m_below->setVisible(mayTell() && !m_presenting);
    m_side->setVisible(m_use == Use::Free && !m_presenting && !explaining && !crowdsOutSide());
    m_side->setFixedWidth(std::clamp(width() * 3 / 10, scaled(170), scaled(270)));
    m_grid->setHorizontalSpacing(explaining || !m_side->isHidden() ? 14 : 0);
    if (m_why == nullptr) return;
    if (!explaining && m_why->isAncestorOf(window()->focusWidget())) setFocus();
    m_why->setVisible(explaining);
    m_why->setFixedWidth(std::min(width() * 9 / 20, scaled(330)));
}

// A hidden control's key does nothing, so the page takes the keys over for as long as it hides them.
void Page::setPresenting(bool on) {
    if (std::exchange(m_presenting, on) == on) return;
    qDeleteAll(findChildren<QShortcut*>("borrowed", Qt::FindDirectChildrenOnly));
    if (on && m_below != nullptr)
        for (const QShortcut* key : m_below->findChildren<QShortcut*>()) {
            auto* button = static_cast<QAbstractButton*>(key->parent());
            const auto press = [button] {
                if (!button->isHidden()) button->click();
            };
            (new QShortcut(key->key(), this, this, press))->setObjectName("borrowed");
        }
    refreshMarks();
}

QWidget* Page::makeZoomButtons() {
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(4);
    const auto add = [&](const QString& icon, const QString& name, auto act) {
        QToolButton* button = makeIconButton(icon, name);
        connect(button, &QToolButton::clicked, this, act);
        row->addWidget(button);
    };
    add("zoom-out", tr("Zoom out"), [this] { zoomBy(0.5); });
    add("zoom-in", tr("Zoom in"), [this] { zoomBy(2); });
    add("fit", tr("Fit"), [this] { fit(); });
    return buttons;
}

QPushButton* Page::makePresetsButton(const std::vector<Preset>& presets) {
    QPushButton* button = makeButton(tr("Presets"), {}, tr("Published examples and striking cases"));
    auto* menu = new QMenu(button);
    for (const Preset& preset : presets)
        menu->addAction(preset.name, this, [this, preset] {
            preset.chart.empty() ? startGame(preset.setup) : open({m_first.game, preset.chart, preset.setup});
        });
    button->setObjectName("presets");
    button->setProperty("hasMenu", true);
    button->setMenu(menu);
    return button;
}

void Page::cover(const QString& cause) {
    if (m_cover == nullptr) {
        m_cover = new QWidget(this);
        m_cover->setAutoFillBackground(true);
        m_cause = makeLabel();
        m_cause->setObjectName("cause");
        m_cause->setWordWrap(true);
        m_cause->setAlignment(Qt::AlignCenter);
        QPushButton* again = makeButton(tr("Try again"), {}, tr("Work this chapter out again"));
        connect(again, &QPushButton::clicked, this, &Page::refresh);
        auto* column = new QVBoxLayout(m_cover);
        column->addStretch();
        column->addWidget(m_cause);
        column->addWidget(again, 0, Qt::AlignCenter);
        column->addStretch();
    }
    m_cause->setText(tr("This chapter cannot be shown: %1.").arg(cause));
    m_cover->setGeometry(rect());
    m_cover->raise();
    m_cover->show();
}

void Page::resizeEvent(QResizeEvent* /*event*/) {
    placeParts();
    if (m_cover != nullptr) m_cover->setGeometry(rect());
}

}  // namespace fliphop
