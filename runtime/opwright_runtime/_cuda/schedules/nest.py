"""The schedule that takes any stage. Its layout makes it a map, a transposition, rows, columns or windows."""

from ..._dtypes import itemsize
from ..._ir.computation import Access, Axis, Computation
from ..._ir.hints import CudaNestHints
from ..._ir.sizes import is_open
from ..._ir.views import Buffer
from ..._plan.planner import Planner
from ..._rounding import ceil_div
from ..frames.launch import AddressParam, GridLaunch, NumberParam
from ..frames.records import COPY_BYTES, WARP, Divisor, GridNest, GridOperand, Parts, Space, Spans, Squares
from . import axes, layouts
from .encoding import (
    Encoder,
    arguments_of,
    index_type,
    kernel_of,
    moves_vectors,
    precision_of,
    views_of,
)
from .layouts import ThreadLayout

_CELL_BYTES = 8  # holds a value of any dtype


def schedule(planner: Planner, computation: Computation) -> bool:
    hints = computation.stage.hints(CudaNestHints)
    for piece in axes.pieces(computation):
        if piece.lags:
            layout = layouts.for_recurrence(piece, hints.only_sums)
        elif hints.spans:
            layout = layouts.for_spans(piece, hints.spans, hints.adds)
        elif loops := len(hints.reductions):
            layout = layouts.for_loops(axes.without_borderless_windows(piece), loops, hints.adds)
        else:
            layout = layouts.for_map(piece)
        for launch in _launches(layout, hints):
            planner.add(launch)
    return True


def _launches(layout: ThreadLayout, hints: CudaNestHints) -> list[GridLaunch]:
    computation = layout.computation
    outer, inner = computation.outer, computation.inner
    encoder = Encoder(computation, outer + inner, index_type(computation, outer, inner))
    report = Buffer(COPY_BYTES) if computation.failure else None
    blocks = axes.size(_square_blocks(layout)) if layout.side else layout.outer_blocks
    nest = GridNest(
        encoder.indices,
        layout.threads,
        _squares(layout, encoder) if layout.side else encoder.space(outer, layout.outer_tile[1]),
        layout.outer_tile,
        encoder.maps(),
        _inner_space(layout, encoder),
        layout.inner_tile,
        encoder.windows(),
        layout.across,
        layout.group,
        1 if layout.spanned or layout.has_one_step else NumberParam("int32", layout.steps),
        None if computation.links or layout.spanned else NumberParam("int64", axes.size(inner)),
        None,
        report and AddressParam(report),
        _spans(layout, encoder),
    )
    operands = [_operand(layout, encoder, access) for access in axes.accesses(computation)]
    arguments = arguments_of(computation, operands)
    phases = [(nest, blocks)] if layout.parts == 1 else _phases(layout, encoder, nest, hints.reductions)
    return [
        GridLaunch(
            kernel_of(computation, "nest"),
            (phase, *arguments),
            views_of(computation.loads),
            views_of(computation.stores),
            count,
            layout.threads,
            _shared_bytes(layout),
            precision_of(computation),
            computation.failure,
            report,
            layout.blocks_per_processor,
        )
        for phase, count in phases
    ]


def _inner_space(layout: ThreadLayout, encoder: Encoder) -> Space:
    inner, (rows, lanes) = layout.computation.inner, layout.inner_tile
    space = encoder.space(inner, lanes)
    if layout.spanned:
        return space._replace(size=None)  # each thread works out its own
    if is_open(space.size.value):
        return space
    if layout.steps * layout.parts * layout.group * rows * lanes == space.size.value:
        space = space._replace(size=None)
    is_fixed = not is_open(*(axis.extent for axis in inner))
    if layout.steps == layout.group == 1 and space.length is None and is_fixed:
        # With the extents compiled in, so is every inner coordinate.
        space = space._replace(extents=tuple(Divisor(axis.extent) for axis in inner[1:]))
    return space


def _spans(layout: ThreadLayout, encoder: Encoder) -> Spans | None:
    inner = layout.computation.inner
    extents = tuple(encoder.param(axis.extent) for axis in inner)
    return Spans(tuple(map(inner.index, layout.spanned)), extents) if layout.spanned else None


def _square_blocks(layout: ThreadLayout) -> list[Axis]:
    *others, down, across = layout.computation.outer
    return [*others, Axis(ceil_div(down.extent, layout.side)), Axis(ceil_div(across.extent, layout.side))]


def _squares(layout: ThreadLayout, encoder: Encoder) -> Squares:
    extents = (axis.extent for axis in layout.computation.outer[-2:])
    height, width = (encoder.param(extent) if extent % layout.side else None for extent in extents)
    return Squares(layout.side, encoder.space(_square_blocks(layout))._replace(size=None), height, width)


def _operand(layout: ThreadLayout, encoder: Encoder, access: Access) -> GridOperand:
    computation, (_, outer_lanes), (_, inner_lanes) = layout.computation, layout.outer_tile, layout.inner_tile
    is_load = any(access is load for load in computation.loads)
    crossed = bool(layout.side) and is_load and layouts.is_crossed(access, *computation.outer[-2:])
    axis = computation.inner[-1] if inner_lanes > 1 else computation.outer[-2 if crossed else -1]
    lanes = outer_lanes * inner_lanes
    vector = lanes > 1 and moves_vectors(computation, access, axis, lanes)
    return encoder.operand(access, vector=vector, crossed=crossed)


def _shared_bytes(layout: ThreadLayout) -> int:
    if layout.side:
        dtypes = [view.dtype for view in views_of(layout.computation.loads)]
        return layout.side * (layout.side + 1) * (8 if any(itemsize(dtype) == 8 for dtype in dtypes) else 4)
    spans_warps = layout.group > 1 and layout.group * layout.across > WARP
    return layout.threads * layout.outer_tile[1] * _CELL_BYTES if spans_warps else 0


def _phases(
    layout: ThreadLayout, encoder: Encoder, nest: GridNest, reductions: tuple[int, ...]
) -> list[tuple[GridNest, int]]:
    """A launch for each loop, and one more if the last loop leaves partial results."""
    assert isinstance(nest.outer, Space)
    blocks, cells = layout.outer_blocks, layout.parts * nest.outer.size.value
    counts = [blocks * layout.parts] * len(reductions)
    if reductions[-1]:
        counts.append(blocks)
    parts = Parts(
        encoder.divisor(blocks),
        encoder.param(layout.parts),
        ceil_div(layout.parts, layout.group),
        None,
        len(counts) - 1,
        AddressParam(Buffer(2 * sum(reductions) * cells * _CELL_BYTES)),
        encoder.param(cells),
    )
    return [
        (nest._replace(parts=parts._replace(phase=NumberParam("int32", n))), count)
        for n, count in enumerate(counts)
    ]
