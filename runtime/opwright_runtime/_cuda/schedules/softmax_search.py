"""Finds a product, a softmax and a product among computations, and puts their formulas on the last's axes."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from ..._dtypes import FLOATS
from ..._errors import Error
from ..._ir.computation import Access, Axis, Computation
from ..._ir.expressions import Reduced, Value, parts
from ..._ir.hints import CudaProductHints
from ..._ir.placement import Misfit
from ..._ir.views import Buffer
from ..._ir.work import Users
from ..frames.records import Softmax
from .axes import size
from .composition import Carry, Composition, carry_between, has_formulas, moving
from .softmax import DOT, TOTAL, Derivation

_MOST_BETWEEN = 8  # stages


class SoftmaxChain(NamedTuple):
    numbers: tuple[int, ...]
    unstored: frozenset[Buffer]
    last: Computation
    keys: Axis
    depth: Axis
    factors: tuple[Access, Access, Access]  # the first product's, in any order, and the values
    composition: Composition
    softmax: Softmax
    statistics: tuple[Access, ...]
    failure: Callable[[int, int, int], Error] | None


def softmax_chains(users: Users, taken: Collection[int]) -> Iterator[SoftmaxChain]:
    """`taken` may grow on the way."""
    for number, work in enumerate(users.works):
        if (last := work.computation) is None or (hints := _factors(last)) is None or len(last.stores) > 1:
            continue
        for weights, values in (hints, hints[::-1]):
            if _follows_maximum(users, last.loads[weights], _MOST_BETWEEN):
                with suppress(Misfit):
                    found = _Search(users, number, last).chain(last.loads[weights], last.loads[values])
                    if not any(each in taken for each in found.numbers):
                        yield found


def _factors(computation: Computation) -> tuple[int, int] | None:
    hints = computation.stage.schedules.get("cuda", {}).get("product")
    return (hints.x, hints.w) if isinstance(hints, CudaProductHints) and has_formulas(computation) else None


def _writer(users: Users, load: Access) -> tuple[int, Computation] | None:
    numbers = users.writers[load.view.buffer] if load.view else ()
    if len(numbers) != 1:
        return None
    [number] = numbers
    computation = users.works[number].computation
    return (
        (number, computation)
        if computation and has_formulas(computation) and users.can_wait(number)
        else None
    )


def _follows_maximum(users: Users, load: Access, steps: int) -> bool:
    """A quick test, as most products follow none."""
    if not steps or (found := _writer(users, load)) is None or _factors(writer := found[1]):
        return False
    values = (let.value for let in writer.stage.body.lets) if writer.stage.body else ()
    has_own = any(isinstance(value, Reduced) and value.kind == "max" for value in values)
    return has_own or any(_follows_maximum(users, each, steps - 1) for each in writer.loads)


def _only_inner_axis(computation: Computation) -> Axis:
    match [axis for axis in computation.inner if axis.extent != 1]:
        case [axis] if axis.extent:
            return axis
    raise Misfit


class _Search:
    """Its methods raise Misfit."""

    def __init__(self, users: Users, number: int, last: Computation) -> None:
        self._users, self._number, self._last, self._keys = users, number, last, _only_inner_axis(last)
        self._composition = Composition({DOT.name: "float32", TOTAL.name: "float32"})
        self._members: dict[int, tuple[Computation, Carry]] = {}
        self._first: tuple[Axis, list[Access]] | None = None  # the first product's depth and factors

    def chain(self, weights: Access, values: Access) -> SoftmaxChain:
        last, users = self._last, self._users
        weight = self._load(moving(weights), None, _MOST_BETWEEN)
        result = self._formula(last, moving, 0, _MOST_BETWEEN, TOTAL)
        if self._first is None or values.view is None or values.view.dtype not in FLOATS:
            raise Misfit
        statistics, ends = list(self._statistics()), self._ends()
        softmax = Derivation(self._composition, self._keys).softmax(
            weight, result, [formula for _, formula in statistics], ends, values.view.dtype
        )
        members = [last, *(member for member, _ in self._members.values())]
        failures = [member.failure for member in members if member.failure]
        is_single = all(member.types[0] == "float32" for member in members)
        if failures[1:] or not is_single or not users.can_wait(self._number, is_last=True):
            raise Misfit
        depth, (first, second) = self._first
        written = {buffer for number in self._members for buffer in users.works[number].writes}
        return SoftmaxChain(
            (*sorted(self._members), self._number),
            frozenset(written - {store.view.buffer for store, _ in statistics if store.view}),
            last,
            self._keys,
            depth,
            (first, second, moving(values)),
            self._composition,
            softmax,
            tuple(store for store, _ in statistics),
            failures[0] if failures else None,
        )

    def _formula(
        self, computation: Computation, carry: Carry, store: int, steps: int, reduction: Value | None = None
    ) -> Value:
        return self._composition.formula(
            computation, store, lambda access, offset: self._load(carry(access), offset, steps), reduction
        )

    def _load(self, access: Access, offset: Value | None, steps: int) -> Value:
        """The formula behind it if that needs the first product, and else the load itself."""
        if steps and offset is None and (found := _writer(self._users, access)) is not None:
            with suppress(Misfit):
                number, writer = found
                store, carry = self._carry(writer, access)
                reduction = self._as_first(writer, carry, access)
                formula = self._formula(writer, carry, store, steps - 1, reduction)
                if DOT in parts(formula) and access.view and access.view.dtype in FLOATS:
                    self._members[number] = writer, carry
                    return self._composition.converted(formula, "float32")
        return self._composition.load(access, offset)

    def _carry(self, writer: Computation, load: Access) -> tuple[int, Carry]:
        """Which of its stores is read, and how its accesses run on the last product's axes."""
        assert load.view is not None
        buffers = [store.view and store.view.buffer for store in writer.stores]
        store = writer.stores[number := buffers.index(load.view.buffer)]
        if buffers.count(load.view.buffer) > 1 or store.view is None or store.view.dtype != load.view.dtype:
            raise Misfit
        carry = carry_between(
            store, writer.outer + writer.inner if _is_inner(writer, store) else writer.outer, load
        )
        if not writer.inner or _factors(writer):
            return number, carry
        inner = _only_inner_axis(writer)
        if inner.extent != self._keys.extent:
            raise Misfit
        if not _is_inner(writer, store):
            if self._keys in load.strides:
                raise Misfit
            return number, lambda access: _renamed(carry(access), inner, self._keys)
        if carry(Access(None, 0, {inner: 1})) != Access(None, 0, {self._keys: 1}):
            raise Misfit
        return number, carry

    def _as_first(self, writer: Computation, carry: Carry, load: Access) -> Value | None:
        if (numbers := _factors(writer)) is None:
            return None
        first = _only_inner_axis(writer), [carry(writer.loads[number]) for number in numbers]
        if self._keys not in load.strides or self._first not in (None, first):
            raise Misfit
        self._first = first
        return DOT

    def _statistics(self) -> Iterator[tuple[Access, Value]]:
        """What the members store for others, or for loads that were not seen through."""
        users, own = self._users, {*self._members, self._number}
        loaded = {load.view.buffer for load in self._composition.loads if load.view}
        for member, carry in list(self._members.values()):
            for number, store in enumerate(member.stores):
                assert store.view is not None
                others = users.readers[store.view.buffer] - own
                if store.view.buffer in loaded or any(reader < self._number for reader in others):
                    raise Misfit
                if others or store.view.buffer in users.kept:
                    carried = carry(store)
                    if self._keys in carried.strides or size([*carried.strides]) != size(member.outer):
                        raise Misfit
                    yield carried, self._formula(member, carry, number, _MOST_BETWEEN)

    def _ends(self) -> list[Value]:
        """The maps that work them out join the chain."""
        masked = {n for n, work in enumerate(self._users.works) if work.computation and work.computation.live}
        if masked <= {*self._members, self._number}:
            for member, carry in [(self._last, moving), *self._members.values()]:
                live = member.live
                if live and live.ends and carry(Access(None, 0, {live.axis: 1})).strides == {self._keys: 1}:
                    return [self._end(carry(end)) for end in live.ends]
        return []

    def _end(self, end: Access) -> Value:
        if (found := _writer(self._users, end)) is None or found[1].inner or found[1].failure:
            return self._composition.load(end)
        number, writer = found
        self._members[number] = writer, (carry := carry_between(writer.stores[0], writer.outer, end))
        return self._formula(writer, carry, 0, 0)


def _is_inner(writer: Computation, store: Access) -> bool:
    return any(store.strides.get(axis) and axis.extent != 1 for axis in writer.inner)


def _renamed(access: Access, old: Axis, new: Axis) -> Access:
    return replace(access, strides={new if axis is old else axis: s for axis, s in access.strides.items()})
