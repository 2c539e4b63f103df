"""What the functions share: the layout of a float, polynomials, and products that are not rounded."""

from collections.abc import Sequence

from ...._host import target
from ..lanes import Lanes, Operand, fma, select, unify


def fraction_bits(x: Lanes) -> int:
    return 23 if x.bits == 32 else 52


def exponent_bias(x: Lanes) -> int:
    return 127 if x.bits == 32 else 1023


def bits_of(x: Lanes) -> Lanes:
    return x.bitcast(f"int{x.bits}")


def float_of(bits: Lanes) -> Lanes:
    return bits.bitcast(f"float{bits.bits}")


def sign_bit(x: Lanes) -> Lanes:
    return bits_of(x) & (1 << x.bits - 1)


def with_sign(size: Lanes, x: Lanes) -> Lanes:
    """Shorter than copysign, for a `size` that is not negative or has x's sign already."""
    return float_of(bits_of(size) | sign_bit(x))


def at_most(x: Lanes, limit: float) -> Lanes:
    """Keeps NaN."""
    return select(x > limit, limit, x)


def polynomial(x: Lanes, coefficients: Sequence[float]) -> Lanes:
    """Lowest power first."""
    result = x.full(coefficients[-1])
    for coefficient in reversed(coefficients[:-1]):
        result = fma(result, x, coefficient)
    return result


def nearest_whole(x: Lanes, factor: float, offset: int = 0) -> tuple[Lanes, Lanes]:
    """The whole number n nearest x * factor, and an integer whose low bits hold n + offset.

    Adding a number so large that it has no fraction does the rounding, and leaves n in the sum's bits.
    """
    large = 1.5 * 2.0 ** fraction_bits(x) + offset
    total = fma(x, factor, large)
    return total - large, bits_of(total)


def from_exponent(field: Lanes) -> Lanes:
    """The power of two with these low bits as its exponent field. A field of 0 gives 0."""
    return float_of(field << fraction_bits(field))


def _halves(x: Lanes) -> tuple[Lanes, Lanes]:
    dropped = fraction_bits(x) // 2 + 1
    high = float_of((bits_of(x) + (1 << dropped - 1)) & -(1 << dropped))
    return high, x - high


def residual(a: Lanes, b: Operand, c: Lanes) -> Lanes:
    """a * b + c where the two terms nearly cancel, so that rounding the product would ruin it."""
    if target.FMA:
        return fma(a, b, c)
    a, b = unify(a, b)
    (a_high, a_low), (b_high, b_low), product = _halves(a), _halves(b), a * b
    return (product + c) + (a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low)


def exact_product(a: Lanes, b: Operand) -> tuple[Lanes, Lanes]:
    """The rounded product, and what rounding took from it."""
    product = a * b
    return product, residual(a, b, -product)


def exact_sum(larger: Operand, smaller: Lanes) -> tuple[Lanes, Lanes]:
    """The rounded sum, and what rounding took from it. `larger` may also be 0."""
    total = larger + smaller
    return total, (larger - total) + smaller
