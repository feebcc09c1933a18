#pragma once

#include <QWidget>

#include "solver/core/query.h"

class QLabel;
class QPushButton;

namespace fliphop {

class Form;

/// The panel that asks a chart a question, gives it other series, and sets its axes and titles.
class ChartOptions : public QWidget {
    Q_OBJECT

public:
    ChartOptions();

    /// Offers what the chart's query takes. Emits nothing.
    void showChart(const Request& chart);
    /// Returns whether the parameter is one of its own.
    bool showError(const QString& message, const QString& parameter);

signals:
    /// The chart that was shown, as the user now wants it.
    void submitted(const Request& chart);

private:
    Request wanted() const;
    void submit();
    void addSeries();

    Request m_chart;
    Form* m_inquiry;
    Form* m_others;
    Form* m_look;
    QLabel* m_inquiryHeading;
    QLabel* m_othersHeading;
    QPushButton* m_add;
};

}  // namespace fliphop
