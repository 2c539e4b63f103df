"""The frames of a contraction's kernels, and the arguments that they pass one another."""

from typing import NamedTuple

from .records import word_count

# The words in `data` of a block's kernel. The first six are addresses; SPARE is scratch, and HELPER a kernel.
X, W, Y, ADDED, FACTORS, SHIFTS, ROWS, COLUMNS, SPARE, HELPER = range(10)
# Those of a move follow: from, to, and the block's start and length along each axis of the grid.
MOVE, PLACE = 10, 12

MOVES_X, MOVES_W = 1, 2  # bits: the staged blocks that change along an axis
RESIDUAL, SLOPE, LOW, HIGH, GATE = 1, 2, 4, 8, 16  # bits: the steps of an epilogue
NO_TERM = -(1 << 62)  # in a table of weights: a place that is filled with zero


class BlocksHeader(NamedTuple):
    """A `GridAxis` for each axis follows, and then the frames of the kernels that are called."""

    axes: int
    most_units: int  # in one block
    rows_in_step: int  # of the first axis
    column_axis: int
    x_first: int  # bytes
    # Where the frames start, or 0 for an operand that is not staged.
    block_frame: int
    x_frame: int
    w_frame: int
    y_frame: int
    # Bytes into scratch.
    x_block: int
    w_block: int
    y_block: int
    block_scratch: int
    callee_scratch: int  # words into scratch
    joined_axis: int  # the one along which a block may take several units


class GridAxis(NamedTuple):
    units: int
    step: int
    extent: int
    moves: int
    # Strides in bytes.
    x: int
    w: int
    y: int
    residual: int
    values: int


class MoveHeader(NamedTuple):
    """A `MoveAxis` for each axis follows."""

    axes: int
    zero_point: int
    pads: int
    filler: int


class MoveAxis(NamedTuple):
    """One axis of a block's copy. It follows the grid's axis `slot`; None makes it the same in every block.

    A block at `start` of `length` along the grid takes `(length - 1) * stride + span` cells, `gap` apart,
    from `first + start * stride` on. Only those within `0..cells` exist.
    """

    source: int
    target: int
    slot: int | None  # in a frame, None becomes the slot after the grid's last
    stride: int
    first: int
    span: int
    cells: int
    gap: int = 1


class PackHeader(NamedTuple):
    """The offset of each term follows, and then the order in which to take the steps."""

    steps: int
    columns: int  # in a panel
    panel_words: int
    x_zero: int
    zero_offset: int
    first_half: int  # where each weight is split in two, the steps of the first halves


class FloatLimits(NamedTuple):
    """Each is the bits of a float64."""

    low: int = 0
    high: int = 0
    gate_slope: int = 0
    gate_offset: int = 0


class ByteLimits(NamedTuple):
    """For a quantised result, in the place of `FloatLimits`. They count as int8; `flip` makes uint8."""

    zero_point: int
    low: int
    high: int
    flip: int


class AffineSteps(NamedTuple):
    steps: int = 0
    divisions: int = 0  # a bit for each step that divides
    pitch: int = 0  # between their tables


class EpilogueWords(NamedTuple):
    steps: int = 0
    limits: FloatLimits = FloatLimits()
    affines: AffineSteps = AffineSteps()


class WeightStrides(NamedTuple):
    step: int  # for a step of the sum
    panel: int  # for each column before a packed panel
    column: int  # for each column before an unpacked one
    pitch: int  # between a tile's panels, or the columns of the dot form


class TileTables(NamedTuple):
    """Where tables start: the offsets of each row and of each step in x, and what only some kernels read."""

    x_rows: int
    y_rows: int
    residual_rows: int
    x_steps: int
    extra: int


class Prefetch(NamedTuple):
    x_lines: int = 0  # of each row
    # Bytes ahead.
    x: int = 0
    y: int = 0
    residual: int = 0


class TilesHeader(NamedTuple):
    """The tables follow."""

    steps: int
    pass_steps: int  # in one pass over the block
    tail: int  # terms of the dot form that fill no vector
    weights: WeightStrides
    tables: TileTables
    epilogue: EpilogueWords
    gain: int  # the bits of a float64
    prefetch: Prefetch


class ImageAxis(NamedTuple):
    slot: int  # in the grid
    length_factor: int  # times the block's length in that slot
    # Step `p` starts at cell `first + p * cell_stride`, and those outside `0..cells` are padding.
    first: int
    cell_stride: int
    cells: int
    # Strides in elements.
    x: int
    y: int
    residual: int
    # Of the window.
    stride: int
    dilation: int


class ImageAxes(NamedTuple):
    batch: ImageAxis
    down: ImageAxis
    across: ImageAxis


class DepthwiseHeader(NamedTuple):
    axes: ImageAxes
    epilogue: EpilogueWords
    w_column: int
    filler: int


class WinogradHeader(NamedTuple):
    """Two frames of `product_tiles` follow: for the transformed tiles, and for those summed directly."""

    axes: ImageAxes
    epilogue: EpilogueWords
    depth: int
    padded_depth: int
    tile_rows: int
    tile_columns: int
    most_tiles: int  # in a group
    input_pitch: int  # between points
    sum_pitch: int
    zeros: int
    tiles_frame_words: int


BLOCKS_HEADER, GRID_AXIS = word_count(BlocksHeader), word_count(GridAxis)
MOVE_HEADER, MOVE_AXIS = word_count(MoveHeader), word_count(MoveAxis)
PACK_HEADER, WINOGRAD_HEADER = word_count(PackHeader), word_count(WinogradHeader)
