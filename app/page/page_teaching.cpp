#include <QGridLayout>
#include <QKeyEvent>
#include <QPushButton>

#include "app/base/text.h"
#include "app/page/page.h"
#include "app/page/why_panel.h"
#include "app/widgets/controls.h"

namespace fliphop {

void Page::setUse(Use use, int computerSide) {
    m_use = use;
    m_computerSide = computerSide;
    useChanged();
    refreshMarks();
}

WhyPanel& Page::why() {
    if (m_why != nullptr) return *m_why;
    m_why = new WhyPanel;
    m_why->follow(teacher(), {});
    m_grid->addWidget(m_why, 1, 1);
    m_why->hide();
    connect(m_why, &WhyPanel::moveChosen, this, &Page::playMove);
    connect(m_why, &WhyPanel::failed, this,
            [this](const QString& cause) { emit remarked(asSentence(cause)); });
    connect(m_why, &WhyPanel::changed, this, [this] {
        refreshMarks();
        keepView();
    });
    return *m_why;
}

void Page::explain(const Topic& topic) {
    if (!m_upToDate || m_grid == nullptr || (topic.empty() && m_why == nullptr)) return;
    if (!topic.empty() && mayTell()) hold();
    why().explain(topic);
}

Topic Page::explained() const {
    return m_why != nullptr ? m_why->topic() : Topic();
}

Topic Page::askable() const {
    return m_why != nullptr && m_why->explanation() && m_why->explanation()->askable ? m_why->topic()
                                                                                     : Topic();
}

void Page::followPosition(const Topic& topic) {
    if (m_grid == nullptr) return;
    if (m_why != nullptr || !topic.empty()) why().follow(teacher(), topic);
    refreshMarks();
}

void Page::setMarks(Marks marks) {
    m_marks = std::move(marks);
    refreshMarks();
}

void Page::setHintMarks(Marks marks) {
    m_hintMarks = std::move(marks);
    refreshMarks();
}

void Page::refreshMarks() {
    placeParts();
    if (!m_upToDate) return;
    Marks marks = m_marks;
    if (m_why != nullptr) {
        m_why->setPlayable(mayTell());
        if (m_why->explanation()) marks = joined(marks, m_why->explanation()->marks);
    }
    showMarks(joined(marks, m_hintMarks));
    emit explainingChanged(!explained().empty());
}

QPushButton* Page::makeWhyButton(const std::function<Topic()>& topic) {
    QPushButton* button = makeButton(
        tr("Why?"), "why", tr("Explain the position, and then any number that you click"), Qt::Key_Y);
    button->setObjectName("explain");
    button->setCheckable(true);
    // A question has a button of its own.
    connect(this, &Page::explainingChanged, button, [this, button](bool on) {
        button->setChecked(on);
        button->setVisible(m_use == Use::Free);
    });
    connect(button, &QPushButton::clicked, this,
            [this, topic](bool on) { explain(on && m_upToDate ? topic() : Topic()); });
    return button;
}

void Page::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !explained().empty())
        explain({});
    else
        QWidget::keyPressEvent(event);
}

}  // namespace fliphop
