"""The register tiles that could compute a product, and where each would read its operands from."""

import math
from collections.abc import Iterator
from dataclasses import replace

from ...._dtypes import is_float, itemsize
from ...._host import target
from ...._ir.sizes import at_least, hint, is_open
from ...._rounding import ceil_div
from ...frames.tiles import Form, TileShape, byte_operand, has_bfloat16_dot, shapes
from .choice import (
    Choice,
    Placement,
    column_axis,
    kernel_dtype,
    reads_residual,
    stores_in_place,
    x_staging_cycles,
    y_staging_cycles,
)
from .product import EXACT_IN_INT32, KAxis, MAxis, NAxis, Product

_FEW = 8  # with fewer channels than this, x is not worth transposing
_TINY = 128  # multiplications; many separate products of fewer are quicker with a lane for each
_LONG = 1024  # terms; a lone sum of more is quicker in several parts at once
_EXACT_IN_FLOAT32 = 2**24 // 255**2
_PACKED_ONCE = 1 << 14  # weights; more than these have one packed form, whatever the rows
_FULL_TILE_ROWS, _MANY_ROWS, _USUAL_ROWS = 6, 32, 96
_SMALL_RESULT = 256
_NARROW_PANEL_BYTES = 320
_FEW_SUMS, _LONG_DOT = 9, 512


def is_worth_tiles(product: Product) -> bool:
    if product.is_open and not product.k_axes:
        return False  # an outer product would need its weights packed, which fixes their number
    product = product.typical
    shared = math.prod(axis.extent for axis in product.n_axes if axis.x == 0)
    separate = math.prod(axis.extent for axis in product.n_axes) // shared
    is_tiny = product.rows * shared * product.depth < _TINY or product.rows * shared == 1
    if product.rows * shared == 1 and product.depth > _LONG and product.y.quant is None:
        return False
    if (
        product.is_matrix
        and separate >= _FEW
        and product.rows * shared <= _FEW_SUMS
        and product.depth > _LONG_DOT
    ):
        return False  # as in the gradient of a depthwise filter, where packing would cost more than the sums
    return separate < _FEW or not (is_tiny or shared * product.depth == 1)


def choices(product: Product) -> Iterator[Choice]:
    """Of a product with no open size."""
    if (panel := _only_panel(product)) is None:
        return _every_choice(product)
    columns, batches = column_axis(product, shares_x=True)
    found = [shape for shape in _on_panel(product, panel, columns) if reads_residual(product, shape, columns)]
    # A tile of one row waits for the second cache, if each of several rows has to read the weights.
    handicaps = [1, *(1.5 if shape.rows == 1 < product.rows else 1.02 for shape in found[1:])]
    return (_tile_choice(product, shape, columns, batches, each) for shape, each in zip(found, handicaps))


def for_open_sizes(product: Product, typical: Choice) -> Choice | None:
    """The choice that was made for `product.typical`, with what must be true at the real sizes."""
    shape = typical.shape
    columns, batches = column_axis(product, shares_x=shape.form != "lanes")
    # Small work is planned for its fewest columns, so that one plan serves the whole range.
    is_small = hint(product.rows) <= _FEW or hint(product.rows * columns.extent) <= _SMALL_RESULT
    fewest = (
        columns._replace(extent=least) if is_small and (least := at_least(columns.extent)) > 1 else columns
    )
    if not reads_residual(product, shape, fewest) or shape.form == "lanes" and is_open(columns.extent):
        return None
    if shape.form == "dot" and at_least(product.depth) < shape.lanes:
        return None
    weights = _weight_placement(product, shape, fewest)
    if weights == "packed" and _has_open_weights(product):
        return None  # packing needs a table of every column and term
    lies_last = columns.x == 1 if shape.form == "lanes" else _lies_last(product)
    is_whole = shape.form == "lanes" and columns.extent >= shape.columns
    has_open_terms = any(axis.taps > 1 and is_open(axis.x) for axis in product.m_axes) or (
        weights == "packed" and is_open(*(axis.x for axis in product.k_axes))
    )
    return typical._replace(
        columns=columns,
        batches=batches,
        stages_x=product.depth * product.taps > 0
        and (has_open_terms or not _reads_in_place(product, shape, lies_last, is_whole)),
        stages_y=not stores_in_place(product, shape, fewest),
        weights=weights,
    )


def _has_open_weights(product: Product) -> bool:
    axes: list[NAxis | KAxis] = [*product.n_axes, *product.k_axes]
    return is_open(product.w.offset) or any(is_open(axis.extent, axis.w) for axis in axes)


def _only_panel(product: Product) -> TileShape | None:
    """The tile for whose panels a large constant matrix is packed. The number of rows has no say in it."""
    weights = product.depth * math.prod(axis.extent for axis in product.n_axes)
    is_matrix = product.is_matrix and not product.has_runs and product.summand is None
    if not is_matrix or not product.packs_once or weights <= _PACKED_ONCE:
        return None
    rows = MAxis(_USUAL_ROWS, product.depth, 0, 0, _USUAL_ROWS)
    best = min(_every_choice(replace(product, m_axes=(rows,))), key=lambda each: each.cycles, default=None)
    if best is None or best.shape.form != "outer":
        return None
    return best.shape._replace(compact=_compact_dtype(product, best.shape))


def _compact_dtype(product: Product, shape: TileShape) -> str:
    """One that holds each weight exactly, less its zero point."""
    if shape.weight != "float32" or shape.requantizes or product.w.buffer.constant is None:
        return ""
    if product.w_zero_offset == 0:
        return "int8"
    return (
        product.w.dtype
        if product.w.dtype == "bfloat16" or product.w.dtype == "float16" and target.F16C
        else ""
    )


def _on_panel(product: Product, panel: TileShape, columns: NAxis) -> list[TileShape]:
    """The tiles that can read its panels. A single row needs several at once to keep the multipliers busy."""
    whole, rest = divmod(columns.extent, panel.columns)
    panels = 1 if panel.has_offsets or rest or whole < 8 // panel.vectors else 8 // panel.vectors
    single = panel._replace(rows=1, vectors=panel.vectors * panels, panels=panels)
    return [panel, *(panel._replace(rows=rows) for rows in (4, 2) if rows < panel.rows), single]


def _every_choice(product: Product) -> Iterator[Choice]:
    forms: list[Form] = ["outer"] if product.summand is not None else ["outer", "dot"]
    suits_lanes = product.taps > 1 or product.depth == 1 or product.has_runs
    if suits_lanes and product.summand is None and any(axis.x for axis in product.n_axes):
        forms.append("lanes")
    for form in forms[-1:] if product.has_runs else forms:
        columns, batches = column_axis(product, shares_x=form != "lanes")
        for rank, shape in enumerate(_shapes(product, form)):
            if reads_residual(product, shape, columns):
                # Each new tile is another kernel to compile, so it has to earn its place.
                handicap = 1.02 if rank or form == "dot" else 1
                if (form == "dot" or shape.rows < _FULL_TILE_ROWS) and _streams_weights(product, columns):
                    handicap = 1.15
                yield _tile_choice(product, shape, columns, batches, handicap)


def _streams_weights(product: Product, columns: NAxis) -> bool:
    """From the second cache, for which a tile with more loads of them would wait."""
    nbytes = product.depth * product.taps * columns.extent * itemsize(product.w.dtype)
    return product.rows >= _MANY_ROWS and nbytes > target.L1_BYTES


def _shapes(product: Product, form: Form) -> list[TileShape]:
    requantizes, terms = product.y.quant is not None, product.depth * product.taps
    total = kernel_dtype(product.total)
    lanes = target.VECTOR_BYTES // itemsize(total)
    if product.summand is not None:
        return [TileShape("outer", total, target.REGISTERS // 4, 2, lanes)]
    if requantizes:
        are_integers = product.is_quantized and terms <= EXACT_IN_INT32
        if are_integers and form == "outer":
            return _narrow_shapes(product, True)
        if form == "dot" or (are_integers and terms > _EXACT_IN_FLOAT32):
            return []
        return shapes(form, "float32", True)
    if total == "int32" and {product.x.dtype, product.w.dtype} <= {"int8", "uint8", "int16"}:
        return _narrow_shapes(product, False) if form == "outer" else []
    if form == "dot":
        fills_lanes = product.depth >= lanes and (product.taps == 1 or product.depth % lanes == 0)
        return shapes(form, total) if fills_lanes and is_float(total) else []
    pairs = shapes(form, "bfloat16") if form == "outer" and _takes_pairs(product) else []
    return pairs + shapes(form, total)


def _takes_pairs(product: Product) -> bool:
    """With an odd depth, a zero weight would meet the next row's x, which may be infinite."""
    are_bfloat16 = (product.x.dtype, product.w.dtype, product.total) == ("bfloat16", "bfloat16", "float32")
    is_even = product.depth % 2 == 0 and product.depth >= _FEW
    return are_bfloat16 and has_bfloat16_dot() and is_even and bool((product.epilogue.scale == 1).all())


def _narrow_shapes(product: Product, requantizes: bool) -> list[TileShape]:
    operand, pairs = byte_operand(), shapes("outer", "int16", requantizes)
    if operand is None or itemsize(product.x.dtype) > 1 or product.w_zero_offset is None:
        return pairs
    fours = shapes("outer", operand, requantizes)
    width = column_axis(product, shares_x=True)[0].extent
    lies_in_steps = _lies_last(product) and product.depth % 4 == 0 and not product.is_padded
    if kernel_dtype(product.x.dtype) != operand and lies_in_steps:
        # Where x is read just once, its sign is cheaper to change in registers than by a copy.
        fours = [shape._replace(flips=shape.vectors > 2 and width <= shape.columns) for shape in fours]
    return [*(shape._replace(sums_rows=True) for shape in fours), *pairs] if product.w_zero_offset else fours


def _lies_last(product: Product) -> bool:
    return [axis.x for axis in product.k_axes] in ([], [1])


def _tile_choice(
    product: Product, shape: TileShape, columns: NAxis, batches: tuple[NAxis, ...], handicap: float
) -> Choice:
    terms, width = product.depth * product.taps, columns.extent
    tiles = ceil_div(product.rows, shape.rows) * ceil_div(width, shape.columns)
    steps = ceil_div(terms, shape.depth)
    row_sums = product.rows * (0.6 * steps + 2) if shape.sums_rows else 0
    cycles = tiles * shape.cycles(steps) + row_sums + 150

    lies_last = columns.x == 1 if shape.form == "lanes" else _lies_last(product)
    channels_last = shape.form != "outer" or lies_last or (shape.is_narrow and product.depth >= _FEW)
    if product.has_runs:
        channels_last, cycles = False, cycles * 1.6  # most loads straddle two cache lines
    stages_x = terms > 0 and not _reads_in_place(product, shape, lies_last, width >= shape.columns)
    if stages_x:
        depth = product.depth * (width if shape.form == "lanes" and not product.has_runs else 1)
        cycles += x_staging_cycles(product, depth, shape.operand, channels_last and not lies_last)
        if shape.form == "lanes" and channels_last and not lies_last and product.depth > 1:
            cycles *= 3
    stages_y = not stores_in_place(product, shape, columns)
    if stages_y:
        cycles += y_staging_cycles(product, width)
    weights = _weight_placement(product, shape, columns)
    if not product.packs_once and weights != "direct":
        each = 1 if weights == "packed" else 0.25 if columns.w == 1 else 0.6
        cycles += terms * max(width, shape.columns) * each * (3 if shape.form == "dot" else 1)
    cycles *= math.prod(axis.extent for axis in batches) * handicap
    return Choice(cycles, "tiles", shape, columns, batches, stages_x, stages_y, weights, channels_last)


def _reads_in_place(product: Product, shape: TileShape, lies_last: bool, is_whole: bool) -> bool:
    if product.is_padded or not (shape.flips or kernel_dtype(product.x.dtype) == shape.operand):
        return False
    if shape.form == "lanes":
        return lies_last and is_whole
    if shape.depth > 1:
        return lies_last and (shape.form == "dot" or product.depth % shape.depth == 0)
    return lies_last or hint(product.depth) <= _FEW or product.rows == 1


def _weight_placement(product: Product, shape: TileShape, columns: NAxis) -> Placement:
    is_matrix = product.taps == 1 and len(product.k_axes) == 1 and shape.form != "lanes"
    has_one_scale = (product.epilogue.scale == product.epilogue.scale[0]).all()
    is_plain = not shape.is_narrow and product.w.quant is None and has_one_scale
    if (product.packs_once and not _has_open_weights(product)) or not is_matrix or not is_plain:
        return "packed"
    (term,) = product.k_axes

    def fits() -> bool:
        return kernel_dtype(product.w.dtype) == shape.weight and columns.extent >= shape.columns

    if shape.form == "dot":
        return "direct" if term.w == 1 and fits() else "packed"
    is_small = hint(abs(term.w) * term.extent) * itemsize(shape.weight) <= 2 * target.L1_BYTES
    is_narrow = 0 < hint(term.w) * itemsize(shape.weight) <= _NARROW_PANEL_BYTES  # a copy would lie alike
    is_small |= is_narrow and hint(product.rows) <= _USUAL_ROWS
    is_read_in_place = columns.w == 1 and (is_small or hint(product.rows) <= 2 * shape.rows)
    return "direct" if is_read_in_place and fits() else "staged"
