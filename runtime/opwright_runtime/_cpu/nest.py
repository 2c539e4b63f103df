"""The general schedule, which runs any equation: one launch for each affine box of the computation."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from .._dtypes import itemsize
from .._native import target
from .._plan import boxes
from .._plan.computation import Computation, Nest, Operand
from .._plan.rows import Kernel, Row
from .._plan.views import Buffer, View, fresh
from .frames import float_bits, scalar_words
from .loops import CACHED_BYTES, Loop, ceil_div, item_bytes, size
from .nest_blocks import Box, blocks, ordered
from .nest_lanes import choose
from .nest_layout import FAILURE_BYTES, INDEX, SUM_STEPS, Cursor, Header, Port, Variant

if TYPE_CHECKING:
    from .._plan.planner import Planner

_CYCLES_PER_NANOSECOND, _BYTES_PER_NANOSECOND = 3, 50
_MOST_KEPT_BYTES = 1 << 20
_PART_STEPS = SUM_STEPS - 8  # a part of a split sum never needs the float64 total
_SWEEP_ROWS = 8  # as many streams as prefetchers and the ways of a cache can follow
_SWEEP_BYTES = 8 << 10
_SHARED_CYCLES = 20_000  # a reduction this long is worth splitting among threads
_ENOUGH_UNITS = 16
_MOST_LANES = 64


class Hints(NamedTuple):
    """What the generator says of a stage. A type is a position among the stage's types, with int64 last."""

    passes: int = 0  # over the inner axes
    reductions: tuple[tuple[str, int], ...] = ()  # kind and type
    real_scalars: tuple[bool, ...] = ()
    kept: int = 0
    splits: bool = False  # one pass that only reduces, so it can be done in parts
    winners: tuple[
        int, ...
    ] = ()  # for each reduction its index operand or -1, if all argmaxes have a plain one


def schedule(planner: "Planner", computation: Computation) -> bool:
    for nest in boxes.nests(computation):
        add_rows(planner, computation, nest)
    return True


def add_rows(planner: "Planner", computation: Computation, nest: Nest) -> None:
    for box in blocks(planner, ordered(nest, computation.stage.scatters), len(nest.loads)):
        for row in _Launches(computation, box).rows():
            planner.add(row)


def _with_room(operand: Operand) -> Operand:
    """A lookup that fails reads or writes at index 0, so even an empty tensor needs an element there."""
    view = operand.view
    if view is None or view.size or operand.depends is None:
        return operand
    reach = sum(max(extent - 1, 0) * abs(stride) for extent, stride in zip(view.shape, view.strides))
    room = Buffer((2 * reach + 1) * itemsize(view.dtype))
    return operand._replace(view=replace(view, buffer=room, offset=reach))


def _table(loops: list[Loop]) -> list[int]:
    still = [Loop(1, (0,) * len(loops[0].strides))] * (2 - len(loops))
    axes = [word for loop in reversed(still + loops) for word in (loop.extent, *loop.strides)]
    return [max(len(loops), 2), size(loops[:-1]), *axes]


class _Launches:
    def __init__(self, computation: Computation, box: Box) -> None:
        hints: Any = computation.stage.schedules["cpu"]["nest"]
        self.computation, self.hints = computation, Hints(**hints)
        self.operands = [_with_room(operand) for operand in box.operands]
        self.first_store = len(computation.loads)
        self.outer, self.inner = list(box.outer), list(box.inner)
        choice = choose(computation, box, self.hints.passes)
        along = self.inner if choice.rows else self.outer
        along.append(along.pop(choice.axis))
        self.cycles = choice.cycles
        ports = [
            Port(INDEX if operand.view is None else operand.view.dtype, mode)
            for operand, mode in zip(self.operands, choice.modes)
        ]
        steps = size(self.inner[:-1]) * ceil_div(self.inner[-1].extent, choice.lanes if choice.rows else 1)
        self.kept_bytes = steps * choice.lanes * max(map(itemsize, (*computation.types, "int64")))
        small = all(self._is_small(n) for n, operand in enumerate(self.operands) if operand.view is None)
        winners = self.hints.winners
        self.variant = Variant(
            choice.lanes,
            tuple(ports[: self.first_store]),
            tuple(ports[self.first_store :]),
            computation.types,
            computation.flags,
            rows=choice.rows,
            flat=len(self.inner) == 1,
            small_indices=small,
            rising_indices=winners if small and all(self._rises(n) for n in winners if n >= 0) else (),
            keeps=self.hints.kept > 0 and self.hints.kept * self.kept_bytes <= _MOST_KEPT_BYTES,
            streams=self._outgrows_caches(),
        )

    def _outgrows_caches(self) -> bool:
        loops = self.outer + self.inner
        spans = [
            0
            if operand.view is None
            else item_bytes(operand) * size(loop for loop in loops if loop.strides[n])
            for n, operand in enumerate(self.operands)
        ]
        stored = sum(spans[self.first_store :])
        return (
            not self.computation.stage.scatters and stored > CACHED_BYTES // 4 and sum(spans) > CACHED_BYTES
        )

    def _is_small(self, number: int) -> bool:
        """Whether an index fits in int32, even in lanes beyond the end of a run."""
        reach = sum(
            abs(loop.strides[number]) * (loop.extent + _MOST_LANES) for loop in self.outer + self.inner
        )
        return abs(self.operands[number].offset) + reach < 2**31 - 1

    def _rises(self, number: int) -> bool:
        reach = 0
        for extent, strides in reversed(self.inner):
            if strides[number] < reach:
                return False
            reach += (extent - 1) * strides[number]
        return True

    def rows(self) -> Iterator[Row]:
        variant, (terms, strides) = self.variant, self.inner[-1]
        if self.hints.splits and variant.flat and not variant.keeps:
            units = self._units(self.outer)
            reach = max(abs(stride) for stride in strides) if not variant.rows else 0
            part = _PART_STEPS * (variant.lanes if variant.rows else 1)
            if reach >= 512 and terms >= 8 * _SWEEP_ROWS and terms * reach > target.L2_BYTES:
                return self._split(part, _SWEEP_ROWS)
            if units < _ENOUGH_UNITS and terms >= 4 * part and self.cycles > _SHARED_CYCLES:
                return self._split(part, part)
        return iter([self._row(self.outer, self.inner, [operand.offset for operand in self.operands])])

    def _units(self, outer: list[Loop]) -> int:
        return size(outer[:-1]) * ceil_div(outer[-1].extent, 1 if self.variant.rows else self.variant.lanes)

    def _split(self, part: int, block: int) -> Iterator[Row]:
        """Reduce `part` terms at a time into a temporary, and then merge. The shapes alone fix the parts.

        With a smaller `block`, columns are swept: that many terms for each vector of a tile, then the next
        terms, so that memory is read along its rows.
        """
        self.variant = variant = self.variant._replace(split=True)
        (terms, inner_strides), width = self.inner[-1], self.outer[-1].extent
        parts, types = ceil_div(terms, part), (*variant.types, "int64")
        lane_bytes = sum(self._state_bytes(kind, types[number]) for kind, number in self.hints.reductions)

        def widened(loop: Loop, state: int = 0, start: int = 0, number: int = 0) -> Loop:
            before, after = loop.strides[: self.first_store], loop.strides[self.first_store :]
            return Loop(loop.extent, (*before, state, start, number, *after))

        def onward(extent: int, step: int, state: int, number: int) -> Loop:
            return widened(
                Loop(extent, tuple(stride * step for stride in inner_strides)), state, step, number
            )

        outer = [widened(self.outer[-1], lane_bytes * (variant.lanes if variant.rows else 1))]
        part_bytes = self._units(self.outer[-1:]) * variant.lanes * lane_bytes
        for loop in reversed(self.outer[:-1]):
            outer.insert(0, widened(loop, part_bytes))
            part_bytes *= loop.extent
        state, inner = fresh((parts * part_bytes,), "uint8"), [widened(self.inner[-1])]
        offsets = [operand.offset for operand in self.operands]
        offsets[self.first_store : self.first_store] = [0, 0, 0]
        slow, lanes_axis = [onward(parts, part, part_bytes, 0), *outer[:-1]], outer[-1]
        if block == part:
            yield self._row([*slow, lanes_axis], inner, offsets, state, block=block)
        else:
            tile = _SWEEP_BYTES // 4
            for first, count, extent in ((0, width // tile, tile), (width - width % tile, 1, width % tile)):
                tiles = Loop(count, tuple(stride * tile for stride in lanes_axis.strides))
                loops = [*slow, tiles, onward(part // block, block, 0, 1), lanes_axis._replace(extent=extent)]
                moved = [stride * first for stride in lanes_axis.strides]
                if count and extent:
                    grain = self._units(loops[-2:])
                    yield self._row(loops, inner, offsets, state, moved, count * extent / width, block, grain)
        yield self._row(
            outer, inner, offsets, state, share=2 / _PART_STEPS, parts=parts, part_bytes=part_bytes
        )

    def _state_bytes(self, kind: str, dtype: str) -> int:
        own = itemsize("float32" if dtype == "float16" else dtype)
        if kind in ("argmax", "argmin"):
            return own + (4 if self.variant.rising_indices else 8)
        return 8 if kind == "mean" and not dtype.startswith("float") else own

    def _row(
        self,
        outer: list[Loop],
        inner: list[Loop],
        offsets: list[int],
        state: View | None = None,
        moved: list[int] | None = None,
        share: float = 1.0,
        block: int = 0,
        grain: int = 1,
        parts: int = 0,
        part_bytes: int = 0,
    ) -> Row:
        computation, variant = self.computation, self.variant
        operands: list[Operand | None] = list(self.operands)
        if state is not None:
            operands[self.first_store : self.first_store] = [None] * 3
        body: list[int] = []
        for number, operand in enumerate(operands):
            quant = None if operand is None or operand.view is None else operand.view.quant
            offset = (0 if operand is None else offsets[number] * item_bytes(operand)) + (
                moved[number] if moved else 0
            )
            body += Cursor(
                offset, *((0, 0) if quant is None else (float_bits(quant.scale), quant.zero_point))
            )
        body += scalar_words(computation.scalars, self.hints.real_scalars)
        outer_table, start = _table(outer), len(Header._fields) + len(body)
        totals = FAILURE_BYTES + len(self.hints.reductions) * 8 * variant.lanes
        kept_start = ceil_div(totals, 64) * 64
        header = Header(
            start,
            start + len(outer_table),
            size(inner),
            kept_start,
            self.kept_bytes,
            grain,
            block,
            parts,
            part_bytes,
        )
        reads = [operand.view for operand in self.operands[: self.first_store] if operand.view is not None]
        writes = [operand.view for operand in self.operands[self.first_store :] if operand.view is not None]
        if state is not None:
            reads, writes = ([*reads, state], writes) if parts else (reads, [state, *writes])
        stage = computation.stage
        traffic = size(self.outer) * max(size(self.inner), 1) * sum(map(item_bytes, self.operands))
        return Row(
            Kernel(f"{stage.package}._cpu.{stage.module}", f"{stage.name}_nest", variant),
            (*header, *body, *outer_table, *_table(inner)),
            tuple(reads),
            tuple(writes),
            self._units(outer) // grain,
            share * max(self.cycles / _CYCLES_PER_NANOSECOND, traffic / _BYTES_PER_NANOSECOND / 2),
            kept_start + (self.hints.kept * self.kept_bytes if variant.keeps else 0),
            computation.failure,
        )
