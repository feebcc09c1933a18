#include "app/chapters/chapter_list.h"

#include <QAbstractListModel>
#include <QDropEvent>
#include <QScopedValueRollback>

#include "app/base/text.h"
#include "app/widgets/text_size.h"
#include "app/widgets/theme.h"
#include "solver/study/new_chapter.h"

namespace fliphop {

class ChapterList::Model : public QAbstractListModel {
public:
    Model(const Study& study, QObject* parent) : QAbstractListModel(parent), m_study(study) {}

    /// Rows come and go at the end only, so that the list keeps its place.
    void followSize() {
        const int size = static_cast<int>(m_study.size());
        if (size == m_rows) return;
        const bool grows = size > m_rows;
        grows ? beginInsertRows({}, m_rows, size - 1) : beginRemoveRows({}, size, m_rows - 1);
        m_rows = size;
        grows ? endInsertRows() : endRemoveRows();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_rows; }
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return QAbstractListModel::flags(index) |
               (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const std::size_t row = index.row();
        if (role == Qt::SizeHintRole) return QSize(1, 6 + scaled(18));
        if (row >= m_study.size()) return {};
        const bool draft = m_study.showsDraft() && row == m_study.shown();
        if (role == Qt::FontRole && draft) {
            QFont italic;
            italic.setItalic(true);
            return italic;
        }
        if (role == Qt::ToolTipRole && draft)
            return ChapterList::tr("This becomes a chapter once you change it.");

        if (role != Qt::DisplayRole && role != Qt::ToolTipRole) return {};
        const QString title = translated(titleOf(m_study.chapter(row)));
        if (role == Qt::ToolTipRole) return "<p>" + title.toHtmlEscaped();
        return draft ? title
                     : QString(m_study.chapter(row).question.empty() ? "%1.  %2" : "%1?  %2")
                           .arg(QString::number(row + 1), title);
    }

private:
    const Study& m_study;
    int m_rows = 0;
};

ChapterList::ChapterList(Study& study) : m_study(study), m_model(new Model(study, this)) {
    setObjectName("chapters");
    setAccessibleName(tr("Chapters"));
    setProperty("panel", true);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setDragDropMode(InternalMove);
    setMinimumHeight(40);
    setModel(m_model);
    connect(&study, &Study::changed, this, &ChapterList::refresh);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (!m_refreshing && index.isValid()) m_study.show(index.row());
    });
    refresh();
}

void ChapterList::refresh() {
    const QScopedValueRollback refreshing(m_refreshing, true);
    m_model->followSize();
    setCurrentIndex(m_model->index(m_study.shown()));
    viewport()->update();
}

void ChapterList::mousePressEvent(QMouseEvent* event) {
    // The chapter on show stays marked.
    if (indexAt(event->pos()).isValid()) QListView::mousePressEvent(event);
}

// The chapter that is dragged is the one on show, as pressing on it has shown it.
void ChapterList::dropEvent(QDropEvent* event) {
    const QPoint place = event->position().toPoint();
    const QModelIndex under = indexAt(place);
    const std::size_t gap = !under.isValid()
                                ? m_study.size()
                                : under.row() + (place.y() > visualRect(under).center().y() ? 1 : 0);
    m_study.moveTo(gap > m_study.shown() ? gap - 1 : gap);
    // Qt would remove the row after a move.
    event->setDropAction(Qt::IgnoreAction);
    event->accept();
    setState(NoState);
}

}  // namespace fliphop
