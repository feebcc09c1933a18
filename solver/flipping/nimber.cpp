#include "solver/flipping/nimber.h"

#include <algorithm>
#include <array>

namespace fliphop::flipping {
namespace {

/// The product in the field of 2^bits nimbers, from products in the field of half as many bits. With
/// F = 2^(bits/2), a nimber is high ⊗ F ⊕ low, and F ⊗ F = F ⊕ F/2.
template <int bits, class Product>
constexpr Nimber productByHalves(Nimber a, Nimber b, Product half) {
    constexpr int kShift = bits / 2;
    constexpr Nimber kLow = (Nimber{1} << kShift) - 1;
    const Nimber lows = half(a & kLow, b & kLow);
    const Nimber sums = half((a >> kShift) ^ (a & kLow), (b >> kShift) ^ (b & kLow));
    const Nimber highs = half(a >> kShift, b >> kShift);
    return (sums ^ lows) << kShift | (lows ^ half(highs, Nimber{1} << (kShift - 1)));
}

template <int bits>
constexpr Nimber productByBits(Nimber a, Nimber b) {
    if constexpr (bits == 1)
        return a & b;
    else
        return productByHalves<bits>(a, b, productByBits<bits / 2>);
}

/// Logarithms in the field of 256. That of zero is so large that any sum with it lands among zero powers.
struct Logarithms {
    static constexpr Nimber kGenerator = 18;
    static constexpr int kOrder = 255;
    std::array<std::uint16_t, kOrder + 1> of{2 * kOrder};
    std::array<std::uint8_t, 4 * kOrder + 1> power{};

    constexpr Logarithms() {
        Nimber value = 1;
        for (int exponent = 0; exponent < kOrder; ++exponent) {
            of[value] = exponent;
            power[exponent] = power[exponent + kOrder] = value;
            value = productByBits<8>(value, kGenerator);
        }
    }
};
constexpr Logarithms kLogarithms;

template <int bits>
Nimber product(Nimber a, Nimber b) {
    if constexpr (bits == 8) {
        return kLogarithms.power[kLogarithms.of[a] + kLogarithms.of[b]];
    } else {
        if ((a | b) >> (bits / 2) == 0) return product<bits / 2>(a, b);
        return productByHalves<bits>(a, b, product<bits / 2>);
    }
}

/// A nimber times its conjugate, in which F becomes F ⊕ 1, lies in the smaller field.
template <int bits>
Nimber inverse(Nimber a) {
    if constexpr (bits == 8) {
        return kLogarithms.power[Logarithms::kOrder - kLogarithms.of[a]];
    } else {
        const Nimber conjugate = a ^ (a >> (bits / 2));
        return product<bits>(conjugate, inverse<bits / 2>(product<bits>(a, conjugate)));
    }
}

}  // namespace

Nimber nimProduct(Nimber a, Nimber b) {
    return product<32>(a, b);
}

std::vector<Nimber> nimMultiples(Nimber factor, Nimber bound) {
    std::vector<Nimber> multiples(bound);
    for (Nimber top = 1; top < bound; top *= 2) {
        const Nimber ofTop = nimProduct(factor, top);
        std::transform(multiples.begin(), multiples.begin() + top, multiples.begin() + top,
                       [ofTop](Nimber ofRest) { return ofTop ^ ofRest; });
    }
    return multiples;
}

Nimber nimInverse(Nimber a) {
    return inverse<32>(a);
}

}  // namespace fliphop::flipping
