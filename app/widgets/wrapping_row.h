#pragma once

#include <QHBoxLayout>

namespace fliphop {

/// A row of controls that goes on to further lines when it is too narrow for them. A label stays with what
/// follows it.
class WrappingRow : public QHBoxLayout {
public:
    using QHBoxLayout::QHBoxLayout;

    QSize minimumSize() const override;
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    int minimumHeightForWidth(int width) const override { return heightForWidth(width); }
    void setGeometry(const QRect& area) override;

private:
    /// Each item's place when they are as narrow as can be.
    std::vector<QRect> wrapped(int width) const;
    int lineHeight() const { return QHBoxLayout::sizeHint().height(); }
};

}  // namespace fliphop
