#pragma once

// GMP's own conversions stop at `long`, which on Windows has 32 bits. Integer and Fraction add the 64-bit
// types that it leaves out. To go back, use toUnsigned and toSigned; tests/portable.sh refuses any other way.

#include <gmpxx.h>

#include <concepts>
#include <type_traits>
#include <utility>

namespace fliphop {

template <class T>
concept LongLong = std::same_as<T, long long> || std::same_as<T, unsigned long long>;

template <LongLong T>
void assignWord(mpz_class& number, T value) {
    const auto size = static_cast<mp_limb_t>(value < 0 ? 0 - static_cast<mp_limb_t>(value) : value);
    *mpz_limbs_write(number.get_mpz_t(), 1) = size;
    mpz_limbs_finish(number.get_mpz_t(), value < 0 ? -1 : 1);
}

class Integer : public mpz_class {
public:
    using mpz_class::mpz_class;

    Integer() = default;
    Integer(mpz_class value) : mpz_class(std::move(value)) {}
    Integer(LongLong auto value) { assignWord(*this, value); }

    /// Keeps its memory, where a conversion would allocate.
    template <class T>
        requires std::is_convertible_v<T, mpz_class> && (!std::same_as<T, Integer>)
    Integer& operator=(const T& value) {
        mpz_class::operator=(value);
        return *this;
    }
    Integer& operator=(LongLong auto value) {
        assignWord(*this, value);
        return *this;
    }
};

class Fraction : public mpq_class {
public:
    using mpq_class::mpq_class;

    Fraction() = default;
    Fraction(mpq_class value) : mpq_class(std::move(value)) {}
    Fraction(LongLong auto value) { assignWord(get_num(), value); }
    template <std::convertible_to<Integer> Above, std::convertible_to<Integer> Below>
    Fraction(const Above& numerator, const Below& denominator)
        : mpq_class(Integer(numerator), Integer(denominator)) {}
};

/// One of GMP's numbers, or an expression of them.
template <class T>
concept GmpValue = std::is_class_v<T> && std::is_convertible_v<T, mpq_class>;

template <GmpValue T>
using ValueOf = std::conditional_t<std::is_convertible_v<T, mpz_class>, Integer, Fraction>;

}  // namespace fliphop

// These are global, as GMP's are, so that an expression finds them.

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are operators and types.
#define FLIPHOP_OPERATOR(op, Result)                       \
    template <fliphop::LongLong Word, fliphop::GmpValue T> \
    Result operator op(const T& left, Word right) {        \
        return left op fliphop::Integer(right);            \
    }                                                      \
    template <fliphop::LongLong Word, fliphop::GmpValue T> \
    Result operator op(Word left, const T& right) {        \
        return fliphop::Integer(left) op right;            \
    }

#define FLIPHOP_ARITHMETIC(op)                             \
    FLIPHOP_OPERATOR(op, fliphop::ValueOf<T>)              \
    template <fliphop::LongLong Word, fliphop::GmpValue T> \
    T& operator op## = (T & left, Word right) {            \
        left op## = fliphop::Integer(right);               \
        return left;                                       \
    }

// NOLINTEND(bugprone-macro-parentheses)

FLIPHOP_ARITHMETIC(+)
FLIPHOP_ARITHMETIC(-)
FLIPHOP_ARITHMETIC(*)
FLIPHOP_ARITHMETIC(/)
FLIPHOP_ARITHMETIC(%)
FLIPHOP_OPERATOR(==, bool)
FLIPHOP_OPERATOR(!=, bool)
FLIPHOP_OPERATOR(<, bool)
FLIPHOP_OPERATOR(<=, bool)
FLIPHOP_OPERATOR(>, bool)
FLIPHOP_OPERATOR(>=, bool)

#undef FLIPHOP_ARITHMETIC
#undef FLIPHOP_OPERATOR
