#include "solver/core/integer.h"

#include <fmt/format.h>

#include <cmath>
#include <limits>

namespace fliphop {

static_assert(GMP_LIMB_BITS == 64);

Integer toInteger(Wide value) {
    Integer result;
    mpz_import(result.get_mpz_t(), 1, 1, sizeof value, 0, 0, &value);
    return result;
}

Wide toWide(const Integer& value) {
    return Wide{mpz_getlimbn(value.get_mpz_t(), 1)} << 64 | mpz_getlimbn(value.get_mpz_t(), 0);
}

std::uint64_t toUnsigned(const Integer& value) {
    return mpz_getlimbn(value.get_mpz_t(), 0);
}

std::int64_t toSigned(const Integer& value) {
    return static_cast<std::int64_t>(sgn(value) * toUnsigned(value));
}

std::size_t bitLength(const Integer& value) {
    return mpz_sizeinbase(value.get_mpz_t(), 2);
}

Integer toPower(const Integer& base, std::uint32_t exponent) {
    Integer result;
    mpz_pow_ui(result.get_mpz_t(), base.get_mpz_t(), exponent);
    return result;
}

double scaledDown(const Integer& value, std::int64_t exponent) {
    long own = 0;
    const double mantissa = mpz_get_d_2exp(&own, value.get_mpz_t());
    return std::ldexp(mantissa, static_cast<int>(own - exponent));
}

SignedWide toSignedWide(const Integer& value) {
    constexpr int kBits = 126;
    const Wide size = bitLength(value) > kBits ? Wide{1} << kBits : toWide(value);
    return sgn(value) * static_cast<SignedWide>(size);
}

Integer floorOf(const Fraction& value) {
    Integer whole;
    mpz_fdiv_q(whole.get_mpz_t(), value.get_num_mpz_t(), value.get_den_mpz_t());
    return whole;
}

Integer ceilingOf(const Fraction& value) {
    return -floorOf(-value);
}

double toReal(const Fraction& value) {
    if (abs(value) >= std::numeric_limits<double>::max())
        return sgn(value) * std::numeric_limits<double>::infinity();
    // GMP rounds towards zero; adding what that lost rounds to the nearest.
    const double inner = value.get_d();
    return inner + Fraction(value - inner).get_d();
}

Message shortened(std::string_view digits, std::size_t longest) {
    constexpr std::size_t kEnd = 8;
    if (digits.size() <= std::max(longest, 2 * kEnd)) return Message::plain(std::string(digits));
    return Message::counted("%2…%3 (%1 digit)", "%2…%3 (%1 digits)", digits.size(), digits.substr(0, kEnd),
                            digits.substr(digits.size() - kEnd));
}

std::string roundNumber(std::uint64_t value) {
    std::uint64_t factor = value;
    int zeros = 0;
    for (; factor >= 10 && factor % 10 == 0; factor /= 10) ++zeros;
    if (zeros < 4 || factor > 9) return std::to_string(value);
    return factor == 1 ? fmt::format("10^{}", zeros) : fmt::format("{}·10^{}", factor, zeros);
}

}  // namespace fliphop
