"""The gradient of each buffer of a plan, gathered from the shares of those that read it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from .._dtypes import STORAGE, itemsize
from .._ir.computation import Access, Axis, Computation
from .._ir.shared import shared_stage
from .._ir.views import Buffer, View, constant
from .._plan.planner import Planner


class Share(NamedTuple):
    """`values` go to the elements of `place`, which has their shape. Along a stride of 0 they are summed."""

    place: View
    values: View


def _strides(view: View) -> list[int]:
    return [stride for size, stride in zip(view.shape, view.strides) if size != 1]


def _length(view: View) -> int:
    return view.buffer.nbytes // itemsize(view.dtype)


def overlaps_itself(view: View) -> bool:
    """Whether two positions may share an element, other than by a stride of 0."""
    reach = 0
    for stride, size in sorted((abs(s), n) for s, n in zip(view.strides, view.shape) if s and n > 1):
        if stride <= reach:
            return True
        reach += stride * (size - 1)
    return False


class Shares:
    """A gradient lies in a buffer of its own exactly as the values lie in theirs."""

    def __init__(self, planner: Planner, on_total: Callable[[Sequence[Share], Buffer], None]) -> None:
        """`on_total` hears of each new buffer that shares are added up in."""
        self._planner, self._on_total = planner, on_total
        self._pending: dict[Buffer, list[Share]] = defaultdict(list)
        self._totals: dict[Buffer, Buffer] = {}

    def add(self, place: View, values: View) -> None:
        if place.size:
            self._pending[place.buffer].append(Share(place, values))

    def has_gradient(self, view: View) -> bool:
        return view.buffer in self._pending or view.buffer in self._totals

    def forget(self, view: View) -> None:
        self._totals.pop(view.buffer, None)

    def total(self, view: View) -> View:
        """The gradient of a view. Every share of its buffer must have been added."""
        if shares := self._pending.pop(view.buffer, None):
            total = self._totals[view.buffer] = self._accumulate([*map(self._sum_broadcast_axes, shares)])
            if total is not shares[0].values.buffer:
                self._on_total(shares, total)
        if view.buffer not in self._totals:
            return _zeros(view.shape, view.dtype)
        return replace(view, buffer=self._totals[view.buffer])

    def _sum_broadcast_axes(self, share: Share) -> Share:
        place, values = share
        if all(_strides(place)):
            return share
        kept = [axis for axis, stride in enumerate(place.strides) if stride]
        shape, strides = tuple(place.shape[a] for a in kept), tuple(place.strides[a] for a in kept)
        place = replace(place, shape=shape, strides=strides)
        sums = self._planner.allocate(shape, place.dtype, order=place.order)
        axes = [Axis(size) for size in values.shape]
        outer = [axes[axis] for axis in kept]
        inner = [axis for axis in axes if axis not in outer]
        self._compute("sum", outer, inner, [_access(values, axes)], _access(sums, outer))
        return Share(place, sums)

    def _accumulate(self, shares: list[Share]) -> Buffer:
        place, values = shares[0]
        is_whole = place.size == _length(place)
        lies_alike = (_strides(place), place.offset, place.dtype) == (
            _strides(values),
            values.offset,
            values.dtype,
        )
        if len(shares) == 1 and is_whole and lies_alike:
            return values.buffer
        total = Buffer(place.buffer.nbytes)
        if is_whole:
            self._planner.copy(values, replace(place, buffer=total))
        else:
            flat = View(total, place.dtype, (_length(place),), (1,))
            self._planner.copy(_zeros(flat.shape, flat.dtype), flat)
        for place, values in shares[1:] if is_whole else shares:
            axes = [Axis(size) for size in place.shape]
            target = _access(replace(place, buffer=total), axes)
            self._compute("add", axes, [], [target, _access(values, axes)], target)
        return total

    def _compute(
        self, name: str, outer: Sequence[Axis], inner: Sequence[Axis], loads: Sequence[Access], store: Access
    ) -> None:
        stage = shared_stage(name)
        is_wide = any(access.view and access.view.dtype == "float64" for access in (*loads, store))
        types = ("float64" if is_wide else "float32",)
        self._planner.compute(
            Computation(stage, tuple(outer), tuple(inner), tuple(loads), (store,), (), (), types)
        )


def _access(view: View, axes: Sequence[Axis]) -> Access:
    return Access(view, 0, dict(zip(axes, view.strides)))


def _zeros(shape: tuple[int, ...], dtype: str) -> View:
    return replace(constant(np.zeros((), STORAGE[dtype])), shape=shape, strides=(0,) * len(shape))
