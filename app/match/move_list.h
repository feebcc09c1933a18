#pragma once

#include <QListView>

namespace fliphop {

class Match;

/// The moves of a match, with variations indented. Choosing one goes there.
class MoveList : public QListView {
    Q_OBJECT

public:
    explicit MoveList(Match& match, QWidget* parent = nullptr);

    /// Whether the moves that threw a win away are marked.
    void setMarksBlunders(bool marks);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Model;

    void refresh();

    Match& m_match;
    Model* m_model;
    bool m_refreshing = false;
};

}  // namespace fliphop
