#include "app/charts/check_question.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

#include "app/widgets/controls.h"
#include "app/widgets/field.h"
#include "app/widgets/text_size.h"
#include "app/widgets/wrapping_row.h"
#include "solver/core/text.h"

namespace fliphop {

CheckQuestion::CheckQuestion()
    : m_columns(new QWidget), m_key(new QComboBox), m_value(new QComboBox), m_field(new Field) {
    m_key->setObjectName("keyColumn");
    m_value->setObjectName("valueColumn");
    m_field->setObjectName("checkAnswer");
    withTextSize(this, [this] { m_field->setFixedWidth(scaled(90)); });
    m_caption = makeCaption(tr("First n"), m_field);
    QPushButton* check = makePrimaryButton(tr("Check"), {}, tr("Check the table, read in this way"));
    check->setObjectName("checkAgain");
    auto* columns = new QHBoxLayout(m_columns);
    columns->setContentsMargins(0, 0, 0, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{makeCaption(tr("n"), m_key), m_key,
                                                         makeCaption(tr("Value"), m_value), m_value})
        columns->addWidget(part);
    auto* row = new WrappingRow(this);
    row->setContentsMargins(0, 4, 0, 0);
    row->setSpacing(6);
    for (QWidget* part : std::initializer_list<QWidget*>{m_columns, m_caption, m_field, check})
        row->addWidget(part);
    row->addStretch();
    connect(check, &QPushButton::clicked, this, &CheckQuestion::answer);
    connect(m_field, &Field::submitted, this, &CheckQuestion::answer);
}

void CheckQuestion::ask(const std::string& parameter, const std::vector<std::string>& numbers) {
    constexpr std::size_t kMostOffered = 30;
    m_parameter = parameter;
    setVisible(!numbers.empty() || parameter == "from" || parameter == "as");
    m_columns->setVisible(!numbers.empty());
    for (QComboBox* choice : {m_key, m_value}) {
        choice->clear();
        for (std::size_t column = 0; column < std::min(numbers.size(), kMostOffered); ++column)
            choice->addItem(
                tr("Column %1: %2").arg(column + 1).arg(toQString(cutShort(numbers[column], 16))));
    }
    m_value->setCurrentIndex(1);
    m_caption->setText(parameter == "as" ? tr("Level")
                       : numbers.empty() ? tr("First n")
                                         : tr("Or, for values alone, the first n"));
    m_field->setValue({});
}

void CheckQuestion::answer() {
    if (m_parameter == "as") return emit answered({{"as", "trace " + m_field->value()}});
    if (m_columns->isHidden() || !m_field->text().isEmpty())
        return emit answered({{"from", m_field->value()}});
    emit answered({{"columns", std::to_string(m_key->currentIndex() + 1) + ',' +
                                   std::to_string(m_value->currentIndex() + 1)}});
}

}  // namespace fliphop
