#pragma once

#include <QObject>

#include "app/study/study.h"

class QLabel;
class QTextBrowser;

namespace fliphop {

/// What Present adds to a page: the notes in large text, a line that says where the talk stands, and Page Up
/// and Page Down. The slides are the chapters, and within each the moves of its main line that have a note.
class Slides : public QObject {
    Q_OBJECT

public:
    Slides(Study& study, QWidget* parent);

    /// For the parent to lay out.
    QWidget* notes() const;
    QWidget* footer() const { return m_footer; }

    void setActive(bool on);

signals:
    void endWanted();

private:
    void step(bool forward);
    void refresh();

    Study& m_study;
    QTextBrowser* m_notes;
    QWidget* m_footer;
    QLabel* m_place;
    QLabel* m_title;  ///< Of a chapter that has no notes to stand over.
};

}  // namespace fliphop
