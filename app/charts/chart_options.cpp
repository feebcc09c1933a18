#include "app/charts/chart_options.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

#include <algorithm>
#include <array>

#include "app/widgets/controls.h"
#include "app/widgets/field.h"
#include "app/widgets/form.h"
#include "solver/catalog.h"
#include "solver/core/text.h"
#include "solver/series/chart_choices.h"
#include "solver/series/formula.h"
#include "solver/series/inquiry.h"

namespace fliphop {
namespace {

constexpr std::array kLookKeys = {"log-x", "style", "y-range", "title", "x-title", "y-title", "label"};

const Parameter& sharedParameter(std::string_view name) {
    return *std::ranges::find(sharedParameters(Query::Shape::Sequence), name, &Parameter::name);
}

std::vector<Parameter> lookParameters() {
    std::vector<Parameter> parameters;
    parameters.reserve(kLookKeys.size());
    for (const char* key : kLookKeys) parameters.push_back(sharedParameter(key));
    return parameters;
}

/// The chart's own series is number 1.
std::string fieldOf(std::size_t series) {
    return "series" + std::to_string(series);
}

std::vector<Parameter> otherParameters() {
    std::vector<Parameter> parameters;
    for (std::size_t series = 2; series <= kMostSeries; ++series)
        parameters.push_back({fieldOf(series), Parameter::Kind::Option,
                              Message::plain(std::to_string(series)),
                              Message("A query as on the command line, such as nimbers 100 --rule cubes. "
                                      "Clear it to take the series away.")});
    return parameters;
}

QLabel* makeHeading(const QString& text) {
    QLabel* heading = makeLabel(text);
    heading->setStyleSheet("font-weight: bold; padding-top: 4px");
    return heading;
}

}  // namespace

ChartOptions::ChartOptions()
    : m_inquiry(new Form(inquiryParameters(), Form::Shape::Stack)),
      m_others(new Form(otherParameters(), Form::Shape::Stack)),
      m_look(new Form(lookParameters(), Form::Shape::Stack)),
      m_inquiryHeading(makeHeading(tr("Ask the sequence"))),
      m_othersHeading(makeHeading(tr("Compare"))),
      m_add(makeButton(tr("Keep this series"), "add",
                       tr("Keep the series on show, and then change the chart to compare another with it"))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 4, 0);
    column->setSpacing(5);
    for (QWidget* part :
         std::initializer_list<QWidget*>{m_inquiryHeading, m_inquiry, m_othersHeading, m_others, m_add,
                                         makeHeading(tr("Axes and titles")), m_look})
        column->addWidget(part);
    column->addStretch();
    m_inquiry->field("y")->setPlaceholderText("y/x^3");
    m_look->field("y-range")->setPlaceholderText("0..100");
    for (std::size_t series = 2; series <= kMostSeries; ++series) {
        Field* field = m_others->field(fieldOf(series));
        field->setAccessibleName(tr("Series %1").arg(series));
        field->addAction(themedIcon("close"), QLineEdit::TrailingPosition)
            ->setText(tr("Take the series away"));
        connect(field->actions().back(), &QAction::triggered, this, [this, field] {
            field->setValue({});
            submit();
        });
    }
    m_add->setObjectName("keepSeries");
    connect(m_add, &QPushButton::clicked, this, &ChartOptions::addSeries);
    for (Form* form : {m_inquiry, m_others, m_look})
        connect(form, &Form::submitted, this, &ChartOptions::submit);
}

void ChartOptions::showChart(const Request& chart) {
    m_chart = chart;
    const Query& query = findQuery(chart);
    const auto takes = [&](std::string_view name) {
        return std::ranges::contains(query.shared, name, &Parameter::name);
    };
    for (QWidget* part : std::initializer_list<QWidget*>{m_inquiryHeading, m_inquiry})
        part->setVisible(takes("y"));
    for (const char* key : kLookKeys) m_look->showField(key, takes(key));
    m_inquiry->setArguments(chart.arguments);
    m_look->setArguments(chart.arguments);

    Arguments others;
    if (chart.arguments.has("with"))
        for (const std::string_view line : split(chart.arguments.text("with"), '\n'))
            others.set(fieldOf(others.values().size() + 2), std::string(line));
    m_others->setArguments(others);
    for (std::size_t series = 2; series <= kMostSeries; ++series)
        m_others->showField(fieldOf(series), others.has(fieldOf(series)));
    m_others->setVisible(!others.values().empty());
    m_look->showField("label", !others.values().empty() || chart.arguments.has("label"));
    for (QWidget* part : std::initializer_list<QWidget*>{m_othersHeading, m_add})
        part->setVisible(takes("with"));
    m_add->setEnabled(!others.has(fieldOf(kMostSeries)));
}

Request ChartOptions::wanted() const {
    Request chart = m_chart;
    for (const Form* form : {m_inquiry, m_look}) {
        const Arguments typed = form->arguments();
        for (const Parameter& parameter : findQuery(chart).shared) {
            const std::string& key = parameter.name;
            // A title that has been left out shows as an empty field, and stays out.
            const bool leftOut =
                !parameter.isFlag() && chart.arguments.has(key) && chart.arguments.text(key).empty();
            if (typed.has(key))
                chart.arguments.set(key, typed.text(key));
            else if (form->has(key) && !leftOut)
                chart.arguments.erase(key);
        }
    }
    std::string lines;
    const Arguments others = m_others->arguments();
    for (const auto& other : others.values()) lines += '\n' + singleSpaced(other.second);
    lines.empty() ? chart.arguments.erase("with") : chart.arguments.set("with", lines.substr(1));
    return chart;
}

void ChartOptions::submit() {
    const Request chart = wanted();
    try {
        readInquiry(chart.arguments);
        emit submitted(chart);
    } catch (const InputError& error) {
        showError(translated(error.message()), toQString(error.parameter()));
        if (const auto* fault = dynamic_cast<const FormulaError*>(&error))
            m_inquiry->field("y")->setCursorPosition(fault->place());
    }
}

void ChartOptions::addSeries() {
    Request chart = wanted();
    Request own = {chart.game, chart.query, withoutChartChoices(chart.arguments)};
    for (const char* key : {"with", "histogram"}) own.arguments.erase(key);
    if (chart.arguments.has("label")) own.arguments.set("label", chart.arguments.text("label"));
    chart.arguments.erase("label");
    const std::string line = spellRequest(own).substr(own.game.size() + 1);
    chart.arguments.set("with",
                        chart.arguments.has("with") ? chart.arguments.text("with") + '\n' + line : line);
    emit submitted(chart);
}

bool ChartOptions::showError(const QString& message, const QString& parameter) {
    if (parameter == "with") {
        m_others->show();
        m_others->showError(message,
                            m_others->isAncestorOf(focusWidget()) ? focusWidget()->objectName() : QString());
        return true;
    }
    Form* const form = m_inquiry->has(parameter.toStdString()) ? m_inquiry : m_look;
    if (!form->has(parameter.toStdString())) return false;
    form->showError(message, parameter);
    return true;
}

}  // namespace fliphop
