"""The arguments of kernels. The plan fills them, and a kernel finds a tile in place of each parameter.

A kernel's coordinates are numbered: the axes of each space in turn, then those that windows and maps derive.
"""

from typing import Any, Literal, NamedTuple

from ..._ir.expressions import Value

Number = Any  # a Python number, which is compiled in; else a parameter, which arrives as a tile

WARP = 32
COPY_BYTES = 16  # the widest access
PANEL_ROW_BYTES = 128
RESULT_PADDING = 8  # floats after each row of a product's result in shared memory, which spread the banks
RESULT_ROWS = 4  # of a product, that a thread finishes at a time
DEPTH_STEP = 16  # of one instruction of a tensor core
MOST_PRODUCT_PARTS = 8
RESULT = "result"  # in a tail's formula, the value that the stage would have stored
CHECKS = 1 << 16  # a failure reports `extent * CHECKS + check + 1`


class Divisor(NamedTuple):
    """With `magic`, the quotient of a number below 2**31 is `number * magic >> shift`."""

    value: Number
    magic: Number = None
    shift: Number = None


class Space(NamedTuple):
    """Row-major positions over some axes."""

    size: Number  # None where no thread gets a position beyond it
    extents: tuple[Divisor, ...]  # of all axes but the slowest
    length: Number = None  # the true extent of the last axis, where that was rounded up to whole vectors


class Window(NamedTuple):
    """Derives `source * stride - pad + tap * dilation`, or with `inverse` solves that for the source."""

    source: int
    tap: int
    stride: Divisor
    dilation: Number
    pad: Number
    extent: Number
    inverse: bool


class Piecewise(NamedTuple):
    """Derives `base + source * step` by the last run whose start is reached; -1 is outside."""

    source: int
    runs: tuple[tuple[Number, Number, Number], ...]  # start, base, step


class GridOperand(NamedTuple):
    """A load or a store."""

    kind: str  # the dtype; a field named `dtype` would make this a leaf of its tree
    address: Number  # None for a value with no memory behind it
    value: Number  # where there is no address: a constant, or an index's value at the origin
    strides: tuple[Number, ...]
    vector: bool = False  # a thread's lanes are neighbours and aligned, so one access moves them
    crossed: bool = False  # read along the other axis of a square, and transposed in shared memory
    outside: "GridOperand | None" = None
    mapped: tuple[int, ...] = ()  # the coordinates that make it `outside`
    tail: "GridTail | None" = None


class Inputs(NamedTuple):
    """What formulas read: `Load(n)` is an operand, and `Local("n")` a scalar."""

    loads: tuple[GridOperand, ...]
    scalars: tuple[Number, ...]


class GridTail(NamedTuple):
    """Maps that a store applies first."""

    kind: str  # the dtype of the tensor that they would have read
    formula: Value
    inputs: Inputs


class Squares(NamedTuple):
    """Each block takes a square of the last two axes."""

    side: int
    blocks: Space  # the other axes, then the squares down and across
    height: Number  # None where it is a whole number of squares, as the width may be
    width: Number


class Parts(NamedTuple):
    """Several blocks share each reduction. Launch number `phase` runs one loop, and leaves its `partials`."""

    blocks: Divisor  # for each part
    count: Number
    rounds: int  # each thread of a group reads this many partial results
    phase: Number
    last_phase: int
    partials: Number  # 8-byte cells by reduction, component, part and outer position
    cells: Number  # for each component


class Spans(NamedTuple):
    """Some inner axes of which each outer position visits its own part."""

    axes: tuple[int, ...]  # their places among the inner ones, in the order of a loop's ends
    extents: tuple[Number, ...]  # of all the inner axes


class GridNest(NamedTuple):
    """`group` threads, which are `across` apart, share an outer position and divide the inner ones."""

    indices: str  # the dtype of positions and offsets
    threads: int
    outer: Space | Squares
    outer_tile: tuple[int, int]  # a thread's positions: rows, each of neighbouring lanes
    maps: tuple[Piecewise, ...]
    inner: Space
    inner_tile: tuple[int, int]  # the same for each step
    windows: tuple[Window, ...]
    across: int
    group: int
    steps: Number
    terms: Number  # of each reduction; None where windows make it vary
    parts: Parts | None
    failure: Number
    spans: Spans | None = None


class Panel(NamedTuple):
    """A packed slice of one factor: `lines` along M (rows) or N (columns), by one step along K (the depth).

    In shared memory a panel is rows of 128 bytes, whose 16-byte chunks are permuted by the row's number.
    """

    lines: int
    warps: int  # that divide the lines
    space: Space
    along_depth: bool  # memory runs along the depth, and not along the lines
    reused: bool  # windows overlap, so the first-level cache is worth using


Engine = Literal["fma", "mma", "wgmma"]


class DepthParts(NamedTuple):
    """Several blocks share each sum. A first launch leaves their totals, and a second adds those up."""

    count: Number
    is_second: Number
    blocks: Number  # for each part
    partials: Number


class GridProduct(NamedTuple):
    """A contraction in blocks. The spaces are: batch, rows (M), columns (N), depth (K)."""

    indices: str
    kind: str  # the dtype of the factors
    engine: Engine
    blocks: Space  # part of the depth, batch, band of rows, block of columns, block of rows within the band
    band: Number
    batch: Space
    rows: Panel
    columns: Panel
    depth: Space
    windows: tuple[Window, ...]
    steps: Number
    stages: int
    lag: int  # steps whose products may still be running when the next fetch starts
    lanes: int  # of the result
    swapped: bool  # the second factor gives the rows
    parts: DepthParts | None = None


class PanelPair(NamedTuple):
    """As much of a product as multiplying its panels needs."""

    indices: str
    kind: str
    engine: Engine
    rows: Panel
    columns: Panel


class Masks(NamedTuple):
    """Where each test is the same at both ends of some keys, and `keeps` holds, the score is `plain`."""

    tests: tuple[Value, ...]
    keeps: Value | None
    plain: Value


class Softmax(NamedTuple):
    """Formulas between two products. Each may name the locals that are given beside it."""

    score: Value  # dot
    masks: Masks
    in_bits: bool  # the score has been multiplied by log2(e)
    weight: Value  # dot, and term: the exponential of the score less the largest
    sums: tuple[Value, ...]  # the same; each is added up over the keys
    is_guarded: bool  # a term is 0 where the score is masked, even if all are
    result: Value  # total, top, sum0, sum1...
    statistics: tuple[Value, ...]  # top, sum0...; each is stored once for a row
    ends: tuple[Value, ...]  # of the keys that a row's masks leave, if they are known


class GridOnline(NamedTuple):
    """A softmax between two products. The spaces are: batch, rows, keys, depth, columns.

    A block takes some rows through all their keys, and scales its totals down whenever a larger score comes.
    """

    scoring: PanelPair  # rows by keys, over the depth
    weighing: PanelPair  # rows by columns, over the keys
    blocks: Space  # band of the batch, block of rows, place in the band, block of columns
    band: Number
    last_rows: Number  # the number of the last block of rows
    batch: Space
    depth: Space
    depth_steps: int  # of DEPTH_STEP
    factors: tuple[GridOperand, GridOperand, GridOperand]  # queries, keys, values
    softmax: Softmax
    inputs: Inputs
    stores: tuple[GridOperand, ...]  # the result, then the statistics
    failure: Number
