"""The arguments of kernels. The plan fills them, and a kernel finds a tile in place of each parameter.

A kernel's coordinates are numbered: the axes of each space in turn, then those that windows and maps derive.
"""

from typing import Any, Literal, NamedTuple

Number = Any  # a Python number, which is compiled in; else a parameter, which arrives as a tile

WARP = 32
COPY_BYTES = 16  # the widest access
PANEL_ROW_BYTES = 128
RESULT_PADDING = 8  # floats after each row of a product's result in shared memory, which spread the banks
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


class Panel(NamedTuple):
    """A packed slice of one factor: `lines` along M (rows) or N (columns), by one step along K (the depth).

    In shared memory a panel is rows of 128 bytes, whose 16-byte chunks are permuted by the row's number.
    """

    lines: int
    warps: int  # that divide the lines
    space: Space
    along_depth: bool  # memory runs along the depth, and not along the lines
    reused: bool  # windows overlap, so the first-level cache is worth using


class GridProduct(NamedTuple):
    """A contraction in blocks. The spaces are: batch, rows (M), columns (N), depth (K)."""

    indices: str
    kind: str  # the dtype of the factors
    engine: Literal["fma", "mma", "wgmma"]
    blocks: Space  # batch, band of rows, block of columns, block of rows within the band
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
