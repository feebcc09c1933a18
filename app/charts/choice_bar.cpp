#include "app/charts/choice_bar.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QToolButton>

#include "app/charts/chart_view.h"
#include "app/widgets/controls.h"

namespace fliphop {
namespace {

/// Whether a linear scale would press the point that the chart is about flat against the axis.
bool flattensMarkedPoint(const Series& series) {
    const std::optional<std::size_t> marked = series.chart().marked;
    const NumberColumn& values = series.y().numbers();
    return marked && values.at(*marked) != 0 &&
           50 * values.at(*marked) < values.at(series.extremes(0, series.size()).highest);
}

}  // namespace

ChoiceBar::ChoiceBar(ChartView& view, QWidget* parent) : QWidget(parent), m_view(view) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(4);
    for (const Parameter& choice : chartChoices()) {
        if (choice.name == "linear") continue;
        QCheckBox* box = makeCheckBox(toQString(choice.label), toQString(choice.help),
                                      choice.name == "log" ? tr("L") : QString());
        box->setObjectName(toQString(choice.name));

        if (!m_boxes.empty()) row->addSpacing(12);
        row->addWidget(box);
        m_boxes.push_back(box);

        if (choice.name == "records") addSteps(box, &Series::records, tr("record"), Qt::Key_R);
        if (choice.name == "zeros") addSteps(box, &Series::zeros, tr("zero"), Qt::Key_Z);
        connect(box, &QCheckBox::toggled, this, [this] {
            const auto ticked = [this](const char* name) { return findChild<QCheckBox*>(name)->isChecked(); };
            m_view.setChoices({ticked("log"), ticked("records"), ticked("zeros")});
        });
    }
    connect(findChild<QCheckBox*>("log"), &QCheckBox::clicked, this, [this] { m_scaleChosen = true; });
    connect(&view, &ChartView::selectionChanged, this, &ChoiceBar::refresh);
    refresh();
}

void ChoiceBar::addSteps(QCheckBox* box, const PointSet& (Series::*points)() const, const QString& noun,
                         Qt::Key key) {
    for (const bool forward : {false, true}) {
        QToolButton* button = forward
                                  ? makeIconButton("step-forward", tr("Next %1").arg(noun), key)
                                  : makeIconButton("step-back", tr("Previous %1").arg(noun), Qt::SHIFT | key);
        const Step step = {button, points, forward};
        connect(button, &QToolButton::clicked, this, [this, box, step] {
            box->setChecked(true);
            if (const auto target = targetOf(step)) m_view.select(*target);
        });
        layout()->addWidget(button);
        m_steps.push_back(step);
    }
}

std::optional<std::size_t> ChoiceBar::targetOf(const Step& step) const {
    const SeriesPtr& series = m_view.scene().series;
    if (!series) return std::nullopt;
    const PointSet& points = std::invoke(step.points, *series);
    const std::optional<std::size_t> selected = m_view.selected();
    return step.forward ? points.firstFrom(selected ? *selected + 1 : 0)
                        : points.lastBefore(selected.value_or(series->size()));
}

void ChoiceBar::setArguments(const Arguments& arguments) {
    m_scaleChosen = arguments.has("log") || arguments.has("linear");
    for (QCheckBox* box : m_boxes) box->setChecked(arguments.has(box->objectName().toStdString()));
}

void ChoiceBar::followSeries() {
    const SeriesPtr& series = m_view.scene().series;
    if (series && !m_scaleChosen) findChild<QCheckBox*>("log")->setChecked(flattensMarkedPoint(*series));
    refresh();
}

void ChoiceBar::refresh() {
    for (const Step& step : m_steps) step.button->setEnabled(targetOf(step).has_value());
}

}  // namespace fliphop
