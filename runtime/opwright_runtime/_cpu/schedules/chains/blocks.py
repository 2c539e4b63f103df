"""A chain's steps for one block, whose place and size are known only as it runs."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...._dtypes import itemsize
from ...._ir.computation import Access, Axis
from ...._ir.sizes import at_most, exact_quotient, hint, sameness
from ...._ir.views import Buffer
from ...._rounding import round_up
from ..block_code import NeedsSizes
from .chain import Chain, Shared, Step, start_of

_LINE, _LONG_ROW = 16, 128  # elements


class Part(NamedTuple):
    """Of a shared axis. `room` is None where temporaries keep room for all of it."""

    shared: Shared
    start: int
    length: int
    room: int | None


class _Compact:
    """A private buffer with room for just one block. Between the cut axes, the others keep their order."""

    def __init__(self, store: Access, cut: Mapping[Axis, int], pads: bool) -> None:
        assert store.view is not None
        self._start = start_of(store)
        self._own: dict[object, int] = {}  # the new strides of the cut axes, by the old ones
        # An old stride that is a multiple of the first of a pair becomes that multiple of the second.
        self._units = [(1, 1)]
        for axis in sorted(cut, key=lambda axis: hint(store.strides[axis])):
            old = store.strides[axis]
            new = self._stride(old)
            if pads and len(self._units) == 1 and hint(old) >= _LONG_ROW:
                new = _pitch(at_most(new))
            self._own[sameness(old)] = new
            self._units.append((old * axis.extent, new * cut[axis]))
        reach = sum(self._new(a, s) * (cut.get(a, a.extent) - 1) for a, s in store.strides.items()) + _LINE
        nbytes = at_most(reach) * itemsize(store.view.dtype)
        self.buffer = Buffer(nbytes) if cut else store.view.buffer
        self._length = at_most(reach)

    def placed(self, access: Access) -> Access:
        if access.view is None or access.view.buffer is self.buffer:
            return access
        view = replace(access.view, buffer=self.buffer, shape=(self._length,), strides=(1,), offset=0)
        strides = {axis: self._new(axis, stride) for axis, stride in access.strides.items()}
        offset = start_of(access) - self._start
        return replace(access, view=view, offset=offset, strides=strides)

    def _new(self, axis: Axis, stride: int) -> int:
        return 0 if sameness(axis.extent) == (1,) else self._own.get(sameness(stride)) or self._stride(stride)

    def _stride(self, stride: int) -> int:
        old, new = next((pair for pair in reversed(self._units) if hint(pair[0]) <= hint(stride)), (1, 1))
        if (steps := exact_quotient(stride, old)) is None:
            raise NeedsSizes("a stride does not follow the blocks")
        return steps * new


def _pitch(elements: int) -> int:
    """An odd number of cache lines, or the rows of a tile would all fall in a few sets of the cache."""
    return round_up(elements, _LINE) | _LINE


def block_steps(chain: Chain, parts: Sequence[Part]) -> tuple[list[Step], set[Buffer]]:
    """With the buffers that stand for the private ones."""
    compact = {}
    for buffer in chain.private:
        writer, store = chain.stores[buffer]
        cut = {p.shared.axes[writer]: p.room for p in parts if p.room and writer in p.shared.axes}
        compact[buffer] = _Compact(store, cut, chain.has_products)
    steps = [_step(chain, place, parts, compact) for place in range(len(chain.steps))]
    return steps, {each.buffer for each in compact.values()}


def _step(chain: Chain, place: int, parts: Sequence[Part], compact: Mapping[Buffer, _Compact]) -> Step:
    work, epilogue = chain.steps[place]
    own = {part.shared.axes[place]: part for part in parts if place in part.shared.axes}
    axes = {axis: Axis(part.length, part.start) for axis, part in own.items()}

    def placed(access: Access) -> Access:
        view, moved = access.view, list(own)
        if view is not None and view.buffer in compact:
            writer = chain.stores[view.buffer][0]
            access = compact[view.buffer].placed(access)
            view, moved = access.view, [axis for axis in own if writer not in own[axis].shared.axes]
        offset = sum(access.strides.get(axis, 0) * own[axis].start for axis in moved)
        strides = {axes.get(axis, axis): stride for axis, stride in access.strides.items()}
        if view is None:
            return replace(access, offset=access.offset + offset, strides=strides)
        return replace(access, view=replace(view, offset=view.offset + offset), strides=strides)

    outer, inner = (tuple(axes.get(axis, axis) for axis in each) for each in (work.outer, work.inner))
    loads, stores = tuple(map(placed, work.loads)), tuple(map(placed, work.stores))
    if epilogue is not None and epilogue.residual is not None:
        epilogue = replace(epilogue, residual=placed(epilogue.residual))
    return Step(replace(work, outer=outer, inner=inner, loads=loads, stores=stores, live=None), epilogue)
