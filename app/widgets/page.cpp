#include "app/widgets/page.h"

#include <QGridLayout>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

#include "app/widgets/controls.h"

namespace fliphop {

void Page::arrange(QWidget* above, QWidget* centre, QLayout* below, QLayout* side) {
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

QPushButton* PlayPage::makePresetsButton(const std::vector<Preset>& presets,
                                         const std::function<void(const Arguments&)>& choose) {
    QPushButton* button = makeButton(tr("Presets"), {}, tr("Published examples and striking cases"));
    auto* menu = new QMenu(button);
    for (const Preset& preset : presets)
        menu->addAction(preset.name, button, [choose, setup = preset.setup] { choose(setup); });
    button->setObjectName("presets");
    button->setProperty("hasMenu", true);
    button->setMenu(menu);
    return button;
}

}  // namespace fliphop
