"""What a window kernel's equations do at one vector of results."""

import itertools
import operator
from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import Any

from numba.core import cgutils

from ..._cpu.nest_layout import INDEX, NEXT, SAME
from ..._cpu.window_layout import SOURCE
from .. import memory
from ..lanes import Lanes, constant, from_scalar, select
from ..memory import first_lanes, pointing_at
from ..primitives import convert, converter, from_bits
from ..words import Variable, Word
from .cells import Cell, Stretch
from .frame import Frame
from .reductions import Reducer, State

Terms = Callable[[Cell], list[State]]
_States = Sequence[State | None]


class Position(Cell):
    def __init__(
        self, frame: Frame, addresses: list[Word], taps: list[Word], left: Word | None, source: Word
    ) -> None:
        """`taps` holds the count for each level, and `source` is the lowest that a sweep's step needs."""
        super().__init__(frame, addresses, left)
        self._builder, self._lanes, self._taps = frame.builder, frame.variant.lanes, taps
        sweep = frame.variant.sweep
        self._stretch = None if sweep is None else Stretch(frame, sweep, source)
        self._used = None if sweep is None or left is None else left.at_most(sweep.step).lane()
        self.types = [self._converter(dtype) for dtype in (*frame.variant.types, "int64")]

    def _converter(self, dtype: str) -> Any:
        to_type: Any = partial(converter(dtype), self._builder)
        to_type.dtype = to_type.func.dtype
        return to_type

    def scalar(self, number: int, to_type: Any) -> Lanes:
        bits = self.frame.scalars[number].lane()
        return from_bits(bits, to_type.dtype) if to_type.dtype.startswith("float") else bits

    def write(self, port: int, value: Lanes) -> None:
        """Lanes beyond a sweep's step are stored too; the next step overwrites them."""
        operand = self.frame.operands[port]
        place, count = operand.at(self.addresses[port]), None if self.left is None else self.left.lane()
        raw = operand.encoded(value).broadcast(self._lanes)
        if operand.mode == NEXT or self._lanes == 1:
            memory.store(place, raw, count)
        else:
            memory.store_strided(place, operand.elements(place), raw, count)

    def look_up(self, port: int, to_type: Any, offset: Lanes) -> Lanes:
        operand = self.frame.operands[port]
        if operand.dtype == INDEX:
            return convert(self.value(port) + offset, to_type.dtype)
        place = operand.at(self.addresses[port])
        offsets = offset + constant(self._builder, range(self._lanes), "int64") * operand.elements(place)
        if self._used is not None:
            offsets = select(first_lanes(self._used, self._lanes), offsets, offsets.part(0, 1))
        return convert(operand.decoded(memory.gather(place, offsets)), to_type.dtype)

    def checked(self, check: int, index: Lanes, extent: Lanes, guard: Lanes | None = None) -> Lanes:
        """`index` if it lies in `0..extent`, else 0. A bad one whose guard holds fails the launch."""
        builder, status = self._builder, self.frame.status
        index, extent = (value.cast("int64").broadcast(self._lanes) for value in (index, extent))
        outside = index.cast("uint64") >= extent.cast("uint64")
        used = None if self._used is None else first_lanes(self._used, self._lanes)
        wrong = reduce(operator.and_, [mask for mask in (guard, used) if mask is not None], outside)
        with builder.if_then(builder.and_(wrong.any().scalar(), status.get().equals(1)), likely=False):
            lanes = select(wrong, constant(builder, range(self._lanes), "int32"), self._lanes)
            first = lanes.fold(lambda a, b: a.intrinsic("smin", b)).scalar()
            found = [from_scalar(builder, value.scalar(first), "int64") for value in (index, extent)]
            for place, value in enumerate([constant(builder, check, "int64"), *found]):
                memory.store(pointing_at(builder, self.frame.scratch.value, "int64") + place, value)
            status.set(2)
        return select(outside, 0, index)

    def reduce(
        self, terms: Terms, kinds: list[tuple[str, Any]], made_of: list[int] | None = None
    ) -> list[Lanes]:
        """One pass over the window. `made_of` lists the loads in the terms, if nothing else varies."""
        reducers = [Reducer(kind, to_type.dtype) for kind, to_type in kinds]
        stretch = self._stretch
        modes = {self.frame.operands[port].mode for port in made_of or ()}
        separable = (
            made_of is not None and modes <= {SOURCE, SAME} and not any(r.finds_winner for r in reducers)
        )
        if stretch is not None and separable:
            states = self._rows_then_columns(stretch, terms, reducers)
        else:
            states = self._tap_by_tap(terms, reducers)
        return [self._result(reducer, state) for reducer, state in zip(reducers, states)]

    def _tap_by_tap(self, terms: Terms, reducers: list[Reducer]) -> list[State]:
        stretch = self._stretch
        masks: Sequence[Lanes | None] = [None] if stretch is None else stretch.taken

        def absorb(row: Cell, states: _States) -> _States:
            for cell, taken in zip([row] if stretch is None else stretch.cells(row), masks):
                states = [
                    r.absorbed(*pair, self._lanes, taken) for r, *pair in zip(reducers, states, terms(cell))
                ]
            return states

        return self._over_levels(
            absorb, [reducer.identity(self._builder, self._lanes) for reducer in reducers]
        )

    def _rows_then_columns(self, stretch: Stretch, terms: Terms, reducers: list[Reducer]) -> list[State]:
        """Where a term depends on its source alone, the rows are combined before anything is shuffled."""
        vectors, width = len(stretch.starts), stretch.width

        def absorb(row: Cell, states: _States) -> _States:
            found = [term for number in range(vectors) for term in terms(stretch.vector(row, number))]
            return [
                r.absorbed(state, term, width) for r, state, term in zip(reducers * vectors, states, found)
            ]

        columns = self._over_levels(absorb, [r.identity(self._builder, width) for r in reducers * vectors])
        results = []
        for number, reducer in enumerate(reducers):
            own = columns[number :: len(reducers)]
            real = [reducer.absorbed(None, column, width, mask)[0] for column, mask in zip(own, stretch.real)]
            state = None
            for turn in range(len(stretch.turns)):
                state = reducer.absorbed(
                    state, [stretch.picked(real, turn)], self._lanes, stretch.exists(turn)
                )
            assert state is not None
            results.append(state)
        return results

    def _over_levels(
        self, absorb: Callable[[Cell, _States], _States], identities: list[State]
    ) -> list[State]:
        """The loops over real taps, unrolled where every count is the usual one."""
        builder, usual = self._builder, self.frame.variant.usual
        variables = [[Variable(part) for part in identity] for identity in identities]

        def current() -> list[State]:
            return [[variable.get() for variable in state] for state in variables]

        def keep(states: _States) -> None:
            for state, parts in zip(variables, states):
                for variable, part in zip(state, parts or ()):
                    variable.set(part)

        def loop(steps: list[Word]) -> None:
            if len(steps) == len(self._taps):
                keep(absorb(self._cell(steps), current()))
                return
            with cgutils.for_range(builder, self._taps[len(steps)].value) as level:
                loop([*steps, Word(builder, level.index)])

        if usual is None:
            loop([])
            return current()
        is_usual = reduce(builder.and_, map(Word.equals, self._taps, usual), cgutils.true_bit)
        with builder.if_else(is_usual, likely=True) as (unrolled, looped):
            with unrolled:
                states: _States = [None] * len(identities)
                for steps in itertools.product(*map(range, usual)):
                    states = absorb(self._cell(steps), states)
                keep(states)
            with looped:
                loop([])
        return current()

    def _cell(self, steps: Sequence[Word | int]) -> Cell:
        addresses = self.addresses
        for level, step in zip(self.frame.levels, steps):
            addresses = [address + stride * step for address, stride in zip(addresses, level.strides)]
        return Cell(self.frame, addresses, self.left)

    def _result(self, reducer: Reducer, state: State) -> Lanes:
        if reducer.finds_winner:
            return state[1].cast("int64")
        if reducer.kind != "mean":
            return state[0]
        count = reduce(operator.mul, self._taps, Word(self._builder, 1)).lane().cast(reducer.dtype)
        if self._stretch is not None:
            count *= reduce(operator.add, (taken.cast("int32") for taken in self._stretch.taken)).cast(
                count.dtype
            )
        return state[0] / count
