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

    /// Ticks the boxes as the data are drawn, or while there are none as chosen. A map has only its scale.
    void showChoices(const ChartDataPtr& chart, const ChartChoices& choices, bool map);

signals:
    /// The user has turned the flag of this name,  on or off.
    void chosen(const std::string& flag, bool on);

private:
    struct Step {
        QAbstractButton* button;
        const PointSet& (Series::*points)() const;
        bool forward;
    };

    QCheckBox* addBox(const std::string& flag, const QKeySequence& key = {});
    void addSteps(QCheckBox* box, const PointSet& (Series::*points)() const, const QString& previous,
                  const QString& next, Qt::Key key);
    std::optional<std::size_t> targetOf(const Step& step) const;
    void refresh();

    ChartView& m_view;
    QCheckBox* m_log;
    QCheckBox* m_records;
    QCheckBox* m_zeros;
    std::vector<Step> m_steps;
};

}  // namespace fliphop
