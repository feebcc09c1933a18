#pragma once

#include <QAbstractScrollArea>

#include "app/koopa/playback.h"
#include "solver/core/topic.h"

namespace fliphop::koopa {

/// The legs of a run, each with its length and the sum so far; choosing one goes to its bounce. It paints its
/// own rows, as Qt's item views keep memory for each of what may be ten million.
class LegList : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit LegList(Playback& playback);

    /// Whether the legs still to come are listed too.
    void setWhole(bool whole);
    /// Where a leg's row is, in the viewport.
    QRect rowRect(std::int64_t bounce) const;

    QSize sizeHint() const override { return {1, 4 * rowHeight()}; }

signals:
    /// The user has clicked a length or a distance.
    void asked(const Topic& topic);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int rowHeight() const { return fontMetrics().height() + 6; }
    std::int64_t listed() const { return m_whole ? m_playback.run().bounces() : m_done; }
    void refresh();

    Playback& m_playback;
    bool m_whole = false;
    int m_lengthLeft = 0;  ///< Where the numbers were last painted.
    int m_lengthRight = 0;
    int m_sumLeft = 0;
    std::int64_t m_done = 0;  ///< The legs that have ended.
};

}  // namespace fliphop::koopa
