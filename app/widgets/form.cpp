#include "app/widgets/form.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

#include <algorithm>

#include "app/widgets/controls.h"
#include "app/widgets/field.h"
#include "app/widgets/text_size.h"
#include "app/widgets/wrapping_row.h"
#include "solver/core/text.h"

namespace fliphop {

Form::Form(const std::vector<Parameter>& parameters, Shape shape) : m_error(makeLabel()) {
    m_error->setObjectName("error");
    m_error->setProperty("error", true);
    m_error->setWordWrap(true);
    if (shape == Shape::Row) {
        auto* rows = new QVBoxLayout(this);
        rows->setSpacing(4);
        rows->addLayout(m_row = new WrappingRow);
        rows->addWidget(m_error);
        m_row->setSpacing(6);
    } else {
        m_stack = new QGridLayout(this);
        m_stack->setSpacing(5);
        m_stack->setColumnStretch(1, 1);
        m_error->setParent(this);
    }
    layout()->setContentsMargins(0, 0, 0, 0);
    for (const Parameter& parameter : parameters) {
        if (parameter.kind == Parameter::Kind::TextFlag) continue;
        // Every other row of a stack is left for the error.
        const int line = 2 * m_inputs.size();
        const Input& input = m_inputs.emplace_back(makeInput(parameter));
        if (m_row != nullptr) {
            if (input.caption != nullptr) m_row->addWidget(input.caption);
            m_row->addWidget(input.widget);
            m_row->addSpacing(6);
        } else if (input.caption != nullptr) {
            m_stack->addWidget(input.caption, line, 0);
            m_stack->addWidget(input.widget, line, 1);
        } else {
            m_stack->addWidget(input.widget, line, 0, 1, 2);
        }
    }
    if (m_row != nullptr) m_row->addStretch();
    setArguments({});
}

Form::Input Form::makeInput(const Parameter& parameter) {
    Input input = {parameter};
    if (parameter.isFlag()) {
        input.widget = input.box = new QCheckBox(translated(parameter.label));
        connect(input.box, &QCheckBox::clicked, this, &Form::submitted);
    } else if (!parameter.choices.empty()) {
        input.widget = input.choice = new QComboBox;
        for (const auto& choice : parameter.choices)
            input.choice->addItem(translated(choice.second), toQString(choice.first));
        connect(input.choice, &QComboBox::activated, this, &Form::submitted);
    } else {
        Field* const field = input.field = new Field;
        input.widget = field;
        withTextSize(field,
                     [field, least = parameter.suggestions.empty() ? 56 : 104, row = m_row != nullptr] {
                         field->setMinimumWidth(scaled(row ? least : 56));
                         if (row) field->setMaximumWidth(scaled(150));
                     });
        if (!parameter.suggestions.empty()) field->setSuggestions(parameter.suggestions);
        connect(field, &Field::submitted, this, [this, field] {
            // This clears the field's own Undo.
            const int cursor = field->cursorPosition();
            field->setValue(field->value());
            field->setCursorPosition(cursor);
            emit submitted();
        });
        connect(field, &Field::textEdited, this, &Form::clearError);
        if (m_stack != nullptr)
            connect(field, &Field::editingFinished, this, [field] {
                if (field->isModified()) emit field->submitted();
            });
    }
    if (input.box == nullptr) input.caption = makeCaption(translated(parameter.label), input.widget);
    input.widget->setObjectName(toQString(parameter.name));
    input.widget->setToolTip(translated(parameter.help).toHtmlEscaped().prepend("<p>"));
    return input;
}

void Form::addControl(QWidget* control) {
    m_row->insertWidget(m_row->count() - (m_pushedRight ? 0 : 1), control);
}

void Form::addStretch() {
    m_pushedRight = true;
}

const Form::Input* Form::find(std::string_view parameter) const {
    const auto found =
        std::ranges::find_if(m_inputs, [&](const Input& input) { return input.parameter.name == parameter; });
    return found == m_inputs.end() ? nullptr : &*found;
}

bool Form::has(std::string_view parameter) const {
    return find(parameter) != nullptr;
}

Field* Form::field(std::string_view parameter) const {
    return has(parameter) ? find(parameter)->field : nullptr;
}

void Form::showField(std::string_view parameter, bool shown) {
    const Input* const input = find(parameter);
    input->widget->setVisible(shown);
    if (input->caption != nullptr) input->caption->setVisible(shown);
}

Arguments Form::arguments() const {
    Arguments arguments;
    for (const Input& input : m_inputs) {
        if (input.box != nullptr) {
            if (input.box->isChecked()) arguments.set(input.parameter.name, {});
        } else if (input.choice != nullptr) {
            if (input.choice->currentIndex() > 0)
                arguments.set(input.parameter.name, input.choice->currentData().toString().toStdString());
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
        const std::string& text = given ? arguments.text(input.parameter.name) : input.parameter.initial;
        if (input.box != nullptr)
            input.box->setChecked(given);
        else if (input.choice != nullptr)
            input.choice->setCurrentIndex(std::max(0, input.choice->findData(toQString(lowerCase(text)))));
        // The answer to the field before may come while the user is typing in this one.
        else if (m_stack == nullptr || (!input.field->isModified() && input.field->value() != text))
            input.field->setValue(text);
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
    if (m_stack != nullptr) {
        const Input* const input = find(parameter.toStdString());
        m_stack->addWidget(m_error,
                           2 * (input != nullptr ? input - m_inputs.data() : std::ssize(m_inputs) - 1) + 1, 0,
                           1, 2);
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
