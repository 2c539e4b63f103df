"""The reductions of a nest. Each lane reduces its own terms, and the lanes of a row are then folded."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numba import types
from numba.core import cgutils

from ...frames.nest import FAILURE_BYTES, SUM_STEPS, Variant
from ..bridge import Static, Vector, emitted_as, is_exact
from ..lanes import MASK, Lanes, Plain, branch, constant, from_scalar, native_lanes, select
from ..memory import Pointer, first_lanes, load, pointing_at, store
from ..primitives import maximum, minimum
from ..vmath.division import div
from ..words import Variable, Word
from .launch import INNER, Launch, Position, launch_of


@dataclass(frozen=True)
class Reducer:
    number: int
    kind: str
    dtype: str
    result_lanes: int


def reducer(variant: Variant, number: int, kind: str, to_type: Any) -> Any:
    """What a kernel calls one of its reductions by."""
    return Static(Reducer(number, kind, to_type.dtype, 1 if variant.rows else variant.lanes))


def _limit(dtype: str, highest: bool) -> float:
    if dtype.startswith("float"):
        return np.inf if highest else -np.inf
    return int(np.iinfo(dtype).max if highest else np.iinfo(dtype).min)


def _truth(builder: Any, condition: Any) -> Lanes:
    return from_scalar(builder, condition, MASK)


def _has_nan(values: Lanes) -> Lanes:
    if not values.is_float:
        return constant(values.builder, 0, MASK)
    low, high = values.split(values.count // 2)
    unordered = Lanes(values.builder, values.builder.fcmp_unordered("uno", low.value, high.value), MASK)
    return unordered.fold(operator.or_, native_lanes(values.dtype)).any()


def _extreme(values: Lanes, beats: Callable[[Lanes, Lanes], Lanes]) -> Lanes:
    """The best lane, or NaN. One test for NaN, beside the fold, keeps the chain of dependent steps short."""
    best = values.fold(lambda a, b: select(beats(b, a), b, a))
    return select(_has_nan(values), np.nan, best) if values.is_float else best


class Running:
    """A reduction in progress: a vector for each of its `identities`."""

    def __init__(self, launch: Launch, reducer: Reducer, identities: list[tuple[float, str]]) -> None:
        self.launch, self.reducer, self.builder = launch, reducer, launch.builder
        self.identities = [constant(self.builder, *identity, launch.variant.lanes) for identity in identities]
        self.state = [Variable(identity) for identity in self.identities]
        self.saved_offset = 0

    @property
    def saved_bytes(self) -> int:
        return sum(part.count * part.bits // 8 for part in self.identities)

    def saved(self, state: Word) -> list[Pointer]:
        places, offset = [], self.saved_offset
        for part in self.identities:
            places.append(pointing_at(self.builder, (state + offset).value, part.dtype))
            offset += part.count * part.bits // 8
        return places

    def restored(self, state: Word) -> list[Lanes]:
        return [load(place, self.launch.variant.lanes) for place in self.saved(state)]

    def set(self, values: list[Lanes]) -> None:
        for variable, value in zip(self.state, values):
            variable.set(value)

    def of_first(self, used: Lanes, terms: list[Lanes]) -> list[Lanes]:
        """Terms in which the lanes beyond the end of a run change nothing."""
        return [select(used, *pair) for pair in zip(terms, self.identities)]

    def absorb(self, terms: list[Lanes], before: Word, is_long: bool) -> None:
        """Take in one term for each lane. `before` is 0 for the first, and counts them all if `is_long`."""
        raise NotImplementedError

    def result(self, steps: Word) -> Lanes:
        raise NotImplementedError


class _Fold(Running):
    def __init__(
        self, launch: Launch, reducer: Reducer, identity: float, combine: Callable[..., Lanes]
    ) -> None:
        super().__init__(launch, reducer, [(identity, reducer.dtype)])
        self._combine = combine

    def absorb(self, terms: list[Lanes], before: Word, is_long: bool) -> None:
        self.set([self._combine(self.state[0].get(), terms[0])])

    def result(self, steps: Word) -> Lanes:
        return self.state[0].get().fold(self._combine, self.reducer.result_lanes)


class _Extreme(_Fold):
    def __init__(self, launch: Launch, reducer: Reducer) -> None:
        is_min = reducer.kind == "min"
        super().__init__(launch, reducer, _limit(reducer.dtype, is_min), minimum if is_min else maximum)
        self._beats: Callable[..., Lanes] = operator.lt if is_min else operator.gt

    def result(self, steps: Word) -> Lanes:
        values = self.state[0].get()
        return values if self.reducer.result_lanes > 1 else _extreme(values, self._beats)


class _IntegerMean(Running):
    def __init__(self, launch: Launch, reducer: Reducer) -> None:
        super().__init__(launch, reducer, [(0, "int64" if reducer.dtype.startswith("int") else "uint64")])

    def absorb(self, terms: list[Lanes], before: Word, is_long: bool) -> None:
        self.set([self.state[0].get() + terms[0]])

    def result(self, steps: Word) -> Lanes:
        total = self.state[0].get().fold(operator.add, self.reducer.result_lanes)
        return div(total, self.launch.header["terms"].lane().cast(total.dtype)).cast(self.reducer.dtype)


class _FloatSum(Running):
    """Short sums in registers, added to a float64 total in scratch."""

    def __init__(self, launch: Launch, reducer: Reducer) -> None:
        super().__init__(launch, reducer, [(0, reducer.dtype)])
        self._total = launch.in_scratch(FAILURE_BYTES + reducer.number * 8 * launch.variant.lanes, "float64")

    def absorb(self, terms: list[Lanes], before: Word, is_long: bool) -> None:
        builder, flags = self.builder, () if is_exact(self.builder) else ("contract",)
        partial = terms[0].like(builder.fadd(self.state[0].get().value, terms[0].value, flags=flags))
        self.set([partial])
        if is_long:
            with builder.if_then((before % SUM_STEPS).equals(SUM_STEPS - 1), likely=False):
                with builder.if_then(before < SUM_STEPS):
                    store(self._total, partial.full(0, "float64"))
                store(self._total, load(self._total, partial.count) + partial.cast("float64"))
                self.set(self.identities)

    def result(self, steps: Word) -> Lanes:
        partial = self.state[0].get()

        def finished(total: Lanes) -> Lanes:
            total = total.fold(operator.add, self.reducer.result_lanes)
            if self.reducer.kind == "mean":
                total /= self.launch.header["terms"].lane().cast(total.dtype)
            return total.cast(partial.dtype)

        return branch(
            _truth(self.builder, steps < SUM_STEPS),
            lambda: finished(partial),
            lambda: finished(load(self._total, partial.count) + partial.cast("float64")),
        )


class _Winner(Running):
    """The best value and its index. A NaN beats every number, and of equals the lowest index wins."""

    def __init__(self, launch: Launch, reducer: Reducer) -> None:
        self._beats: Callable[..., Lanes] = operator.gt if reducer.kind == "argmax" else operator.lt
        index = "int32" if launch.variant.rising_indices else "int64"
        worst = _limit(reducer.dtype, highest=reducer.kind == "argmin")
        super().__init__(launch, reducer, [(worst, reducer.dtype), (_limit(index, highest=True), index)])

    def of_first(self, used: Lanes, terms: list[Lanes]) -> list[Lanes]:
        value, index = super().of_first(used, terms)
        return [value, terms[1] if self.launch.variant.rising_indices else index]

    def _better(self, old: list[Lanes], new: list[Lanes]) -> list[Lanes]:
        (best, at), (value, index) = old, new
        wins = self._beats(value, best) | (value == best) & (index < at)
        if value.is_float:
            wins |= (value != value) & ((best == best) | (index < at))
        return [select(wins, value, best), select(wins, index, at)]

    def absorb(self, terms: list[Lanes], before: Word, is_long: bool) -> None:
        old = [variable.get() for variable in self.state]
        if not self.launch.variant.rising_indices:
            self.set(self._better(old, terms))
            return
        with self.builder.if_else(before > 0, likely=True) as (later, first):
            with later:
                self._absorb_later(old, terms)
            with first:
                self.set(terms)

    def _absorb_later(self, old: list[Lanes], terms: list[Lanes]) -> None:
        value = terms[0]
        with self.builder.if_else(_has_nan(value).scalar(), likely=False) as (special, usual):
            with special:
                self.set(self._better(old, terms))
            with usual:
                wins = self._beats(value, old[0])
                self.set([select(wins, new, kept) for new, kept in zip(terms, old)])

    def result(self, steps: Word) -> Lanes:
        values, indices = (variable.get() for variable in self.state)
        if self.reducer.result_lanes == 1:
            if ports := self.launch.variant.rising_indices:
                stride = self.launch.inner.strides[ports[self.reducer.number]].lane().cast(indices.dtype)
                indices += constant(self.builder, range(indices.count), indices.dtype) * stride
            best = _extreme(values, self._beats)
            winners = (values == best) | (values != values)
            indices = select(winners, indices, self.identities[1]).fold(minimum)
        return select(_truth(self.builder, steps > 0), indices, 0).cast("int64")


def _started(launch: Launch, reducer: Reducer) -> Running:
    kind, is_float = reducer.kind, reducer.dtype.startswith("float")
    if kind in ("argmax", "argmin"):
        return _Winner(launch, reducer)
    if kind in ("max", "min"):
        return _Extreme(launch, reducer)
    if kind == "prod":
        return _Fold(launch, reducer, 1, operator.mul)
    if is_float:
        return _FloatSum(launch, reducer)
    return _Fold(launch, reducer, 0, operator.add) if kind == "sum" else _IntegerMean(launch, reducer)


def _split_ports(launch: Launch) -> list[Word]:
    first = len(launch.variant.loads)
    return [launch.outer.address(first + n) for n in range(3)]


@emitted_as(lambda *_: INNER)
def inner_steps(builder: Any, *reducers: Reducer) -> Position:
    """One pass over the inner axes, which feeds these reductions."""
    launch = launch_of(builder)
    extent, offset = launch.inner.extent, 0
    for reducer in reducers:
        running = launch.running[reducer.number] = _started(launch, reducer)
        running.saved_offset, offset = offset, offset + running.saved_bytes
    if launch.variant.split:
        state, start, block = _split_ports(launch)
        extent = (extent - start).at_most(launch.header["block"])
        with builder.if_then(block > 0):
            for running in launch.running.values():
                running.set(running.restored(state))
    launch.inner.start([launch.outer.address(n) for n in range(len(launch.origins))], extent)
    return INNER


@emitted_as(lambda *_: None)
def feed(builder: Any, reducer: Reducer, *terms: Lanes) -> None:
    """One step's value, and for an argmax its index."""
    launch = launch_of(builder)
    running, lanes, split = launch.running[reducer.number], launch.variant.lanes, launch.variant.split
    if launch.variant.rows and launch.variant.rising_indices:
        terms = (
            terms[0],
            *(index.part(0, 1) for index in terms[1:]),
        )  # the result adds each lane's own share
    values = [term.cast(part.dtype).broadcast(lanes) for term, part in zip(terms, running.identities)]
    before = launch.inner.steps() + (_split_ports(launch)[2] if split else 0)
    if not launch.variant.rows:
        running.absorb(values, before, not split)
        return
    count = launch.inner.count()
    with builder.if_else(count >= lanes, likely=True) as (whole, partial):
        with whole:
            running.absorb(values, before, not split)
        with partial:
            running.absorb(running.of_first(first_lanes(count.lane(), lanes), values), before, not split)


@emitted_as(lambda: types.boolean)
def put_aside(builder: Any) -> Plain:
    """Whether this launch only saves the reductions' state, for a second launch to merge."""
    launch = launch_of(builder)
    if not launch.variant.split:
        return Plain(cgutils.false_bit, MASK)
    state, parts = _split_ports(launch)[0], launch.header["parts"]
    with builder.if_else(parts.equals(0), likely=True) as (saving, merging):
        with saving:
            for running in launch.running.values():
                for place, variable in zip(running.saved(state), running.state):
                    store(place, variable.get())
        with merging, cgutils.for_range(builder, parts.value) as loop:
            part = Word(builder, loop.index)
            for running in launch.running.values():
                running.absorb(running.restored(state + part * launch.header["part_bytes"]), part, True)
    return Plain(parts.equals(0), MASK)


@emitted_as(
    lambda reducer: Vector("int64" if reducer.kind.startswith("arg") else reducer.dtype, reducer.result_lanes)
)
def outcome(builder: Any, reducer: Reducer) -> Lanes:
    launch = launch_of(builder)
    steps = launch.header["parts"] if launch.variant.split else launch.inner.steps()
    return launch.running[reducer.number].result(steps)
