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

    /// Call it when the view's series has changed. Until the user picks a scale, it picks the one that suits.
    void followSeries();

private:
    struct Step {
        QAbstractButton* button;
        const PointSet& (Series::*points)() const;
        bool forward;
    };

    void addSteps(QCheckBox* box, const PointSet& (Series::*points)() const, const QString& noun,
                  Qt::Key key);
    std::optional<std::size_t> targetOf(const Step& step) const;
    void refresh();

    ChartView& m_view;
    std::vector<QCheckBox*> m_boxes;
    std::vector<Step> m_steps;
    bool m_scaleChosen = false;
};

}  // namespace fliphop
