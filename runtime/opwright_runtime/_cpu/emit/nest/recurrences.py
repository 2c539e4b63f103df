"""The states that a nest takes from one inner step to the next."""

from dataclasses import dataclass
from typing import Any

from ...._dtypes import is_float
from ...frames.nest import Variant
from ..bridge import Static, Vector, emitted_as
from ..lanes import Lanes, constant, join, native_lanes, select
from ..memory import Pointer, load, store
from ..words import Variable, Word
from .state import NestState, state_of

_SHORT_SUM = 32


@dataclass(frozen=True)
class Carried:
    number: int
    dtype: str
    lanes: int
    multiplies: bool


def carried(variant: Variant, number: int, to_type: Any, operation: str = "add") -> Any:
    """What a kernel calls one of its states by."""
    return Static(Carried(number, to_type.dtype, variant.lanes, operation == "multiply"))


def _step(nest: NestState) -> Word:
    return nest.inner.runs_done() if nest.variant.sweeps else nest.inner.steps()


def _slot(nest: NestState, state: Carried, step: Word, dtype: str) -> Pointer:
    ring = nest.variant.ring
    slot = (step + ring) % ring + state.number * ring
    place = nest.in_scratch(nest.header.kept_start + slot * nest.header.kept_bytes, dtype)
    return place + nest.inner.position().lane() if nest.variant.sweeps else place


class _Swept:
    """As a `Variable`, with a value in scratch for each column of a sweep."""

    def __init__(self, nest: NestState, state: Carried, slot: int, first: Lanes) -> None:
        self._nest, self._state, self._number, self._first = nest, state, Word(nest.builder, slot), first

    def _place(self) -> Pointer:
        return _slot(self._nest, self._state, self._number, self._first.dtype)

    def get(self) -> Lanes:
        builder = self._nest.builder
        with builder.if_then(_step(self._nest).equals(0), likely=False):
            self.set(self._first)
        return load(self._place(), self._first.count)

    def set(self, value: Lanes) -> None:
        store(self._place(), value)


def _has_steps_in_lanes(nest: NestState) -> bool:
    return nest.variant.rows and not nest.variant.sweeps


def _is_in_two_parts(nest: NestState, state: Carried) -> bool:
    """A sum for each lane is a base and a short sum on top of it, which is quicker than float64."""
    return is_float(state.dtype) and not (state.multiplies or _has_steps_in_lanes(nest))


@emitted_as(lambda _: None)
def start_carrying(builder: Any, state: Carried) -> None:
    nest = state_of(builder)
    depth = 0 if nest.variant.ring else max(nest.variant.lags)
    nest.carried[state.number] = [
        Variable(constant(builder, 0, state.dtype, state.lanes)) for _ in range(depth)
    ]
    dtype = "float64" if is_float(state.dtype) and not _is_in_two_parts(nest, state) else state.dtype
    # Where the lanes are steps, one register holds the total in all its lanes.
    lanes = min(native_lanes(dtype), state.lanes) if _has_steps_in_lanes(nest) else state.lanes
    first = constant(builder, int(state.multiplies), dtype, lanes)
    nest.totals[state.number] = [
        _Swept(nest, state, slot, first) if nest.variant.sweeps else Variable(first) for slot in range(2)
    ]


@emitted_as(lambda state, _: Vector(state.dtype, state.lanes))
def recall(builder: Any, state: Carried, lag: int) -> Lanes:
    nest = state_of(builder)
    if nest.variant.ring:
        return load(_slot(nest, state, _step(nest) - lag, state.dtype), state.lanes)
    return nest.carried[state.number][lag - 1].get()


@emitted_as(lambda *_: None)
def carry(builder: Any, state: Carried, value: Lanes) -> None:
    """Comes last in a step."""
    nest, value = state_of(builder), value.broadcast(state.lanes)
    if nest.variant.ring:
        store(_slot(nest, state, _step(nest), state.dtype), value)
    steps = nest.carried[state.number]
    for variable, newer in zip(steps, [value, *(each.get() for each in steps)]):
        variable.set(newer)


@emitted_as(lambda state, _: Vector(state.dtype, state.lanes))
def accumulate(builder: Any, state: Carried, value: Lanes) -> Lanes:
    """The total so far, which is kept with more digits than a float has."""
    nest, value = state_of(builder), value.broadcast(state.lanes)
    if _is_in_two_parts(nest, state):
        return _add_in_two_parts(nest, state, value)
    variable = nest.totals[state.number][0]
    total = variable.get()
    terms, results = value.cast(total.dtype), []
    for part in terms.split(total.count):
        part = _prefix_sums(part) if _has_steps_in_lanes(nest) else part
        results.append(total * part if state.multiplies else total + part)
        total = (
            total + part.shuffle([part.count - 1] * part.count) if _has_steps_in_lanes(nest) else results[-1]
        )
    variable.set(total)
    return join(results).cast(state.dtype)


def _add_in_two_parts(nest: NestState, state: Carried, value: Lanes) -> Lanes:
    bases, parts = nest.totals[state.number]
    base, part = bases.get(), parts.get() + value
    total: Lanes = base + part
    parts.set(part)
    with nest.builder.if_then((_step(nest) % _SHORT_SUM).equals(_SHORT_SUM - 1), likely=False):
        taken = total - base
        lost = (base - (total - taken)) + (part - taken)  # exactly (Knuth), or NaN beside an infinity
        bases.set(total)
        parts.set(select(lost == lost, lost, 0))
    return total


def _prefix_sums(terms: Lanes) -> Lanes:
    for bit in range(terms.count.bit_length() - 1):
        earlier = [lane - (1 << bit) if lane >> bit else terms.count for lane in range(terms.count)]
        terms += terms.shuffle(earlier, terms.full(0))
    return terms
