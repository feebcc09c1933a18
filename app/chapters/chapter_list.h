#pragma once

#include <QListView>

#include "app/study/study.h"

namespace fliphop {

/// A study's chapters, with the draft last in italics. Choosing one shows it, and dragging one moves it.
class ChapterList : public QListView {
    Q_OBJECT

public:
    explicit ChapterList(Study& study);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    class Model;

    void refresh();

    Study& m_study;
    Model* m_model;
    bool m_refreshing = false;
};

}  // namespace fliphop
