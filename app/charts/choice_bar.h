#pragma once

#include <QWidget>

#include <vector>

#include "app/charts/chart_scene.h"

class QAbstractButton;
class QCheckBox;

namespace fliphop {

class ChartView;

/// The boxes for a view's log scale, records and zeros, and the buttons that step through the latter two.
class ChoiceBar : public QWidget {
    Q_OBJECT

public:
    explicit ChoiceBar(ChartView& view, QWidget* parent = nullptr);

    /// Ticks the boxes whose flags are among the arguments, and clears the others.
    void setArguments(const Arguments& arguments);

    /// Enables the steps that lead somewhere. Call it when the view's series has changed.
    void refresh();

private:
    struct Step {
        QAbstractButton* button;
        const PointSet& (Series::*points)() const;
        bool forward;
    };

    void addSteps(QCheckBox* box, const PointSet& (Series::*points)() const, const QString& noun,
                  Qt::Key key);
    std::optional<std::size_t> targetOf(const Step& step) const;

    ChartView& m_view;
    std::vector<QCheckBox*> m_boxes;
    std::vector<Step> m_steps;
};

}  // namespace fliphop
