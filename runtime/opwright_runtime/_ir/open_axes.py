"""Makes a plan with as many axes open as it can keep open, and tells which other sizes may share it."""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple, TypeVar

from . import polynomials
from .polynomials import Terms
from .sizes import Attempt, Variable

_Plan = TypeVar("_Plan")


class Range(NamedTuple):
    low: int
    high: int
    hint: int


# Sizes of 0 and 1 change what broadcasts and which loops exist, so they are never open.
RANGES = (Range(2, 16, 12), Range(17, 256, 96), Range(257, 1024, 512))
# A decoder's cache grows by one at each step, and should not meet a new plan on the way.
CACHE_RANGES = (Range(2, 3, 3), Range(4, 2048, 384))
# Networks shrink an image by 32, and what is left should be more than 1.
_IMAGE_RANGES = (Range(2, 16, 14), Range(17, 32, 28), Range(33, 64, 56), Range(65, 512, 224))


def _range_of(size: int, wide: Sequence[Range]) -> Range:
    """Outside the wide ones, a range ends at a power of two, since memory is laid out for its end."""
    high = 1 << (size - 1).bit_length()
    low = high // 2 + 1
    return next((each for each in wide if size <= each.high), Range(low, high, max(low, high * 7 // 8)))


class OpenAxis(NamedTuple):
    size: int
    name: Hashable
    ranges: Sequence[Range] = RANGES


class Region(NamedTuple):
    """The sizes that a plan serves: conditions on the axes s0, s1..., as Python source."""

    axes: int
    conditions: tuple[str, ...]
    is_open: bool

    @property
    def guards(self) -> list[str]:
        """The conditions, less the ranges."""
        return [condition for condition in self.conditions if " <= " not in condition]

    def evaluator(self, sizes: Sequence[int | str]) -> Callable[..., tuple[int, ...] | None]:
        """A function from the axes' sizes to the values of these sources, or to None outside the region."""
        names = ", ".join(f"s{number}" for number in range(self.axes))
        results = "".join(f"{size}, " for size in sizes)
        test = " and ".join(self.conditions) or "True"
        function: Callable[..., tuple[int, ...] | None] = eval(
            f"lambda {names}: ({results}) if {test} else None"
        )
        return function


def planned(axes: Sequence[OpenAxis], plan: Callable[[list[int]], _Plan]) -> tuple[_Plan, Region]:
    """`plan` takes a size for each axis. Axes of one name and one size are taken to be the same."""
    by_symbol = {f"s{number}": axis for number, axis in enumerate(axes)}
    values = {symbol: axis.size for symbol, axis in by_symbol.items()}
    fixed = {symbol for symbol, size in values.items() if size < RANGES[0].low}
    ties: dict[str, Terms] = {}
    firsts: dict[Hashable, str] = {}
    for symbol, axis in by_symbol.items():
        if (first := firsts.setdefault((axis.name, axis.size), symbol)) != symbol:
            ties[symbol] = {(first,): 1}
    # What led to fixing a size stays a condition, or a more open plan could serve the same shapes.
    conditions: dict[str, None] = {}
    is_wide = any(axis.ranges for axis in axes)
    images = frozenset[str]()
    while True:
        attempt, free = Attempt(), [symbol for symbol in values if symbol not in fixed and symbol not in ties]
        known: dict[str, Any] = {symbol: values[symbol] for symbol in fixed}
        own = [f"{symbol} == {values[symbol]}" for symbol in sorted(fixed)]
        attempt.images = images
        for symbol in free:
            wide = _IMAGE_RANGES if symbol in images else by_symbol[symbol].ranges
            low, high, hint = _range_of(values[symbol], wide if is_wide else ())
            known[symbol] = attempt.variable(
                symbol, Variable(values[symbol], hint, low, high, frozenset({symbol}))
            )
            own.append(f"{low} <= {symbol} <= {high}")
        for symbol, terms in reversed(ties.items()):  # a later tie names no axis of an earlier one
            known[symbol] = sum(c * math.prod(known[name] for name in m) for m, c in terms.items())
            own.append(f"{symbol} == {polynomials.source(terms)}")
        try:
            result = plan([known[symbol] for symbol in values])
        except Exception:
            if not free:
                raise
            if attempt.images != images:
                images = attempt.images
                continue
            if not (attempt.fixed or attempt.tie or (attempt.is_too_wide and is_wide)):
                # Whatever went wrong, fixed sizes give a plan, or the error as the caller should see it.
                attempt.fixed = frozenset(free)
        if attempt.tie is not None and not attempt.fixed:
            ties[attempt.tie[0]] = attempt.tie[1]
            continue
        conditions |= dict.fromkeys(own) | attempt.guards
        if attempt.is_too_wide:
            is_wide = False
        elif not attempt.fixed:
            return result, Region(len(values), tuple(conditions), bool(free))
        fixed |= attempt.fixed
