#pragma once

#include <QByteArray>
#include <QImage>

#include <functional>

#include "solver/core/run_context.h"

namespace fliphop {

/// A looping GIF of opaque frames of one size, which rests on the last frame. Each frame is asked for once or
/// twice, and only one is held at a time.
QByteArray encodeGif(std::size_t frames, const std::function<QImage(std::size_t frame)>& imageOf,
                     int centiseconds, const RunContext& context);

}  // namespace fliphop
