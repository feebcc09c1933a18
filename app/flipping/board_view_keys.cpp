#include <QKeyEvent>

#include "app/flipping/board_view.h"
#include "solver/flipping/play/strategy.h"

namespace fliphop::flipping {
namespace {

/// The allowed length that is `steps` places after `length` among them, or as far as they go.
std::uint32_t steppedLength(std::span<const std::uint32_t> lengths, std::uint32_t length,
                            std::int64_t steps) {
    const std::int64_t place = std::ranges::find(lengths, nearestLength(lengths, length)) - lengths.begin();
    return lengths[std::clamp<std::int64_t>(place + steps, 0, std::ssize(lengths) - 1)];
}

}  // namespace

/// Moves the cursor, or with a corner chosen, the lower left disc of the rectangle.
void BoardView::step(int right, int up, bool far) {
    const Rectangle seen = visibleDiscs(viewport());
    if (m_scene.corner) {
        const Strips& strips = m_scene.board->rules().strips;
        Rectangle move = m_scene.preview.value_or(Rectangle::spanning(*m_scene.corner, *m_scene.corner));
        const int stride = far ? 10 : 1;
        move.width = steppedLength(lengthsEndingAt(strips.across, move.x), move.width, -right * stride);
        move.height = steppedLength(lengthsEndingAt(strips.up, move.y), move.height, -up * stride);
        aim(m_scene.corner, m_scene.corner, move);
        return reveal(move.lowerLeft());
    }
    const auto moved = [far](std::uint32_t from, int way, std::uint32_t inView,
                             std::uint32_t last) -> std::uint32_t {
        return std::clamp<std::int64_t>(from + std::int64_t{way} * (far ? inView / 10 + 2 : 1), 1, last);
    };
    const Rectangle whole = m_scene.board->whole();
    Disc cursor = seen.upperRight();
    if (m_scene.cursor)
        cursor = {moved(m_scene.cursor->x, right, seen.width, whole.x),
                  moved(m_scene.cursor->y, up, seen.height, whole.y)};
    aim(cursor, {}, {});
    reveal(cursor);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const int right = (key == Qt::Key_Right) - (key == Qt::Key_Left);
    const int up = (key == Qt::Key_Up) - (key == Qt::Key_Down);
    if (!m_scene.board || event->modifiers().testFlag(Qt::ShiftModifier)) return Canvas::keyPressEvent(event);

    if (right != 0 || up != 0) {
        step(right, up, event->modifiers().testFlag(Qt::ControlModifier));
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        if (m_scene.preview)
            choose(*m_scene.preview);
        else
            m_scene.cursor && !m_scene.corner ? pick(*m_scene.cursor) : step(0, 0, false);
    } else if (key == Qt::Key_Escape && (m_scene.corner || m_scene.preview)) {
        m_dragStart.reset();
        aim(m_scene.corner, {}, {});
    } else if (key == Qt::Key_Home && !m_scene.outline->empty()) {
        // The last vertex of the outline is the last white disc.
        aim(m_scene.outline->back(), {}, {});
        reveal(m_scene.outline->back());
    } else {
        Canvas::keyPressEvent(event);
    }
}

}  // namespace fliphop::flipping
