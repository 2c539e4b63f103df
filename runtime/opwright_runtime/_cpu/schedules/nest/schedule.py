"""The general schedule, which runs any equation: a launch or a few for each affine box of the computation."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from ...._dtypes import itemsize
from ...._ir import boxes
from ...._ir.computation import Computation, Nest, Operand
from ...._ir.hints import NestHints
from ...._ir.launch import Launch
from ...._ir.sizes import at_most, hint, is_open, sameness
from ...._ir.views import Buffer
from ...._plan.planner import Planner
from ...._rounding import ceil_div
from ...frames.nest import INDEX, KernelPort, Variant
from ..block_code import NeedsSizes, varies
from ..loops import CACHED_BYTES, item_bytes, size
from .blocks import Box, blocks, order_axes
from .copies import in_one_order
from .lanes import choose, usual_extents
from .launches import NestLaunch
from .reordering import heights_of, in_blocks
from .split import split
from .steps import loads_in_steps
from .sweeps import swept

_CYCLES_PER_NANOSECOND, _BYTES_PER_NANOSECOND = 3, 100
_MOST_KEPT_BYTES = 1 << 20
_MOST_LANES = 64
_WORTH_NARROWING = 32  # terms
_MOST_UNROLLED, _WORTH_UNROLLING = 4, 20_000  # terms, and cycles: each length is a kernel to compile


def schedule(planner: Planner, computation: Computation) -> bool:
    for whole in boxes.nests(computation):
        if _spans(computation, whole):
            add_launches(planner, computation, whole)
        elif launches := _reordered_in_blocks(planner, computation, whole):
            for launch in launches:
                planner.add(launch)
        else:
            _add_in_one_order(computation, planner, whole)
    return True


def _add_in_one_order(computation: Computation, planner: Planner, whole: Nest) -> None:
    nest, copies = in_one_order(planner, whole)
    add_launches(planner, computation, nest)
    for source, result in copies:
        planner.copy(source, result)


def _reordered_in_blocks(planner: Planner, computation: Computation, whole: Nest) -> Sequence[Launch]:
    offsets = (each.view.offset for each in (*whole.loads, *whole.stores) if each.view is not None)
    is_map = not whole.inner and whole.loads and not varies(*whole.outer, *offsets)
    if is_map and (heights := heights_of(whole)) and in_one_order(planner.plain(), whole)[1]:
        with suppress(NeedsSizes):
            return in_blocks(planner, whole, heights, partial(_add_in_one_order, computation))
    return ()


def add_launches(planner: Planner, computation: Computation, nest: Nest) -> None:
    spans = _spans(computation, nest)
    whole = order_axes(nest, computation.stage.scatters, spans)
    for box in [whole] if spans else blocks(planner, whole):
        for part in split(swept(_launch(computation, box, spans))):
            planner.add(part.launch())


def _spans(computation: Computation, nest: Nest) -> int:
    """How many of the last inner axes are narrowed as it runs. Short ones are not worth it."""
    spans = computation.stage.hints(NestHints).spans
    if spans is None or 0 in nest.inner:
        return 0
    return (
        0
        if spans.are_optional and hint(math.prod(nest.inner[-spans.axes :])) <= _WORTH_NARROWING
        else spans.axes
    )


def _launch(computation: Computation, box: Box, spans: int) -> NestLaunch:
    hints, first_store = computation.stage.hints(NestHints), len(computation.loads)
    choice = choose(computation, box, hints, spans)
    outer, inner, operands = box = Box([*box.outer], [*box.inner], [*map(_with_room, box.operands)])
    along = inner if choice.rows else outer
    along.append(along.pop(choice.axis))

    ports = tuple(
        KernelPort(INDEX if operand.view is None else operand.view.dtype, mode)
        for operand, mode in zip(operands, choice.modes)
    )
    steps = size(inner[:-1]) * ceil_div(inner[-1].extent, choice.lanes if choice.rows else 1)
    kept_bytes = (1 if computation.lags else at_most(steps)) * choice.lanes * itemsize("int64")
    small = all(_is_small(box, n) for n, operand in enumerate(operands) if operand.view is None)
    rising = small and all(_rises(box, n) for n in hints.winners if n >= 0)
    is_short = len(inner) == 1 and not is_open(inner[0].extent) and 1 < inner[0].extent <= _MOST_UNROLLED
    is_one_step = len(inner) > 1 and sameness(inner[-1].extent) == (choice.lanes,)
    unrolls = (is_one_step if choice.rows else is_short) and not spans and choice.cycles >= _WORTH_UNROLLING
    variant = Variant(
        choice.lanes,
        ports[:first_store],
        ports[first_store:],
        computation.types,
        computation.flags,
        rows=choice.rows,
        flat=len(inner) == 1,
        terms=inner[-1].extent if unrolls else 0,
        small_indices=small,
        rising_indices=hints.winners if rising else (),
        keeps=hints.kept > 0 and hints.kept * kept_bytes <= _MOST_KEPT_BYTES,
        streams=not computation.stage.scatters and _outgrows_caches(box, first_store),
        in_steps=loads_in_steps(computation, operands),
        spans=spans,
        lags=computation.lags,
    )
    traffic = (
        hint(size(outer)) * max(math.prod(usual_extents(inner, spans)), 1) * sum(map(item_bytes, operands))
    )
    nanoseconds = max(choice.cycles / _CYCLES_PER_NANOSECOND, traffic / _BYTES_PER_NANOSECOND)
    launch = NestLaunch(computation, hints, variant, box, nanoseconds, kept_bytes)
    if computation.stage.scatters and spans and any(not loop.strides[-1] for loop in outer):
        # The rows of a ragged range add to the same places.
        return replace(launch, variant=variant._replace(is_serial=True), grain=launch.steps(outer))
    return launch


def _with_room(operand: Operand) -> Operand:
    """A lookup that fails reads or writes at index 0, so even an empty tensor needs an element there."""
    view = operand.view
    if view is None or view.size or operand.depends is None:
        return operand
    reach = sum(max(extent - 1, 0) * abs(stride) for extent, stride in zip(view.shape, view.strides))
    room = Buffer((2 * reach + 1) * itemsize(view.dtype))
    return operand._replace(view=replace(view, buffer=room, offset=reach))


def _outgrows_caches(box: Box, first_store: int) -> bool:
    loops = box.outer + box.inner
    spans = [
        item_bytes(operand) * hint(size(loop for loop in loops if loop.strides[n])) if operand.view else 0
        for n, operand in enumerate(box.operands)
    ]
    return sum(spans[first_store:]) > CACHED_BYTES // 4 and sum(spans) > CACHED_BYTES


def _is_small(box: Box, number: int) -> bool:
    """Whether an index fits in int32, even in lanes beyond the end of a run."""
    reach = sum(abs(strides[number]) * (extent + _MOST_LANES) for extent, strides in box.outer + box.inner)
    return at_most(abs(box.operands[number].offset) + reach) < 2**31 - 1


def _rises(box: Box, number: int) -> bool:
    reach = 0
    for extent, strides in reversed(box.inner):
        if strides[number] < reach:
            return False
        reach += (extent - 1) * strides[number]
    return True
