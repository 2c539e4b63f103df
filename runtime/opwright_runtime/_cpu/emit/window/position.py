"""What a window kernel's equations do at one vector of results."""

import itertools
import operator
from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import Any

from numba.core import cgutils

from ...._dtypes import is_float
from ...frames.nest import INDEX, NEXT, SAME
from ...frames.window import SOURCE
from .. import memory
from ..lanes import Lanes, constant, from_scalar, select
from ..memory import first_lanes, pointing_at
from ..primitives import convert, converter, from_bits
from ..words import Variable, Word
from .cells import Cell, SourceSpan
from .frame import WindowFrame
from .reductions import Parts, WindowReduction, finds_winner, start_reduction

Terms = Callable[[Cell], list[Parts]]


class Position(Cell):
    def __init__(
        self, frame: WindowFrame, addresses: list[Word], taps: list[Word], left: Word | None, source: Word
    ) -> None:
        """`taps` holds the count for each level, and `source` is the lowest that a sweep's step needs."""
        super().__init__(frame, addresses, left)
        self._builder, self._lanes, self._taps = frame.builder, frame.variant.lanes, taps
        sweep = frame.variant.sweep
        self._source_span = None if sweep is None else SourceSpan(frame, sweep, source)
        self._used = None if sweep is None or left is None else left.at_most(sweep.step).lane()
        self.types = [self._converter(dtype) for dtype in (*frame.variant.types, "int64")]

    def _converter(self, dtype: str) -> Any:
        to_type: Any = partial(converter(dtype), self._builder)
        to_type.dtype = to_type.func.dtype
        return to_type

    def scalar(self, number: int, to_type: Any) -> Lanes:
        bits = self.frame.scalars[number].lane()
        return from_bits(bits, to_type.dtype) if is_float(to_type.dtype) else bits

    def write(self, port: int, value: Lanes) -> None:
        """Lanes beyond a sweep's step are stored too; the next step overwrites them."""
        operand = self.frame.operands[port]
        place, count = operand.at(self.addresses[port]), None if self.left is None else self.left.lane()
        raw = operand.encode(value).broadcast(self._lanes)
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
        return convert(operand.decode(memory.gather(place, offsets)), to_type.dtype)

    def checked(self, check: int, index: Lanes, extent: Lanes, guard: Lanes | None = None) -> Lanes:
        """`index` if it lies in `0..extent`, else 0. A bad one whose guard holds fails the launch."""
        builder, status = self._builder, self.frame.status
        index, extent = (value.cast("int64").broadcast(self._lanes) for value in (index, extent))
        outside = index.cast("uint64") >= extent.cast("uint64")
        used = None if self._used is None else first_lanes(self._used, self._lanes)
        wrong = reduce(operator.and_, [mask for mask in (guard, used) if mask is not None], outside)
        with builder.if_then(builder.and_(wrong.any().scalar(), status.get() < 2), likely=False):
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
        source_span, results = self._source_span, self._start_reductions(kinds, self._lanes)
        modes = {self.frame.operands[port].mode for port in made_of or ()}
        by_source = made_of is not None and modes <= {SOURCE, SAME}
        if source_span is not None and by_source and not any(finds_winner(kind) for kind, _ in kinds):
            self._rows_then_columns(source_span, terms, kinds, results)
        else:
            self._tap_by_tap(terms, results)
        return [self._result(result) for result in results]

    def _start_reductions(self, kinds: list[tuple[str, Any]], lanes: int) -> list[WindowReduction]:
        return [start_reduction(self._builder, kind, to_type.dtype, lanes) for kind, to_type in kinds]

    def _tap_by_tap(self, terms: Terms, results: list[WindowReduction]) -> None:
        def visit(row: Cell) -> None:
            source_span = self._source_span
            for cell, taken in (
                [(row, None)] if source_span is None else zip(source_span.cells(row), source_span.taken)
            ):
                for result, term in zip(results, terms(cell)):
                    result.add(term, taken)

        self._over_levels(visit, results)

    def _rows_then_columns(
        self,
        source_span: SourceSpan,
        terms: Terms,
        kinds: list[tuple[str, Any]],
        results: list[WindowReduction],
    ) -> None:
        """Where a term depends on its source alone, the rows are combined before anything is shuffled."""
        vectors = [self._start_reductions(kinds, source_span.width) for _ in source_span.starts]

        def visit(row: Cell) -> None:
            for number, columns in enumerate(vectors):
                for column, term in zip(columns, terms(source_span.vector(row, number))):
                    column.add(term)

        self._over_levels(visit, [column for columns in vectors for column in columns])
        for result, own in zip(results, zip(*vectors)):
            values = [column.take()[0] for column in own]
            if source_span.has_borders:
                values = [
                    select(real, value, own[0].identity[0]) for real, value in zip(source_span.real, values)
                ]
            for turn in range(len(source_span.turns)):
                result.add([source_span.pick(values, turn)], source_span.exists(turn))

    def _over_levels(self, visit: Callable[[Cell], None], fed: list[WindowReduction]) -> None:
        """The loops over real taps, unrolled where every count is the usual one."""
        builder, usual = self._builder, self.frame.variant.usual
        variables = [[Variable(part) for part in each.identity] for each in fed]

        def resume() -> None:
            for each, parts in zip(fed, variables):
                each.add([variable.get() for variable in parts])

        def save() -> None:
            for each, parts in zip(fed, variables):
                for variable, part in zip(parts, each.take()):
                    variable.set(part)

        def loop(steps: list[Word]) -> None:
            if len(steps) < len(self._taps):
                with cgutils.for_range(builder, self._taps[len(steps)].value) as level:
                    loop([*steps, Word(builder, level.index)])
            else:
                resume()
                visit(self._cell(steps))
                save()

        if usual is None:
            loop([])
        else:
            is_usual = reduce(builder.and_, map(Word.equals, self._taps, usual))
            with builder.if_else(is_usual, likely=True) as (unrolled, looped):
                with unrolled:
                    for steps in itertools.product(*map(range, usual)):
                        visit(self._cell(steps))
                    save()
                with looped:
                    loop([])
        resume()

    def _cell(self, steps: Sequence[Word | int]) -> Cell:
        addresses = self.addresses
        for level, step in zip(self.frame.levels, steps):
            addresses = [address + stride * step for address, stride in zip(addresses, level.strides)]
        return Cell(self.frame, addresses, self.left)

    def _result(self, reduction: WindowReduction) -> Lanes:
        value = reduction.take()[-1]
        if reduction.kind != "mean":
            return value.cast("int64") if finds_winner(reduction.kind) else value
        count = reduce(operator.mul, self._taps, Word(self._builder, 1)).lane().cast(value.dtype)
        if self._source_span is not None:
            turns = (1 if taken is None else taken.cast("int32") for taken in self._source_span.taken)
            count *= reduce(operator.add, turns, value.full(0, "int32")).cast(value.dtype)
        return value / count
