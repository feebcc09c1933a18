#include "app/charts/series_table.h"

#include <QAction>
#include <QHeaderView>
#include <QKeyEvent>

#include <algorithm>
#include <array>
#include <utility>

#include "app/widgets/controls.h"
#include "app/widgets/text_size.h"
#include "app/widgets/theme.h"

namespace fliphop {
namespace {

/// The partner of a bar, and the partner's height; both empty if it has none.
std::array<std::string, 2> partnerOf(const PairedBars& paired, std::size_t point) {
    const auto pair = std::ranges::lower_bound(paired.pairs, std::pair(point, std::size_t{0}));
    if (pair == paired.pairs.end() || pair->first != point) return {};
    return {std::to_string(pair->second), std::to_string(paired.values[pair->second])};
}

}  // namespace

class SeriesTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setSeries(SeriesPtr series) {
        beginResetModel();
        m_series = std::move(series);
        m_findings.reset();
        endResetModel();
    }

    /// The selection stays.
    void setFindings(std::shared_ptr<const Findings> findings) {
        if (findings == m_findings) return;
        if (m_findings) {
            beginRemoveColumns({}, 2, 2);
            m_findings.reset();
            endRemoveColumns();
        }
        if (!findings) return;
        beginInsertColumns({}, 2, 2);
        m_findings = std::move(findings);
        endInsertColumns();
    }

    int rowCount(const QModelIndex& parent) const override {
        return m_series && !parent.isValid() ? m_series->size() : 0;
    }
    int columnCount(const QModelIndex& parent) const override {
        return !m_series || parent.isValid() ? 0 : m_series->chart().paired ? 4 : m_findings ? 3 : 2;
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::TextAlignmentRole) return kAlignment;
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::ForegroundRole) return {};
        const Rows::Row* yours = rowAt(index.row());
        const bool wrong = yours != nullptr && yours->wrong;
        if (role == Qt::ForegroundRole) return wrong ? Theme::current().losing : QVariant();
        std::string digits =
            index.column() < 2 ? (index.column() == 0 ? m_series->x() : m_series->y()).digits(index.row())
            : !m_findings      ? partnerOf(*m_series->chart().paired, index.row())[index.column() - 2]
            : yours != nullptr ? m_findings->rows.valueOf(*yours).get_str()
                               : "";
        if (role == Qt::ToolTipRole) return translated(shortened(digits));
        // The view shortens it further, to the two ends that fit.
        constexpr std::size_t kEnd = 40;
        if (digits.size() > 2 * kEnd) digits.replace(kEnd, digits.size() - 2 * kEnd, "…");
        return (wrong && index.column() == 2 ? "✗ " : "") + toQString(digits);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role == Qt::TextAlignmentRole) return kAlignment;
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal || !m_series) return {};
        const Chart& chart = m_series->chart();
        if (section < 2) return translated(section == 0 ? chart.xName : chart.yName);
        return m_findings ? SeriesTable::tr("yours")
                          : translated(section == 2 ? chart.paired->xName : chart.paired->yName);
    }

private:
    static constexpr int kAlignment = (Qt::AlignRight | Qt::AlignVCenter).toInt();

    /// Of the user's rows for a point, a wrong one if there is one; or null.
    const Rows::Row* rowAt(std::size_t point) const {
        if (!m_findings) return nullptr;
        const Integer key = m_series->chart().firstX + point;
        const std::span<const Rows::Row> rows = m_findings->rows.between(key, key + 1);
        const auto wrong = std::ranges::find_if(rows, [](const Rows::Row& row) { return row.wrong != 0; });
        return rows.empty() ? nullptr : wrong != rows.end() ? &*wrong : &rows.front();
    }

    SeriesPtr m_series;
    std::shared_ptr<const Findings> m_findings;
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
    withTextSize(this, [this] { verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6); });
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
    m_keyWidth = wanted;
    shareWidth();
}

void SeriesTable::setFindings(std::shared_ptr<const Findings> findings) {
    m_model->setFindings(std::move(findings));
    shareWidth();
    if (currentIndex().isValid() && selectionModel()->hasSelection()) selectRow(currentIndex().row());
}

void SeriesTable::shareWidth() {
    // With room for a scroll bar, so that the columns hold still when it comes.
    const int room = std::max(120, width() - 22);
    const int columns = m_model->columnCount({});
    const int key =
        columns == 2 ? std::clamp(m_keyWidth, 56, room / 2) : std::clamp(m_keyWidth, 36, room / 3);
    for (int column = 0; column < columns; ++column) {
        const bool narrow = column == 0 || (columns == 4 && column == 2);
        setColumnWidth(column,
                       narrow ? key : (room - key * (columns / 2 == 2 ? 2 : 1)) / (columns == 2 ? 1 : 2));
    }
}

void SeriesTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    shareWidth();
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
        text.append(series.x().digits(row)).append("\t").append(series.y().digits(row));
        if (series.chart().paired)
            for (const std::string& cell : partnerOf(*series.chart().paired, row))
                text.append("\t").append(cell);
        text += '\n';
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
