#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace fliphop {

/// Some of a chart's points, such as its records, at a bit a point.
class PointSet {
public:
    explicit PointSet(std::size_t points) : m_words(points / kWordBits + 1) {}

    void insert(std::size_t point) { m_words[point / kWordBits] |= std::uint64_t{1} << point % kWordBits; }

    bool contains(std::size_t point) const {
        return (m_words[point / kWordBits] >> point % kWordBits & 1) != 0;
    }

    /// The members from `begin` up to but not including `end`.
    std::size_t count(std::size_t begin, std::size_t end) const;

    /// The first member at or after `point`, which may be one past the last point.
    std::optional<std::size_t> firstFrom(std::size_t point) const;

    /// The last member before `point`, which may be one past the last point.
    std::optional<std::size_t> lastBefore(std::size_t point) const;

private:
    static constexpr std::size_t kWordBits = 64;

    std::vector<std::uint64_t> m_words;
};

}  // namespace fliphop
