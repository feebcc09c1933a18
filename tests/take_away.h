#pragma once

#include <algorithm>
#include <string>

#include "solver/core/integer_parser.h"
#include "solver/core/position.h"

namespace fliphop {

/// The simplest game, for testing what all games share: take one to three from a heap. Multiples of four
/// lose.
class TakeAway : public Position {
public:
    explicit TakeAway(std::uint64_t heap) : m_heap(heap) {}

    static PositionPtr start(const Arguments& setup, const RunContext& /*context*/) {
        return std::make_shared<TakeAway>(setup.number("heap", 0, 1'000'000));
    }

    PositionPtr after(std::string_view move, const RunContext& /*context*/) const override {
        return std::make_shared<TakeAway>(m_heap - parseBounded(move, 1, most()));
    }
    bool finished() const override { return m_heap == 0; }
    bool winning() const override { return m_heap % 4 != 0; }
    std::string winningMove(const RunContext& /*context*/) const override {
        return std::to_string(m_heap % 4);
    }
    std::string randomMove(Random& random, const RunContext& /*context*/) const override {
        return std::to_string(1 + random() % most());
    }
    Arguments setup() const override { return {{"heap", std::to_string(m_heap)}}; }

private:
    std::uint64_t most() const { return std::min<std::uint64_t>(m_heap, 3); }

    std::uint64_t m_heap;
};

}  // namespace fliphop
