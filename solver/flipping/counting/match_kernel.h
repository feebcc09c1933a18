#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "solver/flipping/nimber.h"

namespace fliphop::flipping {

/// Values that differ only in their lowest kPageBits bits are a page. Runs from one stretch to another have
/// values in few pages, so the others are skipped.
constexpr int kPageBits = 8;
constexpr Nimber kPage = 1 << kPageBits;

/// The kernel reads rows in steps of at most this many bytes.
constexpr std::size_t kMatchStep = 128;

/// Sets bit i of `bits` to the given bit of digits[i], for a multiple of 64 digits.
void extractBit(std::span<const std::uint8_t> digits, int bit, std::uint8_t* bits);

/// Where some rows of bits start, and the bytes from each row to the next.
struct RowsAt {
    const std::uint8_t* first;
    std::size_t stride;
};

/// Runs of one length, bit-sliced: the value of run i has, as its bit b, the XOR of bit i of the two rows b.
struct SlicedRuns {
    RowsAt last;
    RowsAt before;
    const std::uint8_t* present;  ///< The runs to count, a bit each.
    std::size_t bytes;            ///< A multiple of kMatchStep.
};

/// Adds to the counts of the values, which are sorted. The number of counts is a power of two, at most 2^12,
/// above every run's value. There is a row for each bit of such values, and at least kPageBits.
void countMatches(std::span<const SlicedRuns> batches, std::span<const Nimber> values,
                  std::span<std::uint64_t> counts);

/// The vector operations that countMatches takes for each run in a page with that many values.
double matchOperations(std::size_t valuesInPage, Nimber bound);

}  // namespace fliphop::flipping
