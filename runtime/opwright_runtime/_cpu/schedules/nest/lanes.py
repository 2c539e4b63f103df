"""Choosing the axis that a nest's vectors lie along, and how wide they are, from rough counts of cycles."""

from collections.abc import Iterator
from typing import NamedTuple

from ...._dtypes import is_real, itemsize
from ...._host import target
from ...._ir.computation import Computation
from ...._ir.hints import NestHints
from ...._ir.sizes import hint, sameness
from ...._rounding import ceil_div
from ...frames.nest import NEXT, SAME, STRIDED
from ..loops import Loop, item_bytes, size
from .blocks import Box

_WIDE = 4  # registers in a step, so that long chains of arithmetic overlap
_RUN_CYCLES, _TAIL_CYCLES, _FOLD_CYCLES = 5, 5, 16
# Each choice is a kernel to compile, so small work takes the one that large work would.
_UNUSUAL_CYCLES = 500
_USUAL_SPAN = 64


class LaneChoice(NamedTuple):
    cycles: float
    rows: bool
    axis: int
    lanes: int
    modes: tuple[str, ...]


def choose(computation: Computation, box: Box, hints: NestHints, spans: int) -> LaneChoice:
    register = _register_lanes(computation, box)

    def cycles(choice: LaneChoice) -> float:
        usual = STRIDED not in choice.modes and choice.lanes > register
        return choice.cycles + (0 if usual else _UNUSUAL_CYCLES)

    def is_allowed(choice: LaneChoice) -> bool:
        if computation.lags and choice.rows:
            return hints.only_sums and SAME not in choice.modes[len(computation.loads) :]
        if spans and hints.spans and not choice.rows:  # all lanes must have one span
            return all(choice.modes[number] == SAME for number in hints.spans.loads)
        return True

    return min(filter(is_allowed, _choices(computation, box, hints.passes, register, spans)), key=cycles)


def usual_extents(inner: list[Loop], spans: int) -> list[int]:
    extents = [hint(loop.extent) for loop in inner]
    return [
        min(extent, _USUAL_SPAN) if n >= len(inner) - spans else extent for n, extent in enumerate(extents)
    ]


def _register_lanes(computation: Computation, box: Box) -> int:
    """For the widest of the values in the innermost loop. Not indices of lookups, nor a row's integers."""
    indices = {source for operand in box.operands for source in operand.depends or ()}
    dtypes = [
        operand.view.dtype
        for number, operand in enumerate(box.operands)
        if operand.view is not None
        and number not in indices
        and (is_real(operand.view.dtype) or box.outer[-1].strides[number] or box.inner[-1].strides[number])
        and (size(box.inner) <= 1 or operand.depends or any(loop.strides[number] for loop in box.inner))
    ]
    widest = max((itemsize(computation.types[0] if is_real(dtype) else dtype) for dtype in dtypes), default=8)
    return target.VECTOR_BYTES // max(widest, 4)


def _choices(
    computation: Computation, box: Box, passes: int, register: int, spans: int
) -> Iterator[LaneChoice]:
    outer, inner, operands = box
    inner = [loop._replace(extent=extent) for loop, extent in zip(inner, usual_extents(inner, spans))]
    places, terms = hint(size(outer)), size(inner)
    # The inner axes of a scatter, and those with spans, keep their order: only the last can hold the lanes.
    first = len(inner) - 1 if computation.stage.scatters or spans else 0
    inner_axes = range(first, len(inner) if size(box.inner) > 1 or spans else 0)
    for rows, axis in [*((False, n) for n in range(len(outer))), *((True, n) for n in inner_axes)]:
        loops = inner if rows else outer
        extent, strides = hint(loops[axis].extent), [*map(hint, loops[axis].strides)]
        modes = tuple(
            SAME if stride == 0 else NEXT if stride == item_bytes(operand) and operand.view else STRIDED
            for operand, stride in zip(operands, sameness(*loops[axis].strides))
        )
        whole, each = computation.stage.cost / 2, 0.0  # cycles for a register, and for a lane
        for number, (operand, stride, mode) in enumerate(zip(operands, strides, modes)):
            share = max(passes, 1) if any(loop.strides[number] for loop in inner) else 1 / max(terms, 1)
            if any(strides[source] for source in operand.depends or ()):
                each += 2 * max(share, 1)
            elif mode == STRIDED and operand.view is not None:
                each += (
                    share * (1 + min(abs(stride), 64) / 16) * (1 if number < len(computation.loads) else 2)
                )
            elif mode != SAME:
                whole += share * 0.7
        widths = [register] if each else [register * _WIDE, register]
        if not (each or rows) and terms > 1 and any(operand.depends for operand in operands):
            widths.insert(0, 2 * widths[0])  # each step's lookup then serves a longer row
        if not each and rows and sameness(loops[axis].extent) == (2 * register,) and len(inner) > 1:
            widths.append(extent)
        # A recurrence waits for each step, so where there are few of them, spare lanes only slow it.
        for lanes in [*widths, 1] if computation.lags and not rows and extent < register else widths:
            step = max(passes, 1) * 2.5 + whole * lanes / register + each * lanes
            tail = _TAIL_CYCLES * max(passes, 1) * (1 + lanes / register / 2) if extent % lanes else 0
            if rows:
                run = ceil_div(extent, lanes) * step + passes * _RUN_CYCLES + tail
                cycles = places * (terms // extent * run + passes * (_FOLD_CYCLES + lanes / register))
            else:
                run = ceil_div(extent, lanes) * (max(terms, 1) * step + passes * _RUN_CYCLES)
                cycles = places // extent * (run + _RUN_CYCLES + tail * max(terms, 1))
            yield LaneChoice(cycles, rows, axis, lanes, modes)
