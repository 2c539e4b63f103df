"""The schedule for sums of products, tiled in shared memory and registers. A convolution stays implicit."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ..._dtypes import HALVES, itemsize
from ..._ir.computation import Access, Axis, Computation
from ..._ir.epilogue import Roles
from ..._ir.hints import CudaProductHints
from ..._ir.sizes import hint
from ..._ir.views import Buffer
from ..._plan.planner import Planner
from ..._rounding import ceil_div
from ..frames.launch import AddressParam, GridLaunch, NumberParam, target
from ..frames.records import (
    COPY_BYTES,
    MOST_PRODUCT_PARTS,
    PANEL_ROW_BYTES,
    RESULT_ROWS,
    DepthParts,
    GridProduct,
    Panel,
)
from . import axes, tilings
from .axes import dependent_axes, effective_stride, size, usual_size
from .encoding import (
    Encoder,
    arguments_of,
    index_type,
    is_in_memory,
    kernel_of,
    moves_vectors,
    precision_of,
    views_of,
)
from .packing import chunk_lanes, packed

_FEWEST_LINES = 4  # a thinner product is limited by memory, and a nest spreads it over more threads
_FEWEST_TERMS = 8
_DEEP = 64  # terms for each result, past which too few blocks would share the work
_MOST_PHASES = 16
_WIDEST_BAND = 16  # in blocks of rows
_FEWEST_STEPS_FOR_PARTS = 16  # which take a further launch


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
        return chunk_lanes(self.dtype)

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
    if (dtype := _factor_dtype(computation, factors)) is None:
        return False
    is_cut = computation.maps or any(access.pieces for access in axes.accesses(computation))
    if is_cut or not all(map(is_in_memory, factors)):
        return False
    shape = _product_axes(computation, hints, dtype)
    if not _beats_nest(shape):
        return False
    computation = _pack_factors(planner, shape).computation
    is_few = math.prod(link.stride for link in computation.links if link.inverse) <= _MOST_PHASES
    for phase in axes.phases(computation) if is_few else [computation]:
        for launch in _launches(_pack_factors(planner, _product_axes(phase, hints, dtype)), hints):
            planner.add(launch)
    return True


def roles(computation: Computation) -> Roles:
    """Of a convolution, the factor that the windows move over is `x`."""
    x, w = computation.stage.hints(CudaProductHints)
    if any(link.derived in computation.loads[w].strides for link in computation.links):
        x, w = w, x
    return Roles(
        x, w, None, tuple(axis for axis in computation.outer if computation.loads[w].strides.get(axis))
    )


def _factor_dtype(computation: Computation, factors: Sequence[Access]) -> str | None:
    """A factor that an op on bfloat16 has worked out is rounded, which keeps its range. float16 would not."""
    views = views_of(factors)
    if not {*HALVES, "float32"}.issuperset([*(view.dtype for view in views), *computation.types]):
        return None
    dtypes = {"bfloat16" if view.buffer.widens == "bfloat16" else view.dtype for view in views}
    return dtypes.pop() if len(dtypes) == 1 else "float32"


def _beats_nest(shape: _ProductAxes) -> bool:
    lines, terms = [usual_size(side) for side in shape.sides], usual_size(shape.depth)
    is_deep = terms > _DEEP * usual_size(shape.computation.outer)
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
        extent = hint(axis.extent)
        return not dependent_axes(computation, axis), extent >= _FEWEST_TERMS, contiguous, extent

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
    loads = list(shape.computation.loads)
    for side, number in enumerate(shape.factors):
        [view] = views_of([loads[number]])
        if view.dtype != shape.dtype or not (shape.is_along_depth(side) or shape.is_along_lines(side)):
            loads[number] = packed(planner, loads[number], shape.depth[-1], shape.dtype)
    return shape._replace(computation=replace(shape.computation, loads=tuple(loads)))


def _result_lanes(shape: _ProductAxes, tiling: tilings.Tiling) -> int:
    computation, last = shape.computation, shape.sides[1][-1]
    moving = [access for access in axes.accesses(computation) if access.strides.get(last) == 1]
    most = min(8, math.prod(tiling.lines) // (tiling.threads * RESULT_ROWS))
    lanes = min(
        most, COPY_BYTES // max((itemsize(view.dtype) for view in views_of(moving)), default=COPY_BYTES)
    )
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
    band = axes.band(high, _WIDEST_BAND)
    return [Axis(size(shape.batch)), Axis(high // band), Axis(wide), Axis(band)]


def _parts(tiling: tilings.Tiling, blocks: int, steps: int) -> int:
    """How many blocks share each sum, where the results alone would leave most of the card idle."""
    if tiling != tilings.BY_ENGINE[tiling.engine][-1] or steps < _FEWEST_STEPS_FOR_PARTS:
        return 1
    return max(min(2 * target.get().processors // blocks, steps // 4, MOST_PRODUCT_PARTS), 1)


def _launches(shape: _ProductAxes, hints: CudaProductHints) -> list[GridLaunch]:
    computation, spaces = shape.computation, (shape.batch, *shape.sides, shape.depth)
    encoder = Encoder(computation, computation.outer + computation.inner, index_type(computation, *spaces))
    tiling = tilings.choose(shape.dtype, *map(usual_size, spaces[:3]))
    blocks = _blocks(shape, tiling.lines)
    depth = encoder.space(shape.depth, shape.copy_lanes)
    steps = ceil_div(depth.size.value * itemsize(shape.dtype), PANEL_ROW_BYTES)
    lanes, parts = _result_lanes(shape, tiling), _parts(tiling, usual_size(blocks), hint(steps))
    product = GridProduct(
        encoder.indices,
        shape.dtype,
        tiling.engine,
        encoder.space([Axis(parts), *blocks])._replace(size=None),
        encoder.param(blocks[-1].extent),
        encoder.space(shape.batch)._replace(size=None),
        _panel(shape, 0, tiling, encoder),
        _panel(shape, 1, tiling, encoder),
        depth,
        encoder.windows(),
        NumberParam("int32", ceil_div(steps, parts)),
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
    return [
        GridLaunch(
            kernel_of(computation, "product"),
            (phase, *arguments_of(computation, operands)),
            views_of(computation.loads),
            views_of(computation.stores),
            count,
            tiling.threads,
            tiling.shared_bytes,
            precision_of(computation),
            blocks_per_processor=tiling.blocks_per_processor,
        )
        for phase, count in _phases(product, size(blocks), parts)
    ]


def _phases(product: GridProduct, blocks: int, parts: int) -> list[tuple[GridProduct, int]]:
    """Each with its number of blocks."""
    if parts == 1:
        return [(product, blocks)]
    partials = Buffer(parts * blocks * product.rows.lines * product.columns.lines * 4)
    zero, one = NumberParam("int32", 0), NumberParam("int32", 1)
    first = DepthParts(
        NumberParam("int32", parts), zero, NumberParam("int32", blocks), AddressParam(partials)
    )
    second = product._replace(steps=zero, parts=first._replace(is_second=one))
    return [(product._replace(parts=first), parts * blocks), (second, blocks)]
