#include "solver/koopa/trace.h"

#include <algorithm>

#include "solver/core/errors.h"

namespace fliphop::koopa {

void trace(const Run& run, const RowSink& sink, const RunContext& context) {
    const std::int64_t frames = run.lastFrame() + 1;
    if (frames > kMostTraceCharacters / run.places())
        throw InputError(
            Message::counted("the trace is too long, %1 frame of %2 characters: the limit is %3 characters",
                             "the trace is too long, %1 frames of %2 characters: the limit is %3 characters",
                             frames, run.places(), roundNumber(kMostTraceCharacters)));

    // The chunk's strings are written over, so that a frame costs one copy and no allocation.
    constexpr std::int64_t kChunkCharacters = 1 << 17;
    Chunk chunk = {TextColumn(std::min(frames, kChunkCharacters / run.places() + 1)), NumberColumn()};
    auto& texts = std::get<TextColumn>(chunk[0]);
    auto& distances = std::get<NumberColumn>(chunk[1]);
    std::string ring = '0' + run.level().row();
    Frame frame;
    const auto emit = [&] {
        std::string& text = texts[distances.size()];
        text = ring;
        text[run.place(frame.offset)] = frame.heading() > 0 ? '>' : '<';
        distances.push(frame.distance);
        const std::int64_t done = frame.index() + 1;
        if (distances.size() < texts.size() && done < frames) return;
        texts.resize(distances.size());
        context.advance(static_cast<double>(done) / frames);
        sink(chunk);
        distances = {};
    };

    emit();
    while (frame.bounces < run.bounces()) {
        const Leg leg = run.leg(frame.bounces + 1);
        while (frame.offset != leg.to) {
            frame.offset += frame.heading();
            ++frame.distance;
            emit();
        }
        ring[leg.brick + 1] = '0';
        ++frame.bounces;
        emit();
    }
}

}  // namespace fliphop::koopa
