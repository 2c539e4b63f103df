"""A map's formula as a function of one tensor: a piecewise quadratic, with coefficients for each channel.

This is how the passes tell that an op is a scale, a clamp or a gate without knowing which op it is.
"""

import math
import operator
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..._dtypes import FLOATS, Array
from ..._ir.computation import Computation
from ..._ir.expressions import Call, Convert, Load, Local, Number, Value

# A piece has four rows, and a column for each channel or one for all. OTHER multiplies a second tensor.
CONSTANT, LINEAR, SQUARE, OTHER = range(4)


class Opaque(Exception):
    """The formula is no such curve."""


@dataclass(frozen=True)
class Curve:
    pieces: tuple[Array, ...]
    breaks: tuple[float, ...] = ()  # the same for every channel
    # Its coefficients join two of the formula's steps, or invert a divisor, and so would round otherwise.
    is_merged: bool = False
    keeps_nan: bool = False  # the formula gives NaN for NaN; a comparison is false for it

    @property
    def varies(self) -> bool:
        return bool(self.breaks) or bool(self.pieces[0][LINEAR:].any())

    @property
    def is_linear(self) -> bool:
        return not self.breaks and not self.pieces[0][SQUARE].any()

    @property
    def is_finite(self) -> bool:
        return all(np.isfinite(piece).all() for piece in self.pieces)


def term(row: int, coefficient: Array | float = 1.0) -> Curve:
    piece = np.zeros((4, np.size(coefficient)))
    piece[row] = coefficient
    return Curve((piece,), keeps_nan=row != CONSTANT)


def uniform(values: Array) -> float:
    """The value that every channel has."""
    if not (values == values[0]).all():
        raise Opaque
    return float(values[0])


def evaluate(
    computation: Computation, loads: Sequence[Curve], part: Value | None = None, **rules: Callable[..., Curve]
) -> Curve:
    """The stored value or a part of it, given each load's. `rules` add primitives. Raises Opaque."""
    rules = _RULES | rules

    def walk(formula: Value | None) -> Curve:
        match formula:
            case Number(number):
                return term(CONSTANT, float(number))
            case Load(operand):
                return loads[operand]
            case Local():
                return term(CONSTANT, float(computation.scalar(formula)))
            case Convert(value, dtype) if dtype in FLOATS:
                return walk(value)
            case Call(primitive, args) if primitive in rules:
                curves = [walk(arg) for arg in args]
                is_merged = any(curve.is_merged for curve in curves) or _merges(primitive, curves)
                keeps_nan = _keeps_nan(primitive, curves)
                return replace(rules[primitive](*curves), is_merged=is_merged, keeps_nan=keeps_nan)
        raise Opaque

    with np.errstate(all="ignore"):
        return walk(part or computation.formula)


def _keeps_nan(primitive: str, curves: Sequence[Curve]) -> bool:
    if primitive == "select":
        test, then, otherwise = curves
        return otherwise.keeps_nan and (test.keeps_nan or then.keeps_nan)
    return any(curve.keeps_nan for curve in curves)


def _merges(primitive: str, curves: Sequence[Curve]) -> bool:
    if primitive not in ("add", "subtract", "multiply", "divide", "div") or not any(c.varies for c in curves):
        return False
    for point in _spans(sorted({point for curve in curves for point in curve.breaks})):
        a, b = (curve.pieces[bisect_right(curve.breaks, point)] for curve in curves)
        if not (a[LINEAR:].any() or b[LINEAR:].any()):
            continue
        if primitive in ("add", "subtract"):
            merges = bool((a.any(axis=1) & b.any(axis=1)).any())
        elif primitive == "multiply":
            merges = not (_is_unit(a) or _is_unit(b))
        else:
            merges = not (_is_unit(a) or _is_unit(b)) or not is_power_of_two(b[CONSTANT])
        if merges:
            return True
    return False


def is_power_of_two(values: Array) -> bool:
    return bool((abs(np.frexp(values)[0]) == 0.5).all())


def _is_unit(piece: Array) -> bool:
    """Whether it is 1 or a tensor as it is, but for its sign."""
    return bool(((piece != 0).sum(axis=0) == 1).all() and (abs(piece).sum(axis=0) == 1).all())


def _spans(breaks: Sequence[float]) -> Iterator[float]:
    """A point within each piece."""
    if not breaks:
        yield 0.0
        return
    if math.isinf(2 * max(map(abs, breaks))):  # no finite point lies that far beyond the break
        raise Opaque
    yield breaks[0] - 1 - abs(breaks[0])
    yield from ((a + b) / 2 for a, b in zip(breaks, breaks[1:]))
    yield breaks[-1] + 1 + abs(breaks[-1])


def _piecewise(rule: Callable[..., Array], *curves: Curve) -> Curve:
    breaks = sorted({point for curve in curves for point in curve.breaks})
    pieces = [rule(*(c.pieces[bisect_right(c.breaks, point)] for c in curves)) for point in _spans(breaks)]
    return _join_pieces(pieces, breaks)


def _join_pieces(pieces: Sequence[Array], breaks: Sequence[float]) -> Curve:
    changes = [n for n in range(len(breaks)) if (pieces[n] != pieces[n + 1]).any()]
    return Curve((pieces[0], *(pieces[n + 1] for n in changes)), tuple(breaks[n] for n in changes))


def _constant(piece: Array) -> Array:
    if piece[LINEAR:].any():
        raise Opaque
    return np.asarray(piece[CONSTANT])


def _product(a: Array, b: Array) -> Array:
    if not a[LINEAR:].any():
        return np.asarray(a[CONSTANT] * b)
    if not b[LINEAR:].any():
        return np.asarray(a * b[CONSTANT])
    if a[SQUARE:].any() or b[SQUARE:].any():
        raise Opaque
    square = a[LINEAR] * b[LINEAR]
    linear = a[CONSTANT] * b[LINEAR] + a[LINEAR] * b[CONSTANT]
    return np.stack([a[CONSTANT] * b[CONSTANT], linear, square, np.zeros_like(square)])


def _positive(curve: Curve, or_zero: bool = False) -> Curve:
    """1 where the curve is above zero, else 0."""
    edges = (-math.inf, *curve.breaks, math.inf)
    breaks = set(curve.breaks)
    for piece, start, stop in zip(curve.pieces, edges, edges[1:]):
        if piece[SQUARE:].any() or np.isnan(piece).any():
            raise Opaque
        if piece[LINEAR].any() and start < (root := uniform(-piece[CONSTANT] / piece[LINEAR]) + 0.0) < stop:
            breaks.add(root)
    pieces: list[Array] = []
    for point in _spans(sorted(breaks)):
        piece = curve.pieces[bisect_right(curve.breaks, point)]
        value = piece[CONSTANT] + piece[LINEAR] * point
        pieces += term(CONSTANT, (value >= 0 if or_zero else value > 0).astype(np.float64)).pieces
    return _join_pieces(pieces, sorted(breaks))


def _select(mask: Curve, a: Curve, b: Curve) -> Curve:
    def picked(chosen: Array, x: Array, y: Array) -> Array:
        return np.where(_constant(chosen) != 0, x, y)

    return _piecewise(picked, mask, a, b)


def _subtract(a: Curve, b: Curve) -> Curve:
    return _piecewise(operator.sub, a, b)


def _divide(a: Curve, b: Curve) -> Curve:
    return _piecewise(lambda x, y: x / _constant(y), a, b)


def _negative(a: Curve) -> Curve:
    return _piecewise(operator.neg, a)


def _of_constant(function: Callable[[Array], Array]) -> Callable[[Curve], Curve]:
    return lambda a: _piecewise(lambda piece: term(CONSTANT, function(_constant(piece))).pieces[0], a)


_RULES: dict[str, Callable[..., Curve]] = {
    "add": lambda a, b: _piecewise(operator.add, a, b),
    "subtract": _subtract,
    "negative": _negative,
    "multiply": lambda a, b: _piecewise(_product, a, b),
    "divide": _divide,
    "div": _divide,  # curves are of real values, on which it does not truncate
    "absolute": lambda a: _select(_positive(a), a, _negative(a)),
    "maximum": lambda a, b: _select(_positive(_subtract(a, b)), a, b),
    "minimum": lambda a, b: _select(_positive(_subtract(b, a)), a, b),
    "select": _select,
    "greater": lambda a, b: _positive(_subtract(a, b)),
    "greater_equal": lambda a, b: _positive(_subtract(a, b), or_zero=True),
    "less": lambda a, b: _positive(_subtract(b, a)),
    "less_equal": lambda a, b: _positive(_subtract(b, a), or_zero=True),
    "sqrt": _of_constant(np.sqrt),
    "rsqrt": _of_constant(lambda value: 1 / np.sqrt(value)),
}
