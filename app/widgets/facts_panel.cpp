#include "app/widgets/facts_panel.h"

#include <QClipboard>
#include <QEvent>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QToolButton>

#include <algorithm>

#include "app/widgets/controls.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

constexpr std::size_t kLongestNumber = 24;

/// How much larger than normal text a value is drawn, so that it fits the side panel.
double emphasis(bool headline, qsizetype length) {
    const double fitting = 23.0 / std::max<qsizetype>(length, 1);
    return std::clamp(fitting, 1.0, headline ? 2.2 : 1.1);
}

}  // namespace

FactsPanel::FactsPanel(QWidget* parent) : QWidget(parent), m_layout(new QVBoxLayout(this)) {
    m_layout->setContentsMargins(0, 0, 0, 0);
    m_layout->setSpacing(8);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void FactsPanel::addRow() {
    const Row row = {new QWidget, makeCaption({}), makeLabel(), makeIconButton("copy", tr("Copy"), {}, true)};
    for (QLabel* label : {row.name, row.value}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
    }
    row.value->setObjectName(m_rows.empty() ? "headline" : "fact");
    row.value->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* grid = new QGridLayout(row.widget);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(0);
    grid->setColumnStretch(0, 1);
    grid->addWidget(row.name, 0, 0, 1, 2);
    grid->addWidget(row.value, 1, 0);
    grid->addWidget(row.copy, 1, 1);
    connect(row.copy, &QToolButton::clicked, this, [this, index = m_rows.size()] {
        QGuiApplication::clipboard()->setText(toQString(m_facts[index].value));
    });
    m_layout->addWidget(row.widget);
    m_rows.push_back(row);
}

void FactsPanel::changeEvent(QEvent* event) {
    // A new theme resets the labels' fonts, after this event.
    if (event->type() == QEvent::StyleChange)
        QMetaObject::invokeMethod(
            this, [this] { setFacts(m_facts); }, Qt::QueuedConnection);
}

void FactsPanel::setFacts(std::vector<Fact> facts) {
    m_facts = std::move(facts);
    while (m_rows.size() < m_facts.size()) addRow();
    for (std::size_t index = 0; index < m_rows.size(); ++index) {
        const Row& row = m_rows[index];
        row.widget->setVisible(index < m_facts.size());
        const Fact fact = index < m_facts.size() ? m_facts[index] : Fact();
        const std::string_view start = std::string_view(fact.value).substr(0, 2 * kLongestNumber);
        const bool number = !start.empty() && std::ranges::all_of(start, isDigit);
        QString shown = number          ? translated(shortened(fact.value, kLongestNumber))
                        : start.empty() ? translated(fact.words)
                                        : toQString(fact.value);
        QFont valueFont = font();
        valueFont.setBold(true);
        valueFont.setPointSizeF(font().pointSizeF() * emphasis(index == 0, shown.size()));
        if (valueFont != row.value->font()) row.value->setFont(valueFont);
        row.name->setText(translated(fact.name));
        // The last word of a shortened number never stands alone on a line.
        if (const qsizetype space = shown.lastIndexOf(' '); number && space >= 0) shown[space] = QChar::Nbsp;
        row.value->setText(shown);
        row.copy->setAccessibleName(tr("Copy %1").arg(row.name->text()));
        row.copy->setVisible(std::ranges::any_of(start, isDigit));
    }
}

}  // namespace fliphop
