#include "app/page/move_list.h"

#include <QAbstractListModel>
#include <QContextMenuEvent>
#include <QScopedValueRollback>

#include <algorithm>

#include "app/widgets/controls.h"
#include "app/widgets/text_size.h"
#include "app/widgets/theme.h"
#include "solver/core/text.h"

namespace fliphop {

class MoveList::Model : public QAbstractListModel {
public:
    Model(const Game& game, bool sides, QObject* parent)
        : QAbstractListModel(parent), m_game(game), m_sides(sides) {}

    void setChapter(const Chapter& chapter) {
        const auto sameParent = [](const Move& one, const Move& other) { return one.parent == other.parent; };
        const bool sameRows = m_moves.size() == chapter.moves.size() &&
                              m_moves.commonStart(chapter.moves, sameParent) == m_moves.size();
        if (!sameRows) beginResetModel();
        m_moves = chapter.moves;
        if (sameRows) return;
        m_rows = listMoves(chapter);
        endResetModel();
    }

    std::size_t moveAt(int row) const { return m_rows[row].number; }
    int rowOf(std::size_t move) const {
        return std::ranges::find(m_rows, move, &ListedMove::number) - m_rows.begin();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_rows.size(); }

    QVariant data(const QModelIndex& index, int role) const override {
        const ListedMove& row = m_rows[index.row()];
        if (role == Qt::SizeHintRole) return QSize(1, 4 + scaled(18));
        if (row.number == 0) return role == Qt::DisplayRole ? MoveList::tr("Start") : QVariant();
        const Move& move = m_moves[row.number - 1];
        const bool blunder = isBlunder && isBlunder(row.number);
        if (role == Qt::ForegroundRole && blunder) return Theme::current().losing;
        if (role == Qt::DecorationRole && m_sides) return themedIcon(row.ply % 2 == 1 ? "first" : "second");
        if (role == Qt::ToolTipRole && !move.note.empty())
            return "<p>" + toQString(cutShort(move.note, 300)).toHtmlEscaped();
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole) return {};

        constexpr std::size_t kDeepest = 5;
        const QString indent(
            static_cast<qsizetype>(std::min(row.depth, kDeepest)) - (row.opensVariation ? 1 : 0), u'\u2003');
        const QString text = translated(m_game.play.wordMove(move.text)) + (move.note.empty() ? "" : " ✎");
        // The cross comes first, as the end of a long row is cut off.
        return QString("%1%2%3.  %4")
            .arg(indent, row.opensVariation ? "↳ " : "", QString::number(row.ply),
                 blunder ? MoveList::tr("✗ %1  lost the win").arg(text) : text);
    }

    std::function<bool(std::size_t)> isBlunder;

private:
    const Game& m_game;
    bool m_sides;
    SharedList<Move> m_moves;
    std::vector<ListedMove> m_rows{1};
};

MoveList::MoveList(const Game& game, bool sides) : m_model(new Model(game, sides, this)) {
    setObjectName("moves");
    setAccessibleName(tr("Moves"));
    setProperty("panel", true);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumHeight(56);
    setModel(m_model);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (!m_showing && index.isValid()) emit chosen(m_model->moveAt(index.row()));
    });
}

void MoveList::showMoves(const Chapter& chapter) {
    const QScopedValueRollback showing(m_showing, true);
    m_model->setChapter(chapter);
    setCurrentIndex(m_model->index(m_model->rowOf(chapter.current)));
    scrollTo(currentIndex());
    viewport()->update();
}

void MoveList::markBlunders(std::function<bool(std::size_t)> isBlunder) {
    m_model->isBlunder = std::move(isBlunder);
    viewport()->update();
}

void MoveList::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    scrollTo(currentIndex());
}

void MoveList::contextMenuEvent(QContextMenuEvent* event) {
    emit menuRequested(event->globalPos());
}

}  // namespace fliphop
