#include "app/widgets/wrapping_row.h"

#include <QLabel>

#include <algorithm>

namespace fliphop {

std::vector<QRect> WrappingRow::wrapped(int width) const {
    const auto widthOf = [this](int index) {
        const QLayoutItem* item = itemAt(index);
        return item == nullptr || (item->isEmpty() && itemAt(index)->spacerItem() == nullptr)
                   ? 0
                   : item->minimumSize().width();
    };
    std::vector<QRect> places;
    QPoint next;
    for (int index = 0; index < count(); ++index) {
        const bool empty = itemAt(index)->isEmpty();
        const bool label = qobject_cast<QLabel*>(itemAt(index)->widget()) != nullptr;
        const int needed = widthOf(index) + (label ? spacing() + widthOf(index + 1) : 0);
        if (!empty && next.x() > 0 && next.x() + needed > width)
            next = {0, next.y() + lineHeight() + spacing()};
        places.emplace_back(next, QSize(widthOf(index), lineHeight()));
        next.rx() += widthOf(index) + (empty ? 0 : spacing());
    }
    return places;
}

QSize WrappingRow::minimumSize() const {
    int widest = 0;
    for (int index = 0; index < count(); ++index)
        widest = std::max(widest, itemAt(index)->minimumSize().width());
    // Half its length takes two lines or three, which a picture can spare.
    return {std::max(widest, QHBoxLayout::minimumSize().width() / 2), lineHeight()};
}

int WrappingRow::heightForWidth(int width) const {
    return width >= QHBoxLayout::minimumSize().width() ? lineHeight() : wrapped(width).back().bottom() + 1;
}

void WrappingRow::setGeometry(const QRect& area) {
    QHBoxLayout::setGeometry(area);
    if (area.width() >= QHBoxLayout::minimumSize().width()) return;
    const std::vector<QRect> places = wrapped(area.width());
    for (int index = 0; index < count(); ++index)
        itemAt(index)->setGeometry(places[index].translated(area.topLeft()));
}

}  // namespace fliphop
