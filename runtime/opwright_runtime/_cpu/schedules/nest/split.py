"""Reductions in two launches: parts of the inner axis into a temporary, and then a merge of the parts.

That gives threads work where there are few results, and lets columns be read along the rows of memory.
The shapes alone fix the parts.
"""

from collections.abc import Iterator
from dataclasses import replace

from ...._dtypes import computed_in, is_float, itemsize
from ...._host import target
from ...._ir.computation import Operand
from ...._ir.sizes import hint, is_open
from ...._ir.views import fresh
from ...._rounding import ceil_div
from ...frames.nest import SUM_STEPS, Variant
from ..loops import Loop
from .blocks import Box, rest_of
from .launches import NestLaunch

_PART_STEPS = SUM_STEPS - 8  # so that a part of a sum never needs the float64 total
_SHARED_NANOSECONDS = 7_000
_ENOUGH_UNITS = 16
_SWEEP_ROWS = 6  # rows a power of two apart share a set of the cache, which has eight ways
_SWEEP_COLUMNS = 2048
_WIDE_ROW_BYTES = 512


def split(whole: NestLaunch) -> list[NestLaunch]:
    """The launches that do the work of this one, which is itself unless splitting pays."""
    variant, (terms, strides) = whole.variant, whole.box.inner[-1]
    if not whole.hints.splits or not variant.flat or variant.keeps:
        return [whole]
    part = _PART_STEPS * (variant.lanes if variant.rows else 1)
    usual_terms = hint(terms)
    pitch = 0 if variant.rows or is_open(*strides, whole.box.outer[-1].extent) else max(map(abs, strides))
    is_tall = usual_terms >= 8 * _SWEEP_ROWS and usual_terms * pitch > target.L2_BYTES
    sweeps = pitch >= _WIDE_ROW_BYTES and is_tall
    is_narrow = hint(whole.steps(whole.box.outer)) < _ENOUGH_UNITS and whole.nanoseconds > _SHARED_NANOSECONDS
    if not sweeps and not (is_narrow and usual_terms >= 4 * part):
        return [whole]

    merging = _merge_launch(whole, ceil_div(terms, part))
    parts = _loop_over_terms(merging, merging.parts, part, state=merging.part_bytes)
    box = merging.box._replace(outer=[parts, *merging.box.outer])
    saving = replace(merging, box=box, nanoseconds=whole.nanoseconds, block=part, parts=0)
    return [*(_sweep_launches(saving) if sweeps else [saving]), merging]


def _lane_bytes(variant: Variant, kind: str, type_number: int) -> int:
    """The state of one reduction in one lane."""
    dtype = (*variant.types, "int64")[type_number]
    own = itemsize(computed_in(dtype))
    if kind in ("argmax", "argmin"):
        return own + (4 if variant.rising_indices else 8)
    return 8 if kind == "mean" and not is_float(dtype) else own


def _merge_launch(whole: NestLaunch, parts: int) -> NestLaunch:
    """With the three ports of a split: each outer step has a state of its own in each part."""
    variant, (outer, inner, operands), at = whole.variant, whole.box, len(whole.variant.loads)

    def with_split_ports(loop: Loop, state: int) -> Loop:
        return Loop(loop.extent, (*loop.strides[:at], state, 0, 0, *loop.strides[at:]))

    step_bytes = variant.lanes * sum(_lane_bytes(variant, *reduction) for reduction in whole.hints.reductions)
    loops = [
        with_split_ports(loop, step_bytes * whole.steps(outer[n:])) for n, loop in enumerate(outer[:-1], 1)
    ]
    loops.append(with_split_ports(outer[-1], step_bytes if variant.rows else step_bytes // variant.lanes))
    part_bytes, counter = step_bytes * whole.steps(outer), Operand(None, 0, ())
    state = Operand(fresh((parts * part_bytes,), "uint8"), 0, ())
    return replace(
        whole,
        variant=variant._replace(split=True),
        box=Box(
            loops, [with_split_ports(inner[-1], 0)], [*operands[:at], state, counter, counter, *operands[at:]]
        ),
        nanoseconds=whole.nanoseconds * 2 / _PART_STEPS,
        parts=parts,
        part_bytes=part_bytes,
    )


def _loop_over_terms(launch: NestLaunch, extent: int, terms: int, state: int = 0, visit: int = 0) -> Loop:
    """An outer axis, each step of which moves so many terms along the inner one."""
    strides, at = [stride * terms for stride in launch.box.inner[-1].strides], len(launch.variant.loads)
    strides[at : at + 3] = state, terms, visit
    return Loop(extent, tuple(strides))


def _sweep_launches(saving: NestLaunch) -> Iterator[NestLaunch]:
    """A few terms for every vector of a band of columns, then the next few. A unit is a band of a part."""
    visits = _loop_over_terms(saving, saving.block // _SWEEP_ROWS, _SWEEP_ROWS, visit=1)
    width = saving.box.outer[-1].extent
    banded = width - width % _SWEEP_COLUMNS
    for box, extent in [
        (saving.box, banded),
        *((rest, width - banded) for rest in rest_of(saving.box, -1, banded)),
    ]:
        if extent:
            *slow, columns = box.outer
            band = columns._replace(extent=min(extent, _SWEEP_COLUMNS))
            bands = columns._replace(extent=extent).in_steps_of(band.extent)
            yield replace(
                saving,
                box=box._replace(outer=[*slow, bands, visits, band]),
                nanoseconds=saving.nanoseconds * extent / width,
                grain=saving.steps([visits, band]),
                block=_SWEEP_ROWS,
            )
