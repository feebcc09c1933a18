#include "app/match/move_list.h"

#include <QAbstractListModel>
#include <QScopedValueRollback>

#include <algorithm>

#include "app/match/match.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"

namespace fliphop {

class MoveList::Model : public QAbstractListModel {
public:
    Model(const Match& match, QObject* parent) : QAbstractListModel(parent), m_match(match) {}

    void reload() {
        beginResetModel();
        m_entries = m_match.tree() != nullptr ? m_match.tree()->outline() : std::vector<GameTree::Entry>();
        endResetModel();
    }

    void setMarksBlunders(bool marks) { m_marksBlunders = marks; }
    std::size_t nodeAt(int row) const { return m_entries[row].id; }
    int rowOf(std::size_t node) const {
        return std::ranges::find(m_entries, node, &GameTree::Entry::id) - m_entries.begin();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_entries.size(); }

    QVariant data(const QModelIndex& index, int role) const override {
        const GameTree::Entry& entry = m_entries[index.row()];
        const GameTree::Node& node = m_match.tree()->node(entry.id);
        const bool blunder = m_marksBlunders && m_match.tree()->isBlunder(entry.id);
        if (role == Qt::ForegroundRole && blunder) return Theme::current().losing;
        if (role == Qt::SizeHintRole) return QSize(1, 22);
        if (role == Qt::DecorationRole && entry.id != 0)
            return themedIcon(node.ply % 2 == 1 ? "first" : "second");
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole) return {};
        if (entry.id == 0) return tr("Start");

        constexpr std::size_t kDeepest = 5;
        const QString indent(
            static_cast<qsizetype>(std::min(entry.depth, kDeepest)) - (entry.opensVariation ? 1 : 0),
            u'\u2003');
        // The cross comes first, as the end of a long row is cut off.
        const QString move =
            blunder ? tr("✗ %1  lost the win").arg(toQString(node.move)) : toQString(node.move);
        return QString("%1%2%3.  %4")
            .arg(indent, entry.opensVariation ? "↳ " : "", QString::number(node.ply), move);
    }

private:
    const Match& m_match;
    std::vector<GameTree::Entry> m_entries;
    bool m_marksBlunders = false;
};

MoveList::MoveList(Match& match, QWidget* parent)
    : QListView(parent), m_match(match), m_model(new Model(match, this)) {
    setObjectName("moves");
    setProperty("panel", true);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(56);
    setModel(m_model);
    connect(&match, &Match::gameChanged, m_model, &Model::reload);
    connect(&match, &Match::positionChanged, this, &MoveList::refresh);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& chosen) {
        if (!m_refreshing && chosen.isValid()) m_match.goTo(m_model->nodeAt(chosen.row()));
    });
}

void MoveList::setMarksBlunders(bool marks) {
    m_model->setMarksBlunders(marks);
    viewport()->update();
}

void MoveList::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    scrollTo(currentIndex());
}

void MoveList::refresh() {
    const QScopedValueRollback refreshing(m_refreshing, true);
    if (std::cmp_not_equal(m_model->rowCount({}), m_match.tree()->size())) m_model->reload();
    setCurrentIndex(m_model->index(m_model->rowOf(m_match.tree()->currentId())));
    scrollTo(currentIndex());
}

}  // namespace fliphop
