#include "app/widgets/form.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>

#include <algorithm>

#include "app/widgets/controls.h"
#include "app/widgets/field.h"
#include "app/widgets/text_size.h"
#include "app/widgets/wrapping_row.h"

namespace fliphop {

Form::Form(const std::vector<Parameter>& parameters, QWidget* parent)
    : QWidget(parent), m_row(new WrappingRow), m_error(makeLabel()) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addLayout(m_row);
    layout->addWidget(m_error);
    m_row->setSpacing(6);
    m_error->setObjectName("error");
    m_error->setProperty("error", true);
    m_error->setWordWrap(true);

    for (const Parameter& parameter : parameters) {
        Input input = {parameter};
        QWidget* widget = nullptr;
        if (parameter.isFlag()) {
            widget = input.box = new QCheckBox(translated(parameter.label));
            connect(input.box, &QCheckBox::clicked, this, &Form::submitted);
        } else {
            widget = input.field = new Field;
            withTextSize(input.field,
                         [field = input.field, least = parameter.suggestions.empty() ? 56 : 104] {
                             field->setMinimumWidth(scaled(least));
                             field->setMaximumWidth(scaled(150));
                         });
            if (!parameter.suggestions.empty()) input.field->setSuggestions(parameter.suggestions);
            connect(input.field, &Field::submitted, this, &Form::submitted);
            connect(input.field, &Field::textEdited, this, &Form::clearError);
            m_row->addWidget(input.caption = makeCaption(translated(parameter.label), input.field));
        }
        widget->setObjectName(toQString(parameter.name));
        widget->setToolTip(translated(parameter.help).toHtmlEscaped().prepend("<p>"));
        m_row->addWidget(widget);
        m_row->addSpacing(6);
        m_inputs.push_back(input);
    }
    m_row->addStretch();
    setArguments({});
}

void Form::addControl(QWidget* control) {
    m_row->insertWidget(m_row->count() - (m_pushedRight ? 0 : 1), control);
}

void Form::addStretch() {
    m_pushedRight = true;
}

Field* Form::field(std::string_view parameter) const {
    const auto found =
        std::ranges::find_if(m_inputs, [&](const Input& input) { return input.parameter.name == parameter; });
    return found == m_inputs.end() ? nullptr : found->field;
}

void Form::showField(std::string_view parameter, bool shown) {
    for (const Input& input : m_inputs)
        if (input.parameter.name == parameter)
            for (QWidget* part : std::initializer_list<QWidget*>{input.caption, input.field})
                part->setVisible(shown);
}

Arguments Form::arguments() const {
    Arguments arguments;
    for (const Input& input : m_inputs) {
        if (input.box != nullptr) {
            if (input.box->isChecked()) arguments.set(input.parameter.name, {});
        } else if (input.parameter.kind == Parameter::Kind::Positional ||
                   !input.field->text().trimmed().isEmpty()) {
            arguments.set(input.parameter.name, input.field->value());
        }
    }
    return arguments;
}

void Form::setArguments(const Arguments& arguments) {
    for (const Input& input : m_inputs) {
        const bool given = arguments.has(input.parameter.name);
        if (input.box != nullptr)
            input.box->setChecked(given);
        else
            input.field->setValue(given ? arguments.text(input.parameter.name) : input.parameter.initial);
    }
    clearError();
}

void Form::showError(const QString& message, const QString& parameter) {
    clearError();
    m_error->setText(asSentence(message));
    if (Field* faulty = field(parameter.toStdString())) {
        restyle(faulty, "invalid", true);
        faulty->setAccessibleDescription(message);
        // Right under the field, as far as the message fits.
        const int spare = width() - m_error->fontMetrics().horizontalAdvance(m_error->text()) - 8;
        m_error->setIndent(std::max(0, std::min(faulty->x(), spare)));
    }
    m_error->show();
}

void Form::clearError() {
    m_error->hide();
    m_error->clear();
    m_error->setIndent(0);
    for (const Input& input : m_inputs) {
        if (input.field == nullptr) continue;
        restyle(input.field, "invalid", false);
        input.field->setAccessibleDescription({});
    }
}

}  // namespace fliphop
