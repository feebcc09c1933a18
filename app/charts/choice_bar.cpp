#include "app/charts/choice_bar.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QToolButton>

#include <algorithm>

#include "app/charts/chart_view.h"
#include "app/widgets/controls.h"

namespace fliphop {

ChoiceBar::ChoiceBar(ChartView& view, QWidget* parent) : QWidget(parent), m_view(view) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(4);
    m_log = addBox("log", Qt::Key_L);
    row->addSpacing(12);
    m_records = addBox("records");
    addSteps(m_records, &Series::records, tr("Previous record"), tr("Next record"), Qt::Key_R);
    row->addSpacing(12);
    m_zeros = addBox("zeros");
    addSteps(m_zeros, &Series::zeros, tr("Previous zero"), tr("Next zero"), Qt::Key_Z);
    connect(&view, &ChartView::selectionChanged, this, &ChoiceBar::refresh);
    refresh();
}

QCheckBox* ChoiceBar::addBox(const std::string& flag, const QKeySequence& key) {
    const Parameter& choice =
        *std::ranges::find(sharedParameters(Query::Shape::Points), flag, &Parameter::name);
    QCheckBox* box = makeCheckBox(translated(choice.label), translated(choice.help), key);
    box->setObjectName(toQString(flag));
    connect(box, &QCheckBox::clicked, this, [this, flag](bool on) { emit chosen(flag, on); });
    layout()->addWidget(box);
    return box;
}

void ChoiceBar::addSteps(QCheckBox* box, const PointSet& (Series::*points)() const, const QString& previous,
                         const QString& next, Qt::Key key) {
    for (const bool forward : {false, true}) {
        QToolButton* button = forward ? makeIconButton("step-forward", next, key)
                                      : makeIconButton("step-back", previous, Qt::SHIFT | key);
        const Step step = {button, points, forward};
        connect(button, &QToolButton::clicked, this, [this, box, step] {
            if (!box->isChecked()) box->click();
            if (const auto target = targetOf(step)) m_view.select(*target);
        });
        layout()->addWidget(button);
        m_steps.push_back(step);
    }
}

std::optional<std::size_t> ChoiceBar::targetOf(const Step& step) const {
    const ChartDataPtr& chart = m_view.data();
    if (!chart) return std::nullopt;
    const std::optional<std::size_t> selected = m_view.selected();
    const auto where = chart->locate(selected.value_or(0));
    const Series& series = *chart->series[where.first];
    const PointSet& points = std::invoke(step.points, series);
    const auto point = step.forward ? points.firstFrom(selected ? where.second + 1 : 0)
                                    : points.lastBefore(selected ? where.second : series.size());
    return point ? std::optional(chart->firstRow(where.first) + *point) : std::nullopt;
}

void ChoiceBar::showChoices(const ChartDataPtr& chart, const ChartChoices& choices, bool map) {
    m_log->setChecked(!chart       ? choices.logarithmic == true
                      : chart->map ? chart->map->logarithmic()
                                   : ChartScene{chart, {}, choices}.logarithmic());
    m_records->setChecked(choices.records);
    m_zeros->setChecked(choices.zeros);
    for (QCheckBox* box : {m_records, m_zeros}) box->setVisible(!map);
    for (const Step& step : m_steps) step.button->setVisible(!map);
    refresh();
}

void ChoiceBar::refresh() {
    for (const Step& step : m_steps) step.button->setEnabled(targetOf(step).has_value());
}

}  // namespace fliphop
