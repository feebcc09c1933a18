#include "app/charts/series_table.h"

#include <QAction>
#include <QHeaderView>
#include <QKeyEvent>

#include <algorithm>
#include <numeric>
#include <utility>

#include "app/widgets/controls.h"
#include "app/widgets/text_size.h"
#include "app/widgets/theme.h"
#include "solver/core/table_writer.h"

namespace fliphop {
namespace {

/// More do not fit beside a chart. A saved table has them all.
constexpr int kMostShown = 4;

/// Among many columns a real has few digits. The view shortens a long number further, to the two ends that
/// fit.
QString cellText(std::string text, bool brief) {
    constexpr std::size_t kEnd = 40;
    constexpr std::size_t kLongestReal = 22;
    if (brief && text.size() <= kLongestReal && text.contains('.'))
        return QString::number(toQString(text).toDouble(), 'g', 4);
    if (text.size() > 2 * kEnd) text.replace(kEnd, text.size() - 2 * kEnd, "…");
    return toQString(text);
}

}  // namespace

class SeriesTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setChart(ChartDataPtr chart) {
        beginResetModel();
        m_data = std::move(chart);
        m_names.clear();
        if (m_data) {
            if (m_data->listings.size() > 1) m_names << SeriesTable::tr("series");
            for (const Message& name : sharedNames(m_data->listings)) m_names << translated(name);
            m_names = m_names.mid(0, kMostShown);
        }
        m_findings.reset();
        endResetModel();
    }

    /// The selection stays.
    void setFindings(std::shared_ptr<const Findings> findings) {
        if (findings == m_findings) return;
        if (m_findings) {
            beginRemoveColumns({}, m_names.size(), m_names.size());
            m_findings.reset();
            endRemoveColumns();
        }
        if (!findings) return;
        beginInsertColumns({}, m_names.size(), m_names.size());
        m_findings = std::move(findings);
        endInsertColumns();
    }

    int rowCount(const QModelIndex& parent) const override {
        return m_data && !parent.isValid() ? m_data->rows() : 0;
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : m_names.size() + (m_findings ? 1 : 0);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role == Qt::TextAlignmentRole) return kAlignment;
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole && role != Qt::ForegroundRole) return {};
        const Rows::Row* yours = rowAt(index.row());
        const bool wrong = yours != nullptr && yours->wrong;
        if (role == Qt::ForegroundRole) return wrong ? Theme::current().losing : QVariant();
        const bool own = index.column() < m_names.size();
        const std::string text = own                ? m_data->cells(index.row())[index.column()]
                                 : yours != nullptr ? m_findings->rows.valueOf(*yours).get_str()
                                                    : "";
        if (role == Qt::ToolTipRole) return translated(shortened(text));
        return (wrong && !own ? "✗ " : "") + cellText(text, m_names.size() > 2);
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role == Qt::TextAlignmentRole) return kAlignment;
        if ((role != Qt::DisplayRole && role != Qt::ToolTipRole) || orientation != Qt::Horizontal) return {};
        const QString name = m_names.value(section, SeriesTable::tr("yours"));
        return role == Qt::ToolTipRole ? "<p>" + name.toHtmlEscaped() : name;
    }

private:
    static constexpr int kAlignment = (Qt::AlignRight | Qt::AlignVCenter).toInt();

    /// Of the user's rows for a point, a wrong one if there is one; or null.
    const Rows::Row* rowAt(std::size_t point) const {
        if (!m_findings || point >= m_data->listings.front()->size()) return nullptr;
        const Integer key = m_data->chart().points.x(point);
        const std::span<const Rows::Row> rows = m_findings->rows.between(key, key + 1);
        const auto wrong = std::ranges::find_if(rows, [](const Rows::Row& row) { return row.wrong != 0; });
        return rows.empty() ? nullptr : wrong != rows.end() ? &*wrong : &rows.front();
    }

    ChartDataPtr m_data;
    QStringList m_names;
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
    horizontalHeader()->setTextElideMode(Qt::ElideRight);
    horizontalHeader()->setMinimumSectionSize(1);
    horizontalHeader()->setSectionsClickable(false);

    setContextMenuPolicy(Qt::ActionsContextMenu);
    connect(addAction(tr("Copy")), &QAction::triggered, this, &SeriesTable::copyRequested);
    connect(addAction(tr("Select all")), &QAction::triggered, this, &QTableView::selectAll);
    connect(this, &QTableView::activated, this,
            [this](const QModelIndex& index) { emit rowActivated(index.row()); });
}

void SeriesTable::setChart(ChartDataPtr chart) {
    constexpr int kLongest = 20;
    m_model->setChart(std::move(chart));
    scrollToTop();
    m_lengths.assign(m_model->columnCount({}), 3);
    for (int column = 0; column < std::ssize(m_lengths); ++column) {
        const int rows = m_model->rowCount({});
        int& length = m_lengths[column];
        length = std::min<int>(
            m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString().size() + 1, kLongest / 2);
        for (const int row : {0, rows / 3, rows / 2, rows - 1})
            length = std::clamp<int>(m_model->index(row, column).data().toString().size(), length, kLongest);
    }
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
    std::vector<int> lengths = m_lengths;
    // The user's values are like the right ones, after a cross.
    if (!lengths.empty()) lengths.resize(m_model->columnCount({}), lengths.back() + 2);
    const int all = std::accumulate(lengths.begin(), lengths.end(), 2 * std::ssize(lengths));
    for (int column = 0; column < std::ssize(lengths); ++column)
        setColumnWidth(column, room * (lengths[column] + 2) / all);
}

void SeriesTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    shareWidth();
}

void SeriesTable::showRow(std::size_t row) {
    const QModelIndex index = m_model->index(row, 0);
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
    if (current.isValid()) emit rowChosen(current.row());
}

std::string rowsAsText(const ChartData& chart, std::size_t begin, std::size_t end,
                       const RunContext& context) {
    std::string text;
    writeTable(
        reportOf(chart.listings, begin, end), TableFormat::Text, {},
        [&](std::string_view more) { text += more; }, context);
    std::ranges::replace(text, ' ', '\t');
    return text;
}

}  // namespace fliphop
