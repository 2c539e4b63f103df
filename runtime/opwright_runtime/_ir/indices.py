"""Subscripts as a plan works them out: affine in the loop axes, or so piece by piece."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from .._errors import ArgumentError, UnsupportedError
from .computation import Axis, Run
from .sizes import index

MOST_PIECES = 100_000
BORDERS = ("constant", "reflect", "symmetric", "edge", "wrap")


@dataclass(frozen=True, slots=True)
class Linear:
    """`offset + sum(factor * axis)`. A group's index is an `Ints` of these."""

    offset: int = 0
    factors: Mapping[Axis, int] = field(default_factory=dict)

    @staticmethod
    def of(value: Any) -> "Linear":
        if isinstance(value, Linear):
            return value
        if isinstance(value, Axis):
            return Linear(0, {value: 1})
        try:
            return Linear(index(value))
        except TypeError:
            raise ArgumentError(f"a subscript uses {value!r}, but needs one integer there") from None

    @property
    def axis(self) -> Axis:
        [only] = self.factors
        return only

    def reach(self) -> tuple[int, int] | None:
        """The lowest and the highest value, or None if there is no value at all."""
        if any(axis.extent == 0 for axis in self.factors):
            return None
        spans = [factor * (axis.extent - 1) for axis, factor in self.factors.items()]
        return self.offset + sum(s for s in spans if s < 0), self.offset + sum(s for s in spans if s > 0)

    def __add__(self, other: Any) -> "Linear":
        other = Linear.of(other)
        factors = dict(self.factors)
        for axis, factor in other.factors.items():
            factors[axis] = factors.get(axis, 0) + factor
        return Linear(self.offset + other.offset, factors)

    def __mul__(self, other: Any) -> "Linear":
        scale = Linear.of(other).offset
        return Linear(self.offset * scale, {axis: factor * scale for axis, factor in self.factors.items()})

    def __neg__(self) -> "Linear":
        return self * -1

    def __sub__(self, other: Any) -> "Linear":
        return self + -Linear.of(other)

    def __rsub__(self, other: Any) -> "Linear":
        return Linear.of(other) - self

    __radd__, __rmul__ = __add__, __mul__


def border_runs(start: int, step: int, count: int, size: int, mode: str) -> Iterator[Run]:
    """The positions `start + step * i` for `i < count`, continued past the edges of `0..size`."""
    if mode not in BORDERS:
        raise ArgumentError(f"the border mode is {mode!r}, but must be one of {', '.join(BORDERS)}")
    if size == 0 and count and mode != "constant":
        raise ArgumentError(f"an empty axis cannot be padded in {mode} mode")
    mode = "edge" if size == 1 and mode != "constant" else mode
    done = 0
    for _ in range(MOST_PIECES):
        if done == count:
            return
        position = start + step * done
        low, high, first, direction = _stretch(position, size, mode)
        limit = high if step > 0 else low if step < 0 else None
        length = count - done if limit is None else min(count - done, (limit - position) // step + 1)
        yield Run(done, length, first, direction * step)
        done += length
    raise UnsupportedError(f"the padding repeats an axis of length {size} over {MOST_PIECES:,} times")


def _stretch(position: int, size: int, mode: str) -> tuple[int | None, int | None, int | None, int]:
    """The ends of the affine stretch around a position, the position's image, and the stretch's slope."""
    if 0 <= position < size:
        return 0, size - 1, position, 1
    if mode in ("constant", "edge"):
        image = None if mode == "constant" else min(max(position, 0), size - 1)
        return (None, -1, image, 0) if position < 0 else (size, None, image, 0)
    period = {"wrap": size, "symmetric": 2 * size, "reflect": 2 * size - 2}[mode]
    within = position % period
    base = position - within
    if within < size:
        return base, base + size - 1, within, 1
    mirror = period - 1 if mode == "symmetric" else period
    return base + size, base + period - 1, mirror - within, -1
