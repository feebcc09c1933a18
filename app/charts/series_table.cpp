#include "app/charts/series_table.h"

#include <QAction>
#include <QHeaderView>
#include <QKeyEvent>

#include <algorithm>
#include <utility>

#include "app/widgets/controls.h"

namespace fliphop {

class SeriesTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setSeries(SeriesPtr series) {
        beginResetModel();
        m_series = std::move(series);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return m_series && !parent.isValid() ? m_series->size() : 0;
    }
    int columnCount(const QModelIndex& parent) const override {
        return m_series && !parent.isValid() ? 2 : 0;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::TextAlignmentRole) return kAlignment;
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole) return {};
        std::string digits = (index.column() == 0 ? m_series->x() : m_series->y()).digits(index.row());
        if (role == Qt::ToolTipRole) return translated(shortened(digits));
        // The view shortens it further, to the two ends that fit.
        constexpr std::size_t kEnd = 40;
        if (digits.size() > 2 * kEnd) digits.replace(kEnd, digits.size() - 2 * kEnd, "…");
        return toQString(digits);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role == Qt::TextAlignmentRole) return kAlignment;
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal || !m_series) return {};
        return translated(section == 0 ? m_series->chart().xName : m_series->chart().yName);
    }

private:
    static constexpr int kAlignment = (Qt::AlignRight | Qt::AlignVCenter).toInt();

    SeriesPtr m_series;
};

SeriesTable::SeriesTable(QWidget* parent) : QTableView(parent), m_model(new Model(this)) {
    setAccessibleName(tr("Table of the chart"));
    setModel(m_model);
    setSelectionBehavior(SelectRows);
    setSelectionMode(ContiguousSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setTextElideMode(Qt::ElideMiddle);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setStyleSheet(
        "QTableView { border: 1px solid palette(mid); } QTableView:focus { border-color: palette(highlight); "
        "}"
        "QHeaderView::section { background: palette(base); border: none; border-bottom: 1px solid "
        "palette(mid);"
        " padding: 4px 3px; font-weight: bold; }");
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);

    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(addAction(tr("Copy")), &QAction::triggered, this, &SeriesTable::copyRequested);
    connect(addAction(tr("Select all")), &QAction::triggered, this, &QTableView::selectAll);
    connect(this, &QTableView::activated, this,
            [this](const QModelIndex& index) { emit pointActivated(index.row()); });
}

void SeriesTable::setSeries(SeriesPtr series) {
    const std::size_t digits = series ? series->x().digits(series->size() - 1).size() : 0;
    m_model->setSeries(std::move(series));
    const int wanted = fontMetrics().horizontalAdvance('0') * (std::min<std::size_t>(digits, 20) + 2);
    setColumnWidth(0, std::clamp(wanted, 64, 124));
}

void SeriesTable::showPoint(std::size_t point) {
    const QModelIndex index = m_model->index(point, 0);
    if (index.row() == currentIndex().row() && selectionModel()->hasSelection()) return;
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(index, PositionAtCenter);
}

std::pair<std::size_t, std::size_t> SeriesTable::selectedRows() const {
    const QItemSelection selection = selectionModel()->selection();
    if (selection.isEmpty()) return {};
    return {std::ranges::min(selection, {}, &QItemSelectionRange::top).top(),
            std::ranges::max(selection, {}, &QItemSelectionRange::bottom).bottom() + 1};
}

void SeriesTable::keyPressEvent(QKeyEvent* event) {
    if (event == QKeySequence::Copy) return emit copyRequested();
    QTableView::keyPressEvent(event);
}

void SeriesTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (current.isValid()) emit pointChosen(current.row());
}

std::string rowsAsText(const Series& series, std::size_t begin, std::size_t end, const RunContext& context) {
    std::string text;
    for (std::size_t row = begin; row < end; ++row) {
        context.advance(static_cast<double>(row - begin) / (end - begin));
        text.append(series.x().digits(row)).append("\t").append(series.y().digits(row)).append("\n");
    }
    return text;
}

Report reportOf(const SeriesPtr& series) {
    return {{series->chart().xName.english(), series->chart().yName.english()},
            [series](const RowSink& sink, const RunContext&) {
                sink({series->x().numbers(), series->y().numbers()});
            }};
}

}  // namespace fliphop
