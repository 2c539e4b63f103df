"""A chain's steps, and the axes along which they can all be cut alike."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ...._dtypes import itemsize
from ...._host import target
from ...._ir.computation import Access, Axis, Computation
from ...._ir.epilogue import Epilogue
from ...._ir.sizes import at_least, exact_quotient, hint, sameness
from ...._ir.views import Buffer
from ..contraction.reading import assigned_roles

_NARROW = 8  # elements; blocks along an axis with a shorter stride would be thin slivers
MOST_BLOCK_BYTES, ROWS = 8 << 20, 192  # a product reads its other factor once for so many rows
_LONG_SUM = 128
_TOO_LARGE_BYTES = 256 << 20  # to store, whatever a chain costs


class Step(NamedTuple):
    computation: Computation
    epilogue: Epilogue | None

    @property
    def loads(self) -> tuple[Access, ...]:
        residual = self.epilogue and self.epilogue.residual
        return (*self.computation.loads, *([residual] if residual else ()))

    @property
    def live_axis(self) -> Axis | None:
        return self.computation.live.axis if self.computation.live else None

    @property
    def cycles(self) -> float:
        work, lanes = self.computation, target.VECTOR_BYTES // itemsize("float32")
        return math.prod(hint(axis.extent) for axis in work.outer + work.inner) * work.stage.cost / lanes / 2

    @property
    def factors(self) -> list[Access]:
        """Those of a product of matrices, and none for any other step."""
        work = self.computation
        hints = work.stage.schedules["cpu"].get("contraction")
        pair = [work.loads[getattr(hints, name)] for name in "xw"] if hints is not None else []
        has_own = (any(axis not in each.strides for axis in work.outer) for each in pair)
        return pair if all(has_own) else []

    @property
    def has_tables(self) -> bool:
        """Whether it is a product whose columns are laid out beforehand, and so cannot be cut."""
        if "contraction" not in self.computation.stage.schedules["cpu"]:
            return False
        weights = self.computation.loads[assigned_roles(self.computation).w].view
        is_packed = weights is not None and (weights.buffer.constant is not None or weights.buffer.is_reused)
        return is_packed or self.epilogue is not None and any(each.size > 1 for each in self.epilogue.arrays)


@dataclass(frozen=True, eq=False)
class Shared:
    """An axis of several steps, by their place in the chain. The others work out the same for all of it."""

    axes: Mapping[int, Axis]

    @property
    def extent(self) -> int:
        return next(iter(self.axes.values())).extent


@dataclass(frozen=True)
class Chain:
    numbers: tuple[int, ...]
    steps: tuple[Step, ...]
    private: frozenset[Buffer]  # nothing else uses them
    has_all_masked: bool  # computations

    @cached_property
    def may_skip(self) -> bool:
        """What a mask discards is then never written, so nothing outside the chain may need it."""
        has_ends = any(step.computation.live and step.computation.live.ends for step in self.steps)
        return (
            self.has_all_masked
            and has_ends
            and all(
                buffer in self.private or place in self.sums
                for buffer, (place, store) in self.stores.items()
                if moves(store, self.steps[place].live_axis)
            )
        )

    @cached_property
    def sums(self) -> frozenset[int]:
        """The steps whose results the blocks may add up between them."""
        read = {writer for writer, *_ in self.edges}
        return (
            frozenset(n for n, step in enumerate(self.steps) if step.computation.stage.sums_in_parts) - read
        )

    def summing(self, shared: Shared) -> frozenset[int]:
        """The steps that sum along it."""
        return frozenset(n for n, axis in shared.axes.items() if axis in self.steps[n].computation.inner)

    @cached_property
    def stores(self) -> dict[Buffer, tuple[int, Access]]:
        return {
            store.view.buffer: (place, store)
            for place, step in enumerate(self.steps)
            for store in step.computation.stores
            if store.view is not None
        }

    @cached_property
    def edges(self) -> list[tuple[int, Access, int, Access]]:
        """The place of a step that writes a buffer, its store, and the same for a step that reads that."""
        return [
            (*self.stores[load.view.buffer], place, load)
            for place, step in enumerate(self.steps)
            for load in step.loads
            if load.view is not None and load.view.buffer in self.stores
        ]

    @cached_property
    def shared(self) -> list[Shared]:
        """Those along which it can be cut, the slowest first."""
        place, store = len(self.steps) - 1, self.steps[-1].computation.stores[0]
        if self.sums:  # which lack some of the axes
            temporaries = (pair for buffer, pair in self.stores.items() if buffer in self.private)
            place, store = max(temporaries, key=lambda pair: _elements(pair[1]), default=(place, store))
        step = self.steps[place]
        axes = sorted(step.computation.outer, key=lambda axis: -abs(hint(store.strides.get(axis, 0))))
        followed = (
            self._followed(place, a) for a in axes if at_least(a.extent) > 1 and a is not step.live_axis
        )
        found = [each for each in followed if each is not None and self._suits_blocks(each)]
        batch = math.prod(
            hint(each.extent) for each in found if not self.summing(each) and self.is_batch(each)
        )
        parted = (self.summing(each) for each in found if self._is_worth_parting(each, batch))
        allowed = min(parted, key=self.result_bytes, default=frozenset())
        return [each for each in found if self.summing(each) <= allowed]

    def result_bytes(self, places: Iterable[int]) -> int:
        stores = (self.steps[place].computation.stores[0] for place in places)
        return sum(_elements(store) * _item_bytes(store) for store in stores)

    def _is_worth_parting(self, shared: Shared, batch: int) -> bool:
        """Each block adds to the whole of these sums, so they should not be much larger than it is."""
        summing, extent = self.summing(shared), hint(shared.extent)
        block = min(self.private_bytes / batch * ROWS / extent, MOST_BLOCK_BYTES)
        is_cheap = self.result_bytes(summing) / batch <= 2 * block or self.private_bytes > _TOO_LARGE_BYTES
        return bool(summing) and extent >= _LONG_SUM and is_cheap

    def is_in_all(self, shared: Shared) -> bool:
        return len(shared.axes) == len(self.steps)

    def is_batch(self, shared: Shared) -> bool:
        """Whether no product shares a factor along it."""
        return all(self.moved_factors(shared))

    def moved_factors(self, shared: Shared) -> list[bool]:
        return [moves(each, shared.axes.get(n)) for n, step in enumerate(self.steps) for each in step.factors]

    @cached_property
    def has_products(self) -> bool:
        return any(step.factors for step in self.steps)

    @cached_property
    def rereads_weights(self) -> bool:
        """Whether each block would read the whole of a product's factor."""
        return any(
            not any(moves(each, shared.axes.get(n)) for shared in self.shared if self.is_in_all(shared))
            for n, step in enumerate(self.steps)
            for each in step.factors
        )

    @cached_property
    def cycles(self) -> float:
        return sum(step.cycles for step in self.steps)

    @cached_property
    def private_bytes(self) -> int:
        return sum(hint(buffer.nbytes) for buffer in self.private)

    def _followed(self, place: int, axis: Axis) -> Shared | None:
        axes, count = {place: axis}, 0
        while count != len(axes):
            count = len(axes)
            for writer, store, reader, load in self.edges:
                for own, access, other, across in (
                    (writer, store, reader, load),
                    (reader, load, writer, store),
                ):
                    if own in axes and (access is store or moves(access, axes[own])):
                        work = self.steps[other].computation
                        loops = work.outer + work.inner if other in self.sums else work.outer
                        twin = _twin(access, axes[own], across, loops)
                        if twin is None or axes.setdefault(other, twin) is not twin:
                            return None
        return Shared(axes) if self._keeps_apart(axes) else None

    def _keeps_apart(self, axes: Mapping[int, Axis]) -> bool:
        """Whether a block reads only what it has written, and no two write the same result."""
        for buffer, (writer, store) in self.stores.items():
            is_summed = writer in axes and writer in self.sums
            if not (
                moves(store, axes.get(writer)) or is_summed or writer not in axes and buffer in self.private
            ):
                return False
        return all(
            reader in axes
            and _item_bytes(load) == _item_bytes(store)
            and _stays_within(store, axes[writer], store)
            and _stays_within(load, axes[reader], store)
            and all(abs(hint(s)) < hint(store.strides[axes[writer]]) for s in _looked_up(store, load))
            for writer, store, reader, load in self.edges
            if writer in axes
        )

    def _suits_blocks(self, shared: Shared) -> bool:
        for place, axis in shared.axes.items():
            work = (step := self.steps[place]).computation
            if step.has_tables and axis in assigned_roles(work).channels:
                return False
            largest = max((*work.loads, *work.stores), key=_elements)
            is_sliver = 0 < abs(hint(largest.strides.get(axis, 0))) < _NARROW and not self.has_products
            if is_sliver and _elements(largest) > _NARROW * hint(axis.extent) and not step.factors:
                return False
        return True


def moves(access: Access, axis: Axis | None) -> bool:
    return axis is not None and sameness(access.strides.get(axis, 0)) != (0,)


def start_of(access: Access) -> int:
    return access.offset + (access.view.offset if access.view else 0)


def _item_bytes(access: Access) -> int:
    return itemsize(access.view.dtype) if access.view else 0


def _elements(access: Access) -> int:
    return (
        math.prod(hint(axis.extent) for axis in access.strides if moves(access, axis)) if access.view else 0
    )


def _twin(access: Access, axis: Axis, other: Access, loops: Iterable[Axis]) -> Axis | None:
    """The loop along which `other` goes through the buffer as `access` does along `axis`."""
    wanted = sameness(access.strides.get(axis, 0), axis.extent)
    return next((a for a in loops if sameness(other.strides.get(a, 0), a.extent) == wanted), None)


def _stays_within(access: Access, axis: Axis, store: Access) -> bool:
    """Whether its other axes never carry it to another position along this one."""
    stride, reach = access.strides[axis], start_of(access) - start_of(store)
    if at_least(stride) <= 0 or at_least(reach) < 0:
        return False
    for other, step in access.strides.items():
        if other is axis or sameness(other.extent) == (1,):
            continue
        if (
            at_least(step) < 0
            or hint(step) >= hint(stride)
            and exact_quotient(step, stride * axis.extent) is None
        ):
            return False
        reach += step * (other.extent - 1) if hint(step) < hint(stride) else 0
    return at_least(stride - reach) > 0


def _looked_up(store: Access, load: Access) -> Iterator[int]:
    """The strides of the axes that a load finds its place on as it runs."""
    walked = {sameness(stride, axis.extent) for axis, stride in load.strides.items()}
    for axis, stride in store.strides.items() if load.depends is not None else ():
        if sameness(stride, axis.extent) not in walked and sameness(axis.extent) != (1,):
            yield stride
