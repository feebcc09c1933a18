#pragma once

#include <QAbstractSlider>

#include "app/koopa/playback.h"

namespace fliphop::koopa {

/// A slider over a run's frames, which jumps to wherever it is pressed. Its own value is only a share of the
/// run, since frames do not fit an int.
class Timeline : public QAbstractSlider {
    Q_OBJECT

public:
    explicit Timeline(Playback& playback);

    /// Whether the bounces still to come are marked too.
    void setWhole(bool whole);
    QSize sizeHint() const override { return {200, 26}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// The frames that its length stands for. Until the run is shown whole, that does not give their number
    /// away.
    std::int64_t span() const {
        return m_whole ? m_playback.run().lastFrame() : m_playback.run().mostFrames();
    }
    QRectF track() const;
    void seekShare(double share);
    void refresh();

    Playback& m_playback;
    bool m_whole = false;
};

}  // namespace fliphop::koopa
