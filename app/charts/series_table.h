#pragma once

#include <QTableView>

#include <string>

#include "app/charts/chart_data.h"
#include "solver/check/check.h"

namespace fliphop {

/// What a chart plots as a table, whose selection is one stretch of rows.
class SeriesTable : public QTableView {
    Q_OBJECT

public:
    explicit SeriesTable(QWidget* parent = nullptr);

    /// Null empties the table.
    void setChart(ChartDataPtr chart);

    /// Adds a column of the user's values, with the wrong ones marked. Null takes it away.
    void setFindings(std::shared_ptr<const Findings> findings);

    /// Selects a row and scrolls to it, unless it is the current one already.
    void showRow(std::size_t row);

    /// The selected rows, from the first up to but not including the second.
    std::pair<std::size_t, std::size_t> selectedRows() const;

    /// Searching would spell out millions of rows.
    void keyboardSearch(const QString& /*text*/) override {}

    QSize sizeHint() const override { return {1, 5 * fontMetrics().height()}; }

signals:
    void rowChosen(std::size_t row);
    void rowActivated(std::size_t row);
    void copyRequested();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class Model;

    void shareWidth();

    Model* m_model;
    std::vector<int> m_lengths;  ///< About how many characters each column needs.
};

/// Rows in full, a line each, with a tab between the columns.
std::string rowsAsText(const ChartData& chart, std::size_t begin, std::size_t end, const RunContext& context);

}  // namespace fliphop
