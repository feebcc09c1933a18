#include "solver/koopa/kernels.h"

#include <algorithm>
#include <array>
#include <bit>

#include "solver/platform/vector_targets.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solver/koopa/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fliphop::koopa::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// A word's worth of characters, as one bit each.
struct Marks {
    std::uint64_t bricks = 0;
    std::uint64_t cells = 0;
};

HWY_INLINE Marks mark(const char* text) {
    const hn::CappedTag<std::uint8_t, kWordCells> d;
    const auto one = hn::Set(d, '1');
    const auto bits = [&](auto mask) HWY_ATTR {
        std::uint64_t word = 0;
        hn::StoreMaskBits(d, mask, reinterpret_cast<std::uint8_t*>(&word));
        return word;
    };
    Marks marks;
    for (std::size_t at = 0; at < kWordCells; at += hn::Lanes(d)) {
        const auto characters = hn::LoadU(d, reinterpret_cast<const std::uint8_t*>(text) + at);
        marks.bricks |= bits(hn::Eq(characters, one)) << at;
        // '0' and '1' differ only in their lowest bit.
        marks.cells |= bits(hn::Eq(hn::Or(characters, hn::Set(d, 1)), one)) << at;
    }
    return marks;
}

std::size_t pack(std::string_view text, std::uint64_t* words, std::int64_t cell) {
    words += cell / kWordCells;
    const int shift = cell % kWordCells;
    std::uint64_t carry = *words;
    for (std::size_t at = 0;; at += kWordCells) {
        Marks marks;
        if (text.size() - at >= kWordCells) {
            marks = mark(text.data() + at);
        } else {
            std::array<char, kWordCells> padded{};
            std::ranges::copy(text.substr(at), padded.begin());
            marks = mark(padded.data());
        }
        // Adding one clears the unbroken cells at the start, so this keeps only their bricks.
        const std::uint64_t bricks = marks.bricks & ~(marks.cells + 1);
        *words++ = carry | bricks << shift;
        carry = bricks >> 1 >> (kWordCells - 1 - shift);
        if (~marks.cells != 0) {
            *words = carry;
            return at + std::countr_one(marks.cells);
        }
    }
}

/// The bit numbers in a word add up, one binary digit of theirs at a time, to the sum over k of
/// 2^k · popcount(word & the bits whose number has digit k set).
void tally(const std::uint64_t* words, std::int64_t blocks, Tally* running) {
    constexpr std::array<std::uint64_t, 6> kHasDigit = {0xFFFFFFFF00000000, 0xFFFF0000FFFF0000,
                                                        0xFF00FF00FF00FF00, 0xF0F0F0F0F0F0F0F0,
                                                        0xCCCCCCCCCCCCCCCC, 0xAAAAAAAAAAAAAAAA};
    const hn::CappedTag<std::uint64_t, kBlockWords> d;
    Tally total;
    for (std::int64_t block = 0; block < blocks; ++block) {
        // Each lane holds a moment in its upper half and a count in its lower, so one sum serves both.
        auto both = hn::Zero(d);
        for (std::size_t at = 0; at < kBlockWords; at += hn::Lanes(d)) {
            const auto word = hn::LoadU(d, words + block * kBlockWords + at);
            const auto count = hn::PopulationCount(word);
            auto moment = hn::Zero(d);
            for (const std::uint64_t wordDigit : {4, 2, 1})
                moment =
                    hn::Add(hn::Add(moment, moment),
                            hn::IfThenElseZero(hn::TestBit(hn::Iota(d, at), hn::Set(d, wordDigit)), count));
            for (const std::uint64_t bits : kHasDigit)
                moment =
                    hn::Add(hn::Add(moment, moment), hn::PopulationCount(hn::And(word, hn::Set(d, bits))));
            both = hn::Add(both, hn::Or(hn::ShiftLeft<32>(moment), count));
        }
        const std::int64_t sum = hn::GetLane(hn::SumOfLanes(d, both));
        const std::int64_t count = sum & 0xFFFFFFFF;
        total.count += count;
        total.moment += (sum >> 32) + count * block * kBlockCells;
        running[block] = total;
    }
}

}  // namespace fliphop::koopa::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fliphop::koopa {

HWY_EXPORT(pack);
HWY_EXPORT(tally);

std::size_t packCells(std::string_view text, std::uint64_t* words, std::int64_t cell) {
    return HWY_DYNAMIC_DISPATCH(pack)(text, words, cell);
}

void tallyBlocks(const std::uint64_t* words, std::int64_t blocks, Tally* running) {
    HWY_DYNAMIC_DISPATCH(tally)(words, blocks, running);
}

}  // namespace fliphop::koopa
#endif
