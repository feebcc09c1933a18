#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

#include "app/page/page.h"
#include "app/widgets/controls.h"

namespace fliphop {

void Page::arrange(QWidget* above, QWidget* centre, QLayout* below, QLayout* side) {
    constexpr int kSideWidth = 270;
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 10, 12, 0);
    grid->setHorizontalSpacing(14);
    grid->setVerticalSpacing(10);
    auto* sidePanel = new QWidget;
    sidePanel->setFixedWidth(kSideWidth);
    sidePanel->setLayout(side);
    side->setContentsMargins(0, 0, 0, 0);
    // In this order, which is also the order of the Tab key.
    grid->addWidget(above, 0, 0, 1, 2);
    grid->addWidget(centre, 1, 0);
    grid->addLayout(below, 2, 0, 1, 2);
    grid->addWidget(sidePanel, 1, 1);
    grid->setRowStretch(1, 1);
    grid->setColumnStretch(0, 1);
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
        menu->addAction(preset.name, this, [this, setup = preset.setup] { startGame(setup); });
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
    if (m_cover != nullptr) m_cover->setGeometry(rect());
}

}  // namespace fliphop
