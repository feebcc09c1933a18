#include "app/page/why_panel.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTextBrowser>
#include <QToolButton>

#include "app/widgets/controls.h"
#include "app/widgets/explanation_text.h"
#include "app/widgets/text_size.h"

namespace fliphop {

WhyPanel::WhyPanel()
    : m_back(makeIconButton("step-back", tr("Back to the last explanation"), {}, true)),
      m_play(makeButton(tr("Play this move"), "play", tr("Play the move that is explained"))),
      m_text(makeReader(tr("Explanation"))) {
    setObjectName("why");
    m_play->setObjectName("playMove");
    m_text->setObjectName("explanation");

    QToolButton* close = makeIconButton("close", tr("Close the explanation"), {}, true);

    auto* row = new QHBoxLayout;
    row->addWidget(m_back);
    row->addStretch();
    row->addWidget(m_play);
    row->addStretch();
    row->addWidget(close);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addLayout(row);
    column->addWidget(m_text, 1);

    connect(m_text, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) { explain(topicOf(link)); });
    connect(close, &QToolButton::clicked, this, [this] { explain({}); });
    connect(m_back, &QToolButton::clicked, this, [this] {
        const Topic last = m_earlier.back();
        m_earlier.pop_back();
        turnTo(last);
    });
    connect(m_play, &QPushButton::clicked, this,
            [this] { emit moveChosen(std::string(m_explanation->move)); });
    connect(&m_runner, &JobRunner::cancelled, this, [this] { explain({}); });
    connect(&m_runner, &JobRunner::failed, this, [this](const QString& cause) {
        explain({});
        emit failed(cause);
    });
    withTextSize(this, [this] { showText(); });
}

void WhyPanel::explain(const Topic& topic) {
    if (topic == m_topic) return;
    if (topic.empty())
        m_earlier.clear();
    else if (!m_topic.empty())
        m_earlier.push_back(m_topic);
    turnTo(topic);
}

void WhyPanel::follow(TeacherPtr teacher, const Topic& topic) {
    m_teacher = std::move(teacher);
    m_earlier.clear();
    // The old marks may not fit the new position.
    if (m_explanation) m_explanation->marks.clear();
    turnTo(topic);
}

void WhyPanel::turnTo(const Topic& topic) {
    m_topic = m_teacher ? topic : Topic();
    m_back->setEnabled(!m_earlier.empty());
    m_play->setEnabled(false);
    if (m_topic.empty()) {
        m_runner.stop();
        m_explanation.reset();
        emit changed();
        return;
    }
    m_runner.start(
        tr("Working out the explanation"),
        [teacher = m_teacher, wanted = m_topic](const RunContext& context) {
            return teacher->explain(wanted, context);
        },
        [this](Explanation explanation) {
            m_explanation = std::move(explanation);
            m_play->setEnabled(true);
            showText();
            emit changed();
        });
}

void WhyPanel::setPlayable(bool playable) {
    m_playable = playable;
    m_play->setVisible(m_playable && m_explanation && !m_explanation->move.empty());
}

void WhyPanel::showText() {
    if (m_explanation) m_text->setHtml(toHtml(*m_explanation, Theme::current(), true));
    setPlayable(m_playable);
}

}  // namespace fliphop
