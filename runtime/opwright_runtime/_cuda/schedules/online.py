"""The launch for a product, a softmax and a product. See docs/cuda.md."""

import operator
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from ..._dtypes import HALVES, itemsize
from ..._ir.computation import Access, Axis, Computation
from ..._ir.expressions import Load, Value, parts
from ..._ir.placement import Misfit
from ..._ir.shared import shared_kernel
from ..._ir.sizes import hint
from ..._ir.views import Buffer
from ..._plan.planner import Planner
from ..._rounding import ceil_div
from ..frames.launch import AddressParam, GridLaunch, target
from ..frames.online_memory import shared_bytes
from ..frames.records import (
    COPY_BYTES,
    DEPTH_STEP,
    PANEL_ROW_BYTES,
    WARP,
    GridOnline,
    Inputs,
    Panel,
    PanelPair,
    Softmax,
)
from . import axes, tilings
from .axes import size, usual_size
from .composition import Composition
from .encoding import Encoder, index_type, is_in_memory, moves_vectors, views_of
from .packing import chunk_lanes, packed
from .softmax_search import SoftmaxChain

_FEWEST_ROWS = 8  # with fewer the scores are small, and the separate launches use more of the card
_FEWEST_TERMS = 8
_MOST_DEPTH = 256
_WIDEST_BAND = 8
_WARP_ROWS = 16


class OnlineTiling(NamedTuple):
    rows: int
    keys: int
    most_columns: int

    @property
    def warps(self) -> int:
        return self.rows // _WARP_ROWS


BY_ENGINE = {
    "fma": (OnlineTiling(64, 64, 128), OnlineTiling(64, 32, 128), OnlineTiling(32, 32, 128)),
    "mma": (OnlineTiling(128, 64, 128), OnlineTiling(64, 64, 128)),
    "wgmma": (OnlineTiling(128, 128, 128), OnlineTiling(128, 64, 256), OnlineTiling(64, 64, 256)),
}


class _Shape(NamedTuple):
    """The loads are the queries, the keys, the values, and then those of the formulas."""

    computation: Computation
    batch: tuple[Axis, ...]
    rows: tuple[Axis, ...]
    keys: Axis
    depth: Axis
    columns: Axis
    dtype: str


def schedule(planner: Planner, chain: SoftmaxChain) -> None:
    """Raises Misfit."""
    used = Composition({})
    softmax: Softmax = _adopted(chain.softmax, used, chain.composition)
    shape = _shape(chain, softmax, used.loads)
    if any(view.quant for view in views_of(axes.accesses(shape.computation))):
        raise Misfit
    loads = list(shape.computation.loads)
    for number, last in enumerate((shape.depth, shape.depth, shape.columns)):
        if not moves_vectors(shape.computation, loads[number], last, chunk_lanes(shape.dtype)):
            loads[number] = packed(planner, loads[number], last, shape.dtype)
    shape = shape._replace(computation=replace(shape.computation, loads=tuple(loads), failure=chain.failure))
    planner.add(_launch(shape, softmax, used))


def _adopted(part: Any, used: Composition, composition: Composition) -> Any:
    if isinstance(part, tuple):
        children = [_adopted(child, used, composition) for child in part]
        return tuple(children) if type(part) is tuple else type(part)(*children)
    return used.adopted(part, composition) if isinstance(part, Value) else part


def _moved_by(formulas: Sequence[Value], loads: Sequence[Access]) -> set[Axis]:
    numbers = {part.operand for formula in formulas for part in parts(formula) if isinstance(part, Load)}
    return {axis for number in numbers for axis in loads[number].strides}


def _shape(chain: SoftmaxChain, softmax: Softmax, loads: Sequence[Access]) -> _Shape:
    queries, keys = sorted(chain.factors[:2], key=lambda factor: chain.keys in factor.strides)
    values, result = chain.factors[2], chain.last.stores[0]
    dtypes = {view.dtype for view in views_of(chain.factors)}
    is_product = chain.keys not in queries.strides and all(map(is_in_memory, chain.factors))
    if not is_product or len(dtypes) != 1 or not dtypes <= {*HALVES, "float32"}:
        raise Misfit
    masked = _moved_by(softmax.ends, loads)
    scored = _moved_by([softmax.score, softmax.weight, *softmax.sums, *softmax.statistics], loads) | masked
    scored.update(queries.strides, keys.strides, *(each.strides for each in chain.statistics))
    outer = sorted(chain.last.outer, key=lambda axis: -abs(hint(result.strides.get(axis, 0))))
    columns = [axis for axis in outer if axis in values.strides and axis not in scored][-1:]
    shared = [axis for axis in outer if axis not in keys.strides and axis not in values.strides]
    rows = sorted(shared, key=masked.__contains__)
    if masked and rows and hint(rows[-1].extent) >= BY_ENGINE["mma"][0].rows:
        rows = rows[-1:]  # so that all of a block's rows end near each other
    if (
        not columns
        or usual_size(rows) < _FEWEST_ROWS
        or not _FEWEST_TERMS <= chain.depth.extent <= _MOST_DEPTH
    ):
        raise Misfit
    batch = sorted((axis for axis in outer if axis not in (*rows, *columns)), key=shared.__contains__)
    computation = replace(
        chain.last, loads=(queries, keys, values, *loads), stores=(result, *chain.statistics)
    )
    computation, merged_batch = axes.merge_axes(computation, batch)
    computation, merged_rows = axes.merge_axes(computation, rows)
    return _Shape(computation, merged_batch, merged_rows, chain.keys, chain.depth, columns[0], *dtypes)


def _panels(shape: _Shape, encoder: Encoder, tiling: OnlineTiling) -> tuple[PanelPair, PanelPair]:
    fewest = PANEL_ROW_BYTES // itemsize(shape.dtype)
    wide = min(max(1 << (hint(shape.columns.extent) - 1).bit_length(), fewest), tiling.most_columns)
    rows = Panel(tiling.rows, tiling.warps, encoder.space(shape.rows), True, False)
    keys = Panel(tiling.keys, 1, encoder.space([shape.keys]), True, False)
    columns = Panel(wide, 1, encoder.space([shape.columns], chunk_lanes(shape.dtype)), False, False)
    common = encoder.indices, shape.dtype, tilings.engine_for(shape.dtype), rows
    return PanelPair(*common, keys), PanelPair(*common, columns)


def choose(shape: _Shape, fitting: Sequence[OnlineTiling]) -> OnlineTiling:
    """The first that needs the scores only once and keeps the card busy, or else the last."""

    def suits(tiling: OnlineTiling) -> bool:
        blocks = usual_size(shape.batch) * ceil_div(usual_size(shape.rows), tiling.rows)
        is_wide = tiling.most_columns >= min(hint(shape.columns.extent), fitting[-1].most_columns)
        is_filled = 2 * usual_size(shape.rows) > tiling.rows and 2 * hint(shape.keys.extent) > tiling.keys
        return is_wide and is_filled and 2 * blocks > target.get().processors

    return next(filter(suits, fitting), fitting[-1])


def _launch(shape: _Shape, softmax: Softmax, used: Composition) -> GridLaunch:
    computation, spaces = (
        shape.computation,
        (shape.batch, shape.rows, [shape.keys], [shape.depth], [shape.columns]),
    )
    encoder = Encoder(
        computation, tuple(axis for space in spaces for axis in space), index_type(computation, *spaces)
    )
    depth_steps = ceil_div(operator.index(shape.depth.extent), DEPTH_STEP)
    fitting = [
        tiling
        for tiling in BY_ENGINE[tilings.engine_for(shape.dtype)]
        if shared_bytes(*_panels(shape, encoder, tiling), depth_steps) <= target.get().shared_bytes
    ]
    if not fitting:
        raise Misfit
    scoring, weighing = _panels(shape, encoder, tiling := choose(shape, fitting))
    band, high = axes.band(size(shape.batch), _WIDEST_BAND), ceil_div(size(shape.rows), tiling.rows)
    counts = size(shape.batch) // band, high, band, ceil_div(shape.columns.extent, weighing.columns.lines)
    blocks, lanes = [*map(Axis, counts)], 4 if scoring.engine == "fma" else 2
    queries, keys, values, *loads = map(encoder.operand, computation.loads)
    result, *statistics = computation.stores
    assert result.view is not None
    is_whole = shape.columns.extent % lanes == 0 and lanes * itemsize(result.view.dtype) <= COPY_BYTES
    vector = is_whole and moves_vectors(computation, result, shape.columns, lanes)
    report = Buffer(COPY_BYTES) if computation.failure else None
    plan = GridOnline(
        scoring,
        weighing,
        encoder.space(blocks)._replace(size=None),
        encoder.param(band),
        encoder.param(high - 1),
        encoder.space(shape.batch)._replace(size=None),
        encoder.space([shape.depth], chunk_lanes(shape.dtype)),
        depth_steps,
        (queries, keys, values),
        softmax,
        Inputs(tuple(loads), tuple(used.scalars)),
        (encoder.operand(result, vector=vector), *map(encoder.operand, statistics)),
        report and AddressParam(report),
    )
    return GridLaunch(
        shared_kernel("online", device="cuda"),
        (plan,),
        views_of(computation.loads),
        views_of(computation.stores),
        size(blocks),
        WARP * tiling.warps,
        shared_bytes(scoring, weighing, depth_steps),
        "half" if result.view.dtype in HALVES else "usual",
        computation.failure,
        report,
    )
