"""The variants and frames of the kernels that move elements. Offsets and strides count bytes."""

from typing import NamedTuple

UNITS_TOGETHER = 16  # so many fit in the second cache
INDICES_AT_ONCE = 16
OFFSETS_AT = 64  # the scratch of `take` holds a failure, and then the block's offsets
IN_SCRATCH = -1  # in place of the slot of a strip's operand


class Move(NamedTuple):
    """The variant of `moves`."""

    kind: str  # a function of templates/cpu/shared/moves.py.j2
    item_bytes: int
    number: int = 0  # a tile's side, the rows that are woven together, or the source's step in elements
    streams: bool = False  # the result is too large for the caches, and goes past them


class MovesHeader(NamedTuple):
    """For each piece, a `PieceHeader` follows, and three or more of `PieceAxis`, fastest first."""

    pieces: int
    units: int


class PieceHeader(NamedTuple):
    source_slot: int
    target_slot: int
    source_offset: int
    target_offset: int
    grain: int  # rows in a step
    plane_steps: int
    steps: int
    axes: int


class PieceAxis(NamedTuple):
    extent: int
    source: int
    target: int


class Take(NamedTuple):
    """The variant of `take`."""

    index_dtype: str
    width: int  # the bytes of one move
    moves: int  # for a slice: 1, 2 that may overlap, or 0 for a loop


class RowPlaces(NamedTuple):
    """A number for each operand of `take` or `scatter`."""

    indices: int
    source: int
    result: int


class TakeHeader(NamedTuple):
    rows: int
    indices: int  # in a row
    block: int  # indices in a unit
    length: int
    period: int  # what a negative index wraps by
    stride: int
    slice_bytes: int
    offsets: RowPlaces
    pitches: RowPlaces


class ScatterHeader(NamedTuple):
    terms: int
    length: int
    parts: int  # of each row of the result
    offsets: RowPlaces
    pitches: RowPlaces


class StripCall(NamedTuple):
    """A `StripOperand` for each operand follows."""

    kernel_slot: int
    units: int
    frame: int  # where it starts
    operands: int


class StripOperand(NamedTuple):
    slot: int
    offset: int
