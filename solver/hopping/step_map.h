#pragma once

#include <cstddef>
#include <cstdint>

namespace fliphop::hopping {

/// A step function, in memory that it does not own: from starts[i] up to the next start it has values[i].
/// The starts rise from 0. Both arrays have room for kPadding entries after the last step.
struct StepMap {
    static constexpr std::size_t kPadding = 16;

    std::int32_t* starts = nullptr;
    std::int32_t* values = nullptr;
    std::size_t size = 0;
};

/// Writes x → then(first(x) − lowering) to `result`, with equal neighbouring steps joined, and returns the
/// number of steps. `result` may be `first`. `then` must come from here or from listStones, which mark the
/// end of the starts. It takes linear time when the values of `first` rise, or rise, drop once and rise
/// again.
std::size_t compose(const StepMap& first, std::int32_t lowering, const StepMap& then, const StepMap& result,
                    unsigned threads = 1);

/// Makes `stones` the map that rounds down to a stone: stone j is at sums[j] + ones · j.
/// Precondition: its starts and values are one array, and `sums` has as much padding.
void listStones(const std::int32_t* sums, std::int32_t ones, const StepMap& stones, unsigned threads);

/// Fills `result` with steps whose values are `stones`, and which start `raise` above them, or at 0.
void startAbove(const std::int32_t* stones, std::int32_t raise, const StepMap& result, unsigned threads);

}  // namespace fliphop::hopping
