"""The reductions of a nest. Each lane reduces its own terms, and the lanes of a row are then folded."""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numba import types
from numba.core import cgutils

from ...._dtypes import is_float, is_signed
from ...frames.nest import FAILURE_BYTES, SUM_STEPS, Variant
from ..bridge import Static, Vector, emitted_as, is_exact
from ..lanes import MASK, Lanes, Plain, branch, constant, from_scalar, native_lanes, select
from ..memory import Pointer, first_lanes, load, pointing_at, store
from ..primitives import maximum, minimum
from ..vmath.division import div
from ..words import Variable, Word, word
from .state import INNER, NestState, WalkStep, state_of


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
    if is_float(dtype):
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


class NestReduction:
    """A reduction in progress: a vector for each of its `identities`."""

    def __init__(self, nest: NestState, reducer: Reducer, identities: list[tuple[float, str]]) -> None:
        self.nest, self.reducer, self.builder = nest, reducer, nest.builder
        self.identities = [constant(self.builder, *identity, nest.variant.lanes) for identity in identities]
        self.state = [Variable(identity) for identity in self.identities]
        self.saved_offset = 0

    @property
    def saved_bytes(self) -> int:
        return sum(part.count * part.bits // 8 for part in self.identities)

    def saved_places(self, state: Word) -> list[Pointer]:
        places, offset = [], self.saved_offset
        for part in self.identities:
            places.append(pointing_at(self.builder, (state + offset).value, part.dtype))
            offset += part.count * part.bits // 8
        return places

    def load_saved(self, state: Word) -> list[Lanes]:
        return [load(place, self.nest.variant.lanes) for place in self.saved_places(state)]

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


class _Fold(NestReduction):
    def __init__(
        self, nest: NestState, reducer: Reducer, identity: float, combine: Callable[..., Lanes]
    ) -> None:
        super().__init__(nest, reducer, [(identity, reducer.dtype)])
        self._combine = combine

    def absorb(self, terms: list[Lanes], before: Word, is_long: bool) -> None:
        self.set([self._combine(self.state[0].get(), terms[0])])

    def result(self, steps: Word) -> Lanes:
        return self.state[0].get().fold(self._combine, self.reducer.result_lanes)


class _Extreme(_Fold):
    def __init__(self, nest: NestState, reducer: Reducer) -> None:
        is_min = reducer.kind == "min"
        super().__init__(nest, reducer, _limit(reducer.dtype, is_min), minimum if is_min else maximum)
        self._beats: Callable[..., Lanes] = operator.lt if is_min else operator.gt

    def result(self, steps: Word) -> Lanes:
        values = self.state[0].get()
        return values if self.reducer.result_lanes > 1 else _extreme(values, self._beats)


class _IntegerMean(NestReduction):
    def __init__(self, nest: NestState, reducer: Reducer) -> None:
        super().__init__(nest, reducer, [(0, "int64" if is_signed(reducer.dtype) else "uint64")])

    def absorb(self, terms: list[Lanes], before: Word, is_long: bool) -> None:
        self.set([self.state[0].get() + terms[0]])

    def result(self, steps: Word) -> Lanes:
        total = self.state[0].get().fold(operator.add, self.reducer.result_lanes)
        return div(total, self.nest.header.terms.lane().cast(total.dtype)).cast(self.reducer.dtype)


class _FloatSum(NestReduction):
    """Short sums in registers, added to a float64 total in scratch."""

    def __init__(self, nest: NestState, reducer: Reducer) -> None:
        super().__init__(nest, reducer, [(0, reducer.dtype)])
        self._total = nest.in_scratch(FAILURE_BYTES + reducer.number * 8 * nest.variant.lanes, "float64")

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

        def finish(total: Lanes) -> Lanes:
            total = total.fold(operator.add, self.reducer.result_lanes)
            if self.reducer.kind == "mean":
                total /= self.nest.header.terms.lane().cast(total.dtype)
            return total.cast(partial.dtype)

        return branch(
            _truth(self.builder, steps < SUM_STEPS),
            lambda: finish(partial),
            lambda: finish(load(self._total, partial.count) + partial.cast("float64")),
        )


class _ArgExtreme(NestReduction):
    """The best value and its index. A NaN beats every number, and of equals the lowest index wins."""

    def __init__(self, nest: NestState, reducer: Reducer) -> None:
        self._beats: Callable[..., Lanes] = operator.gt if reducer.kind == "argmax" else operator.lt
        index = "int32" if nest.variant.rising_indices else "int64"
        worst = _limit(reducer.dtype, highest=reducer.kind == "argmin")
        super().__init__(nest, reducer, [(worst, reducer.dtype), (_limit(index, highest=True), index)])

    def of_first(self, used: Lanes, terms: list[Lanes]) -> list[Lanes]:
        value, index = super().of_first(used, terms)
        return [value, terms[1] if self.nest.variant.rising_indices else index]

    def _better(self, old: list[Lanes], new: list[Lanes]) -> list[Lanes]:
        (best, at), (value, index) = old, new
        wins = self._beats(value, best) | (value == best) & (index < at)
        if value.is_float:
            wins |= (value != value) & ((best == best) | (index < at))
        return [select(wins, value, best), select(wins, index, at)]

    def absorb(self, terms: list[Lanes], before: Word, is_long: bool) -> None:
        old = [variable.get() for variable in self.state]
        if not self.nest.variant.rising_indices:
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
            if ports := self.nest.variant.rising_indices:
                stride = self.nest.inner.strides[ports[self.reducer.number]].lane().cast(indices.dtype)
                indices += constant(self.builder, range(indices.count), indices.dtype) * stride
            best = _extreme(values, self._beats)
            winners = (values == best) | (values != values)
            indices = select(winners, indices, self.identities[1]).fold(minimum)
        return select(_truth(self.builder, steps > 0), indices, 0).cast("int64")


def _start_reduction(nest: NestState, reducer: Reducer) -> NestReduction:
    kind = reducer.kind
    if kind in ("argmax", "argmin"):
        return _ArgExtreme(nest, reducer)
    if kind in ("max", "min"):
        return _Extreme(nest, reducer)
    if kind == "prod":
        return _Fold(nest, reducer, 1, operator.mul)
    if is_float(reducer.dtype):
        return _FloatSum(nest, reducer)
    return _Fold(nest, reducer, 0, operator.add) if kind == "sum" else _IntegerMean(nest, reducer)


def _split_ports(nest: NestState) -> list[Word]:
    first = len(nest.variant.loads)
    return [nest.outer.address(first + n) for n in range(3)]


@emitted_as(lambda *_: None)
def narrow(builder: Any, *ends: Lanes) -> None:
    """Where the next pass starts and stops along each axis that has a span. All lanes agree on that."""
    nest = state_of(builder)
    starts = [nest.header.slow_start] * 2 + [nest.header.fast_start] * 2
    nest.ends = [word(end) - start for end, start in zip(ends, starts[-len(ends) :])]


@emitted_as(lambda *_: INNER)
def inner_steps(builder: Any, *reducers: Reducer) -> WalkStep:
    """One pass over the inner axes, which feeds these reductions."""
    nest = state_of(builder)
    extent, offset = nest.inner.extent, 0
    for reducer in reducers:
        running = nest.running[reducer.number] = _start_reduction(nest, reducer)
        running.saved_offset, offset = offset, offset + running.saved_bytes
    if nest.variant.split:
        state, start, block = _split_ports(nest)
        extent = (extent - start).at_most(nest.header.block)
        with builder.if_then(block > 0):
            for running in nest.running.values():
                running.set(running.load_saved(state))
    origins = [nest.outer.address(n) for n in range(len(nest.origins))]
    if nest.variant.spans:
        origins, extent = nest.inner.narrowed(origins, nest.ends)
    nest.inner.start(origins, extent)
    return INNER


@emitted_as(lambda *_: None)
def feed(builder: Any, reducer: Reducer, *terms: Lanes) -> None:
    """One step's value, and for an argmax its index."""
    nest = state_of(builder)
    running, lanes, split = nest.running[reducer.number], nest.variant.lanes, nest.variant.split
    if nest.variant.rows and nest.variant.rising_indices:
        # The result adds each lane's own share of the index.
        terms = (terms[0], *(index.part(0, 1) for index in terms[1:]))
    values = [term.cast(part.dtype).broadcast(lanes) for term, part in zip(terms, running.identities)]
    before = nest.inner.steps() + (_split_ports(nest)[2] if split else 0)
    if not nest.variant.rows:
        running.absorb(values, before, not split)
        return
    count = nest.inner.count()
    with builder.if_else(count >= lanes, likely=True) as (whole, partial):
        with whole:
            running.absorb(values, before, not split)
        with partial:
            running.absorb(running.of_first(first_lanes(count.lane(), lanes), values), before, not split)


@emitted_as(lambda _: types.boolean)
def save_partial_results(builder: Any, variant: Variant) -> Plain:
    """True in the first launch of a split reduction, which saves them. The second merges them instead."""
    nest = state_of(builder)
    if not variant.split:
        return Plain(cgutils.false_bit, MASK)
    state, parts = _split_ports(nest)[0], nest.header.parts
    with builder.if_else(parts.equals(0), likely=True) as (saving, merging):
        with saving:
            for running in nest.running.values():
                for place, variable in zip(running.saved_places(state), running.state):
                    store(place, variable.get())
        with merging, cgutils.for_range(builder, parts.value) as loop:
            part = Word(builder, loop.index)
            for running in nest.running.values():
                running.absorb(running.load_saved(state + part * nest.header.part_bytes), part, True)
    return Plain(parts.equals(0), MASK)


@emitted_as(
    lambda reducer: Vector("int64" if reducer.kind.startswith("arg") else reducer.dtype, reducer.result_lanes)
)
def outcome(builder: Any, reducer: Reducer) -> Lanes:
    nest = state_of(builder)
    steps = nest.header.parts if nest.variant.split else nest.inner.steps()
    return nest.running[reducer.number].result(steps)
