"""Matches shapes against patterns such as `T[*B, K]`, and so learns the sizes of the axes."""

import math
import operator
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from .._errors import ArgumentError, ArgumentTypeError, OutOfRangeError
from .._ir.signature import Dim, Tensor
from .ints import Ints

Sizes = tuple[int, ...]
# For each dim of a pattern, the tensor's axes that it stands for.
Places = list[list[int]]


class _PatternError(Exception):
    """A shape does not fit its pattern."""


class Patterns:
    """Every axis is kept as a tuple of sizes, which for a single axis has one element."""

    def __init__(self) -> None:
        self.sizes: dict[str, Sizes] = {}
        self._origins: dict[str, str] = {}
        self._soft: set[str] = set()  # seen only where they broadcast, so they may still grow
        self._picks: dict[object, dict[str | int, list[int]]] = {}

    def of(self, axis: str | int) -> Sizes:
        return (axis,) if isinstance(axis, int) else self.sizes[axis]

    def define(self, axis: str, sizes: Sequence[int], origin: str = "") -> None:
        self.sizes[axis], self._origins[axis] = tuple(sizes), origin
        self._soft.discard(axis)

    def pick(self, tensor: Tensor, axis: str, shape: Sizes, places: list[int]) -> None:
        self._picks.setdefault(tensor.dims, {})[axis] = places
        self.define(axis, [shape[place] for place in places], f"{tensor.name} with shape {shape}")

    def share_picks(self, axis: str, other: str) -> None:
        """A pattern that has `other` in place of a picked `axis` has it at the same places."""
        for dims, picks in list(self._picks.items()):
            if axis in picks and isinstance(dims, tuple):
                twin = tuple(
                    replace(dim, factors=(other,)) if dim.factors == (axis,) else dim for dim in dims
                )
                self._picks[twin] = {other if name == axis else name: own for name, own in picks.items()}

    def define_positions(self, axis: str, sizes: Sizes) -> None:
        """A window's positions, which must agree with an input that has them, such as a gradient."""
        if self.sizes.get(axis, sizes) != sizes and (origin := self._origins[axis]):
            raise ArgumentError(f"the windows take {sizes} positions, but {origin} has {self.sizes[axis]}")
        self.define(axis, sizes, "the window")

    def picked(self, tensor: Tensor) -> Mapping[str | int, list[int]]:
        return self._picks.get(tensor.dims, {})

    def match(self, tensor: Tensor, shape: Sizes, shown: Sizes) -> Places:
        """`shape` is in the pattern's order, and `shown` as the caller has it."""
        try:
            places = self._places(tensor, len(shape))
            for dim, own in zip(_dims(tensor), places):
                self._learn(dim, tuple(shape[place] for place in own), f"{tensor.name} with shape {shown}")
        except _PatternError:
            raise ArgumentError(
                f"{tensor.name} has shape {shown}, but must be {self._wanted(tensor)}"
            ) from None
        return places

    def shape(self, tensor: Tensor) -> tuple[Sizes, Places]:
        """The shape of a tensor whose axes are all known."""
        parts = [self._product(dim) for dim in _dims(tensor)]
        shape = [0] * sum(map(len, parts))
        places = self._places(tensor, len(shape))
        for own, sizes in zip(places, parts):
            for place, size in zip(own, sizes):
                shape[place] = size
        return tuple(shape), places

    def _product(self, dim: Dim) -> Sizes:
        factors = [self.of(factor) for factor in dim.factors]
        if len({len(sizes) for sizes in factors}) > 1:
            raise ArgumentError(f"the groups of {dim} differ in length: {', '.join(map(str, factors))}")
        return tuple(map(math.prod, zip(*factors)))

    def _places(self, tensor: Tensor, rank: int) -> Places:
        dims, picks = _dims(tensor), self.picked(tensor)
        taken = [place for places in picks.values() for place in places]
        if len(set(taken)) < len(taken) or any(place >= rank for place in taken):
            raise _PatternError
        free = [place for place in range(rank) if place not in taken]
        places: Places = []
        waiting: list[Dim] = []
        for number, dim in enumerate(dims):
            if dim.factors[0] not in picks:
                waiting.append(dim)
                continue
            own = picks[dim.factors[0]]
            is_last = all(later.factors[0] in picks for later in dims[number:])
            count = len(free) if is_last else sum(place < min(own, default=0) for place in free)
            count = count if waiting else 0
            places += [*self._shared_out(waiting, free[:count]), own]
            free, waiting = free[count:], []
        return places + self._shared_out(waiting, free)

    def _shared_out(self, dims: list[Dim], free: list[int]) -> Places:
        ranks = [self._rank(dim) for dim in dims]
        spare = len(free) - sum(rank or 0 for rank in ranks)
        if spare < 0 or (spare and None not in ranks):
            raise _PatternError
        places = []
        for rank in ranks:
            count, spare = (spare, 0) if rank is None else (rank, spare)
            places.append(free[:count])
            free = free[count:]
        return places

    def _rank(self, dim: Dim) -> int | None:
        if not dim.group:
            return 1
        known = [f for f in dim.factors if isinstance(f, str) and f in self.sizes and f not in self._soft]
        return len(self.sizes[known[0]]) if known and not dim.broadcasts else None

    def _learn(self, dim: Dim, sizes: Sizes, origin: str) -> None:
        unknown = [f for f in dim.factors if isinstance(f, str) and f not in self.sizes]
        name = str(dim.factors[0])
        if dim.broadcasts or (len(dim.factors) == 1 and name in self._soft):
            self._broadcast(name, sizes, dim.broadcasts, origin)
        elif unknown:
            others = [self.of(factor) for factor in dim.factors if factor != unknown[0]]
            divisors = [math.prod(column) for column in zip(*others)] or [1] * len(sizes)
            if any(size % divisor if divisor else size for size, divisor in zip(sizes, divisors)):
                raise _PatternError
            self.define(
                unknown[0], [size // (divisor or 1) for size, divisor in zip(sizes, divisors)], origin
            )
        elif self._product(dim) != sizes:
            raise _PatternError

    def _broadcast(self, axis: str, sizes: Sizes, is_soft: bool, origin: str) -> None:
        was_soft = axis in self._soft or axis not in self.sizes
        before = self.sizes.get(axis, ())
        joined = broadcast(before, sizes)
        if joined is None or (not is_soft and joined != sizes) or (not was_soft and joined != before):
            raise _PatternError
        if was_soft:
            self.define(axis, joined, origin)
            self._soft |= {axis} if is_soft else set()

    def _wanted(self, tensor: Tensor) -> str:
        facts = []
        for dim in _dims(tensor):
            for axis in (f for f in dim.factors if isinstance(f, str) and f in self.sizes):
                origin = self._origins[axis]
                if not origin.startswith(f"{tensor.name} with"):
                    size = self.sizes[axis] if dim.group else self.sizes[axis][0]
                    facts.append(f"{axis} is {size}" + (f" (from {origin})" if origin else ""))
        pattern = f"[{', '.join(map(str, _dims(tensor)))}]"
        return pattern + (f", where {' and '.join(dict.fromkeys(facts))}" if facts else "")


def _dims(tensor: Tensor) -> tuple[Dim, ...]:
    assert not isinstance(tensor.dims, str)
    return tensor.dims


def broadcast(first: Sizes, second: Sizes) -> Sizes | None:
    rank = max(len(first), len(second))
    pairs = list(zip((1,) * (rank - len(first)) + first, (1,) * (rank - len(second)) + second))
    if any(a != b and 1 not in (a, b) for a, b in pairs):
        return None
    return tuple(b if a == 1 else a for a, b in pairs)


def axis_numbers(label: str, axes: Any, rank: int) -> Ints:
    """One axis or several, counted from the front and in the order given. None is all of them."""
    try:
        given = range(rank) if axes is None else axes if hasattr(axes, "__len__") else [axes]
        numbers = [operator.index(axis) for axis in given]
    except TypeError:
        raise ArgumentTypeError(f"{label} is {axes!r}, but must hold integers") from None
    if not all(-rank <= number < rank for number in numbers):
        allowed = f"allowed: {-rank} to {rank - 1}" if rank else "none is allowed"
        raise OutOfRangeError(f"{label} is {axes}, but there are {rank} axes ({allowed})")
    if len({number % rank for number in numbers}) < len(numbers):
        raise ArgumentError(f"{label} is {axes}, which names an axis twice")
    return Ints(number % rank for number in numbers)


def layout_order(layout: str | None, rank: int) -> list[int]:
    """The tensor's axes in the pattern's order: for NHWC, [0, 3, 1, 2]."""
    if layout is None or rank < 2:
        return list(range(rank))
    letters = layout.upper()
    marked = [next((n for n, letter in enumerate(letters) if letter in pair), None) for pair in ("NO", "CI")]
    if None in marked:
        raise ArgumentError(f"the layout {layout!r} needs N or O, and C or I")
    rest = min((n for n in range(len(letters)) if n not in marked), default=len(letters))
    first = [n if n < rest else rank - len(letters) + n for n in marked if n is not None]
    return first + [axis for axis in range(rank) if axis not in first]
