#include "app/widgets/facts_panel.h"

#include <QClipboard>
#include <QEvent>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QMouseEvent>
#include <QToolButton>

#include <algorithm>

#include "app/widgets/controls.h"
#include "app/widgets/text_size.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

constexpr std::size_t kLongestNumber = 24;

/// How much larger than normal text a value is drawn, so that it fits its room. Only what has a space can
/// wrap.
double emphasis(bool headline, const QString& value, const QFont& font, double room) {
    const double fitting = room / std::max(QFontMetricsF(font).horizontalAdvance(value), 1.0);
    return std::clamp(fitting, value.contains(' ') ? 1 : 0.6, headline ? 2.2 : 1.1);
}

}  // namespace

FactsPanel::FactsPanel(QWidget* parent) : QWidget(parent), m_layout(new QVBoxLayout(this)) {
    m_layout->setContentsMargins(0, 0, 0, 0);
    m_layout->setSpacing(8);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    withTextSize(this, [this] { setFacts(m_facts); });
}

void FactsPanel::addRow() {
    const Row row = {new QWidget, makeCaption({}), makeLabel(), makeIconButton("why", tr("Why?"), {}, true),
                     makeIconButton("copy", tr("Copy"), {}, true)};
    for (QLabel* label : {row.name, row.value}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
    }
    row.value->setObjectName(m_rows.empty() ? "headline" : "fact");

    auto* grid = new QGridLayout(row.widget);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(0);
    grid->setColumnStretch(0, 1);
    grid->addWidget(row.name, 0, 0, 1, 3);
    grid->addWidget(row.value, 1, 0);
    grid->addWidget(row.why, 1, 1);
    grid->addWidget(row.copy, 1, 2);
    connect(row.why, &QToolButton::clicked, this,
            [this, index = m_rows.size()] { emit asked(Topic(m_facts[index].why)); });
    connect(row.copy, &QToolButton::clicked, this, [this, index = m_rows.size()] {
        QGuiApplication::clipboard()->setText(toQString(m_facts[index].value));
    });
    m_layout->addWidget(row.widget);
    m_rows.push_back(row);
}

void FactsPanel::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) setFacts(m_facts);
}

void FactsPanel::mouseReleaseEvent(QMouseEvent* event) {
    for (const Row& row : m_rows)
        if (row.why->isVisible() && row.widget->geometry().contains(event->pos())) row.why->click();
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
        const double room = std::max(40, width() - scaled(fact.why.empty() ? 34 : 62));
        QFont valueFont = font();
        valueFont.setBold(true);
        valueFont.setPointSizeF(font().pointSizeF() * emphasis(index == 0, shown, valueFont, room));
        if (valueFont != row.value->font()) row.value->setFont(valueFont);
        row.name->setText(translated(fact.name));
        // The last word of a shortened number never stands alone on a line.
        if (const qsizetype space = shown.lastIndexOf(' '); number && space >= 0) shown[space] = QChar::Nbsp;
        row.value->setText(shown);
        row.value->setTextInteractionFlags(fact.why.empty() ? Qt::TextSelectableByMouse
                                                            : Qt::NoTextInteraction);
        row.widget->setCursor(fact.why.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
        row.why->setVisible(!fact.why.empty());
        row.why->setAccessibleName(tr("Explain %1").arg(row.name->text()));
        row.copy->setAccessibleName(tr("Copy %1").arg(row.name->text()));
        row.copy->setVisible(std::ranges::any_of(start, isDigit));
    }
}

}  // namespace fliphop
