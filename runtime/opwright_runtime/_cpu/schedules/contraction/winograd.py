"""Winograd's convolution: transforms of small tiles of an image leave a quarter to a half of the products."""

import math
from collections.abc import Iterator

import numpy as np

from ...._host import target
from ...._host.settings import uses_winograd
from ...._ir.launch import Launch
from ...._ir.shared import shared_kernel
from ...._ir.sizes import at_most, hinted, words
from ...._ir.views import View
from ...._rounding import ceil_div, round_up
from ...frames.contraction import WinogradHeader
from ...frames.records import flatten
from ...frames.tiles import WinogradShape, shapes, vector_cycles
from .blocking import AxisUnits, Blocking
from .choice import Choice, column_axis, reads_residual, stores_in_place, x_staging_cycles, y_staging_cycles
from .images import image_axes, image_words, on_open_image
from .layout import BlockKernel, BlockLayout
from .packing import column_values, packed_weights
from .product import MAxis, Product
from .tables import offsets
from .tiling import epilogue_words, packed_strides, tile_frame

_MOST_CHANNELS = 2048
_MOST_GROWN_BYTES = 5 << 19  # only weights that stay this small may become four times as large
_MOST_STAGED_BYTES = 1 << 20
_MOST_TILES = 64  # in one group
_WORTH_IT = 0.8  # it rounds more than the plain sum does, so it has to be clearly quicker


def choices(product: Product) -> Iterator[Choice]:
    axes, (columns, batches) = image_axes(product), column_axis(product, shares_x=True)
    is_float32 = product.total == "float32" and product.y.quant is None and product.x.quant is None
    if axes is None or len(product.m_axes) < 2 or not is_float32 or product.summand is not None:
        return
    images, height, width = axes
    is_dense = all(axis.stride == axis.dilation == 1 and axis.taps == width.taps for axis in (height, width))
    if not is_dense or width.taps not in (3, 5) or len(product.k_axes) != 1 or product.depth > _MOST_CHANNELS:
        return
    stages_x = product.k_axes[0].x != 1 or product.x.dtype != "float32"
    if not uses_winograd() or any(map(_has_window_of_padding, (height, width))):
        return
    for outputs in _tile_sizes(product, width.taps, columns.extent):
        side = outputs + width.taps - 1
        tiles = images.extent * ceil_div(height.extent, outputs) * ceil_div(width.extent, outputs)
        for rank, shape in enumerate(shapes("outer", "float32")):
            fits = shape.rows > 1 and product.depth >= shape.lanes and columns.extent >= shape.columns
            if not fits or not reads_residual(product, shape, columns):
                continue
            stages_y = not stores_in_place(product, shape, columns)
            choice = Choice(0, "winograd", shape, columns, batches, stages_x, stages_y, outputs=outputs)
            if _staged_bytes(product, choice, 2 * outputs) <= _MOST_STAGED_BYTES:
                cycles = _cycles(product, choice, side, tiles) * math.prod(axis.extent for axis in batches)
                yield choice._replace(cycles=cycles * (1.02 if rank else 1) / _WORTH_IT)


def for_open_sizes(product: Product, typical: Choice) -> Choice | None:
    if any(map(_has_window_of_padding, product.m_axes[-2:])):
        return None
    return on_open_image(product, typical, shares_x=True)


def growth(product: Product, choice: Choice) -> int:
    """The bytes of the transformed weights. The plain ones are kept too, for tiles that hold an outlier."""
    if choice.method != "winograd":
        return 0
    points = (choice.outputs + product.m_axes[-1].taps - 1) ** 2
    return 4 * points * product.depth * math.prod(axis.extent for axis in product.n_axes)


def _has_window_of_padding(axis: MAxis) -> bool:
    """The test for outliers measures each window by a real cell."""
    return axis.first + axis.taps <= 0 or axis.first + axis.extent > axis.cells


def _tile_sizes(product: Product, taps: int, width: int) -> list[int]:
    """Six points round several times as much as four, so they are kept for weights that are constant."""
    is_constant = product.w.buffer.constant is not None
    if taps == 5:
        return [2] if is_constant else []
    return [2, 4] if is_constant and 36 * 4 * product.depth * width <= _MOST_GROWN_BYTES else [2]


def _cycles(product: Product, choice: Choice, side: int, tiles: int) -> float:
    shape, depth, width = choice.shape, product.depth, choice.columns.extent
    panels, points = ceil_div(width, shape.columns), side * side
    sums = points * panels * ceil_div(tiles, shape.rows) * shape.cycles(depth)
    vectors = ceil_div(depth, shape.lanes) + panels * shape.vectors
    each = vector_cycles(4 * shape.lanes) * points * (5 if side > 4 else 4)
    weights = points * depth * width
    cycles = sums + tiles * (vectors * each + points * (1 + panels)) + points * panels * 40 + 300
    cycles += weights * (0.2 if product.w.buffer.constant is not None else 1.5)
    if choice.stages_x:
        cycles += x_staging_cycles(product, depth, "float32", product.k_axes[0].x != 1)
    return cycles + (y_staging_cycles(product, width) if choice.stages_y else 0)


def _staged_bytes(product: Product, choice: Choice, lines: int) -> int:
    height, width = product.m_axes[-2:]
    x = height.reach(lines) * width.reach(width.extent) * product.depth if choice.stages_x else 0
    y = lines * width.extent * choice.columns.extent if choice.stages_y else 0
    return 4 * (x + y)


def _is_heavy(product: Product, choice: Choice) -> bool:
    """Whether the transformed weights are too many to stay in the second cache."""
    side = choice.outputs + product.m_axes[-1].taps - 1
    return 4 * side * side * product.depth * choice.columns.extent > target.L2_BYTES * 5 // 8


def _group_limit(product: Product, choice: Choice) -> int:
    """How many tiles keep their transforms in the second cache, beside the weights if those fit too."""
    points = (choice.outputs + product.m_axes[-1].taps - 1) ** 2
    room = target.L2_BYTES * 3 // 4 if _is_heavy(product, choice) else target.L2_BYTES // 5
    tiles = min(room // (4 * points * (product.depth + choice.shape.columns)), _MOST_TILES)
    return max(tiles // choice.shape.rows, 2) * choice.shape.rows


def blocking(product: Product, choice: Choice) -> Blocking:
    """The cuts suit typical sizes. The units that they make follow the real ones."""
    cuts = _typical_blocking(product.typical, hinted(choice))
    lines = cuts.lines._replace(extent=product.m_axes[cuts.split].extent)
    if cuts.joins_columns:  # the M axes must stay a single unit
        lines = lines._replace(step=at_most(lines.extent))
    return cuts._replace(lines=lines)


def _typical_blocking(product: Product, choice: Choice) -> Blocking:
    """A unit has enough tiles to be worth reading the weights for. In a small image it is some columns."""
    shape, outputs, width = choice.shape, choice.outputs, choice.columns.extent
    height, across = product.m_axes[-2], ceil_div(product.m_axes[-1].extent, outputs)
    down, limit = ceil_div(height.extent, outputs), _group_limit(product, choice)
    images = math.prod(axis.extent for axis in product.m_axes[:-2])
    panels = ceil_div(width, shape.columns)
    wanted = limit if _is_heavy(product, choice) else shape.rows
    is_few = images * down * across <= 2 * wanted and panels > 1 and not choice.batches
    if is_few and images * _staged_bytes(product, choice, height.extent) <= _MOST_STAGED_BYTES:
        extent, parts = product.m_axes[0].extent, max(width // 128, 2)
        columns = AxisUnits(width, ceil_div(panels, parts) * shape.columns, shape.columns)
        return Blocking(
            0, AxisUnits(extent, extent, 1), columns.units, columns, product.depth, joins_columns=True
        )

    split, bands = len(product.m_axes) - 2, max(min(wanted // across, down), 1)
    while bands > 1 and _staged_bytes(product, choice, bands * outputs) > _MOST_STAGED_BYTES:
        bands -= 1
    bands = ceil_div(down, ceil_div(down, bands))
    lines = AxisUnits(height.extent, bands * outputs, 1)
    unit_bytes = max(_staged_bytes(product, choice, lines.step), 1)
    if split and bands == down:
        together = max(min(wanted // (down * across), _MOST_STAGED_BYTES // unit_bytes), 1)
        split, lines, unit_bytes = 0, AxisUnits(images, together, 1), unit_bytes * together
    most = max(min(target.L2_BYTES // 4 // unit_bytes, lines.units), 1)
    return Blocking(split, lines, most, AxisUnits(width, width, shape.columns), product.depth)


def block_kernel(layout: BlockLayout) -> BlockKernel:
    planner, product, choice, shape = layout.planner, layout.product, layout.choice, layout.shape
    variant = WinogradShape(choice.outputs, product.m_axes[-1].taps, shape.lanes)
    points, depth, group = variant.side**2, product.depth, _group_limit(product, choice)

    def transform_launch(weights: View) -> Launch:
        panels = weights.size // (product.taps * depth * shape.columns)
        result = planner.allocate((panels * (points + product.taps) * depth * shape.columns,), "float32")
        kernel = shared_kernel("product_filters", variant)
        return Launch(kernel, (depth * shape.columns,), (weights,), (result,), panels, result.size / 8)

    w, strides = packed_weights(planner, product, choice, product.w_terms, then=transform_launch)
    line = round_up(depth, shape.lanes)
    # An odd number of cache lines between the points, or they would all fall in the same sets of the cache.
    pitches = [(group * each // 16 + 1 | 1) * 16 for each in (line, shape.columns)]
    rows = [offsets([(group, each)]) for each in (line, shape.columns, 0)]
    sums = tile_frame(shape, rows, offsets([(depth, 1)]), depth, packed_strides(shape, 0))
    results = offsets([(variant.outputs, variant.side * line), (variant.outputs, line)])
    rows = [results, *(offsets([(len(results), each)]) for each in (shape.columns, 0))]
    terms = offsets([(variant.taps, variant.side * line), (variant.taps, line), (depth, 1)])
    direct_sums = tile_frame(shape, rows, terms, len(terms), packed_strides(shape, 0))
    zeros = round_up(max(depth, layout.width), 16)
    values = column_values(planner, product, choice)
    header = WinogradHeader(
        axes=image_words(layout),
        epilogue=epilogue_words(product, values),
        depth=depth,
        padded_depth=line,
        tile_rows=shape.rows,
        tile_columns=shape.columns,
        most_tiles=group,
        input_pitch=pitches[0],
        sum_pitch=pitches[1],
        zeros=zeros,
        tiles_frame_words=len(sums),
    )
    frame = np.concatenate([words(flatten(header)), sums, direct_sums])
    direct_scratch = points * line + len(results) * shape.columns
    scratch = 4 * (2 * zeros + points * sum(pitches) + direct_scratch) + 8 * 4 * group
    kernel, helper = shared_kernel("product_winograd", variant), shared_kernel("product_tiles", shape)
    return BlockKernel(kernel, frame, w, strides, values, scratch, helper=helper)
