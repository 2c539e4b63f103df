"""The schedule for sums of products, tiled in shared memory and registers. A convolution stays implicit."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..._dtypes import itemsize
from ..._ir.computation import Access, Axis, Computation
from ..._ir.hints import CudaProductHints
from ..._plan.planner import Planner
from ..._rounding import ceil_div, round_up
from ..frames.launch import GridLaunch, NumberParam
from ..frames.records import COPY_BYTES, PANEL_ROW_BYTES, GridProduct, Panel
from . import axes, tilings
from .axes import dependent_axes, effective_stride, size
from .encoding import (
    Encoder,
    first_element,
    index_type,
    is_in_memory,
    kernel_of,
    moves_vectors,
    precision_of,
    scalars_of,
    views_of,
)

_FEWEST_LINES = 4  # a thinner product is limited by memory, and a nest spreads it over more threads
_FEWEST_TERMS = 8
_DEEP = 64  # terms for each result, past which too few blocks would share the work
_MOST_PHASES = 16
_WIDEST_BAND = 16  # blocks of rows that run together, so that they find the same columns in the cache


class _ProductAxes(NamedTuple):
    """A product's axes by role. The columns hold the axis along which the result is contiguous."""

    computation: Computation
    batch: tuple[Axis, ...]
    sides: tuple[tuple[Axis, ...], ...]  # rows, columns
    depth: tuple[Axis, ...]
    factors: tuple[int, ...]  # the load of each side
    dtype: str

    @property
    def copy_lanes(self) -> int:
        return COPY_BYTES // itemsize(self.dtype)

    def factor(self, side: int) -> Access:
        return self.computation.loads[self.factors[side]]

    def is_along_depth(self, side: int) -> bool:
        return moves_vectors(self.computation, self.factor(side), self.depth[-1], self.copy_lanes)

    def is_along_lines(self, side: int) -> bool:
        *slow, last = self.sides[side]
        is_whole = not (slow and last.extent % self.copy_lanes) and not dependent_axes(self.computation, last)
        return is_whole and moves_vectors(self.computation, self.factor(side), last, self.copy_lanes)


def schedule(planner: Planner, computation: Computation) -> bool:
    hints = computation.stage.hints(CudaProductHints)
    factors = [computation.loads[number] for number in hints]
    dtypes = {view.dtype for view in views_of(factors)}
    if dtypes not in ({"float16"}, {"float32"}) or not {"float16", "float32"}.issuperset(computation.types):
        return False
    is_cut = computation.maps or any(access.pieces for access in axes.accesses(computation))
    if is_cut or not all(map(is_in_memory, factors)):
        return False
    shape = _product_axes(computation, hints, *dtypes)
    if not _beats_nest(shape):
        return False
    computation = _pack_factors(planner, shape).computation
    is_few = math.prod(link.stride for link in computation.links if link.inverse) <= _MOST_PHASES
    for phase in axes.phases(computation) if is_few else [computation]:
        planner.add(_launch(_pack_factors(planner, _product_axes(phase, hints, *dtypes)), hints))
    return True


def _beats_nest(shape: _ProductAxes) -> bool:
    lines, terms = [size(side) for side in shape.sides], size(shape.depth)
    is_deep = terms > _DEEP * size(shape.computation.outer)
    is_plain = not dependent_axes(shape.computation, shape.depth[-1])
    return is_plain and min(lines) >= _FEWEST_LINES and terms >= _FEWEST_TERMS and not is_deep


def _product_axes(computation: Computation, factors: tuple[int, ...], dtype: str) -> _ProductAxes:
    computation = axes.without_borderless_windows(computation, most_taps=1)
    pair = [computation.loads[number] for number in factors]
    outer = sorted(
        computation.outer, key=lambda axis: -effective_stride(computation, computation.stores[0], axis)
    )
    movers = {axis: [n for n in (0, 1) if effective_stride(computation, pair[n], axis)] for axis in outer}
    fastest = next((movers[a][0] for a in reversed(outer) if a.extent > 1 and len(movers[a]) == 1), 1)
    order = (1 - fastest, fastest)

    def fitness(axis: Axis) -> tuple[bool, bool, int, int]:
        """To be the last axis of the depth."""
        contiguous = sum(factor.strides.get(axis) == 1 for factor in pair)
        return not dependent_axes(computation, axis), axis.extent >= _FEWEST_TERMS, contiguous, axis.extent

    groups = [[axis for axis in outer if len(movers[axis]) != 1]]
    groups += [[axis for axis in outer if movers[axis] == [number]] for number in order]
    groups.append(sorted(computation.inner, key=fitness))
    found = []
    for group in groups:
        computation, kept = axes.merge_axes(computation, group)
        found.append(kept)
    batch, rows, columns, depth = found
    computation = replace(computation, outer=batch + rows + columns, inner=depth)
    return _ProductAxes(computation, batch, (rows, columns), depth, tuple(factors[n] for n in order), dtype)


def _pack_factors(planner: Planner, shape: _ProductAxes) -> _ProductAxes:
    """A factor that cannot be fetched in aligned chunks is first copied, to run along the depth."""
    loads = list(shape.computation.loads)
    for side, number in enumerate(shape.factors):
        if not (shape.is_along_depth(side) or shape.is_along_lines(side)):
            loads[number] = _pack(planner, loads[number], shape.depth[-1], shape.copy_lanes)
    return shape._replace(computation=replace(shape.computation, loads=tuple(loads)))


def _pack(planner: Planner, access: Access, last: Axis, copy_lanes: int) -> Access:
    assert access.view is not None
    slow = [axis for axis, stride in access.strides.items() if stride and axis is not last]
    order = [*sorted(slow, key=lambda axis: -abs(access.strides[axis])), last]
    extents = tuple(axis.extent for axis in order)
    strides = tuple(access.strides.get(axis, 0) for axis in order)
    room = planner.allocate((*extents[:-1], round_up(last.extent, copy_lanes)), access.view.dtype)
    copy = room.narrowed(len(order) - 1, 0, last.extent)
    planner.copy(replace(access.view, shape=extents, strides=strides, offset=first_element(access)), copy)
    return Access(copy, 0, dict(zip(order, copy.strides)))


def _result_lanes(shape: _ProductAxes) -> int:
    computation, last = shape.computation, shape.sides[1][-1]
    moving = [access for access in axes.accesses(computation) if access.strides.get(last) == 1]
    lanes = min(8, COPY_BYTES // max((itemsize(view.dtype) for view in views_of(moving)), default=COPY_BYTES))
    while lanes > 1 and (
        last.extent % lanes or not moves_vectors(computation, computation.stores[0], last, lanes)
    ):
        lanes //= 2
    return lanes


def _panel(shape: _ProductAxes, side: int, tiling: tilings.Tiling, encoder: Encoder) -> Panel:
    along_depth, lines = shape.is_along_depth(side), shape.sides[side]
    space = encoder.space(lines, 1 if along_depth else shape.copy_lanes)
    reused = any(dependent_axes(shape.computation, axis) for axis in lines)
    return Panel(tiling.lines[side], tiling.warps[side], space, along_depth, reused)


def _blocks(shape: _ProductAxes, lines: Sequence[int]) -> list[Axis]:
    high, wide = (ceil_div(size(side), count) for side, count in zip(shape.sides, lines))
    band = max(count for count in range(1, _WIDEST_BAND + 1) if high % count == 0)
    return [Axis(size(shape.batch)), Axis(high // band), Axis(wide), Axis(band)]


def _launch(shape: _ProductAxes, hints: CudaProductHints) -> GridLaunch:
    computation, spaces = shape.computation, (shape.batch, *shape.sides, shape.depth)
    encoder = Encoder(computation, computation.outer + computation.inner, index_type(computation, *spaces))
    tiling = tilings.choose(shape.dtype, *map(size, spaces[:3]))
    blocks = _blocks(shape, tiling.lines)
    depth = encoder.space(shape.depth, shape.copy_lanes)
    lanes = _result_lanes(shape)
    product = GridProduct(
        encoder.indices,
        shape.dtype,
        tiling.engine,
        encoder.space(blocks)._replace(size=None),
        encoder.param(blocks[-1].extent),
        encoder.space(shape.batch)._replace(size=None),
        _panel(shape, 0, tiling, encoder),
        _panel(shape, 1, tiling, encoder),
        depth,
        encoder.windows(),
        NumberParam("int32", ceil_div(depth.size.value * itemsize(shape.dtype), PANEL_ROW_BYTES)),
        tiling.stages,
        tiling.lag,
        lanes,
        shape.factors != hints,
    )
    operands = [
        encoder.operand(
            access, vector=lanes > 1 and moves_vectors(computation, access, shape.sides[1][-1], lanes)
        )
        for access in axes.accesses(computation)
    ]
    return GridLaunch(
        kernel_of(computation, "product"),
        (product, *operands, *scalars_of(computation)),
        views_of(computation.loads),
        views_of(computation.stores),
        size(blocks),
        tiling.threads,
        tiling.shared_bytes,
        precision_of(computation),
        blocks_per_processor=tiling.blocks_per_processor,
    )
