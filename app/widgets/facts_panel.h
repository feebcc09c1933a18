#pragma once

#include <QWidget>

#include <vector>

#include "solver/core/report.h"

class QLabel;
class QToolButton;
class QVBoxLayout;

namespace fliphop {

/// Named results, the first of them large. A long value is shown shortened, and every number is copied in
/// full. Cheap enough to set on every frame.
class FactsPanel : public QWidget {
    Q_OBJECT

public:
    explicit FactsPanel(QWidget* parent = nullptr);

    void setFacts(std::vector<Fact> facts);
    const std::vector<Fact>& facts() const { return m_facts; }

signals:
    /// The user has clicked a fact that has an explanation.
    void asked(const Topic& topic);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Row {
        QWidget* widget;
        QLabel* name;
        QLabel* value;
        QToolButton* why;
        QToolButton* copy;
    };

    void addRow();

    std::vector<Fact> m_facts;
    std::vector<Row> m_rows;
    QVBoxLayout* m_layout;
};

}  // namespace fliphop
