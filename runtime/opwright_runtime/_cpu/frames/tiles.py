"""Register tiles: what a tile kernel is compiled for, and which ones suit the target."""

from typing import Literal, NamedTuple

from ..._dtypes import is_float, itemsize
from ..._host import target

# What lies along a vector. outer: columns, against one x for each row. lanes: columns that each have their
# own x, as in a depthwise convolution. zipped: the same for bytes, with four taps in each lane. dot:
# neighbouring terms of one sum.
Form = Literal["outer", "lanes", "zipped", "dot"]

_PAIRED = {"int16": "int16", "int8": "int8", "uint8": "int8", "bfloat16": "bfloat16"}


class TileShape(NamedTuple):
    """`rows` by `vectors` registers of `lanes` sums each."""

    form: Form
    operand: str  # the dtype in which the tile reads x
    rows: int
    vectors: int
    lanes: int
    requantizes: bool = False
    flips: bool = False  # x lies in bytes of the other sign than `operand`
    sums_rows: bool = False  # to make up for a zero point of the weights, so that those can stay bytes
    panels: int = 1  # of packed weights, over which its vectors are spread
    compact: str = ""  # a smaller dtype in which packed weights lie; their scales then follow the sum
    widens: bool = False  # those become floats once for a block, in scratch, and not in each tile

    @property
    def is_narrow(self) -> bool:
        """Whether several products of small numbers go into each 32-bit lane at a step."""
        return self.operand in _PAIRED

    @property
    def weight(self) -> str:
        return _PAIRED.get(self.operand, self.operand)

    @property
    def total(self) -> str:
        return "float32" if self.operand == "bfloat16" else "int32" if self.is_narrow else self.operand

    @property
    def factor(self) -> str:
        """The dtype of the values that each column has besides its weights."""
        return "float32" if self.requantizes else self.total

    @property
    def result(self) -> str:
        return "uint8" if self.requantizes else self.total

    @property
    def has_offsets(self) -> bool:
        """Bytes keep their zero point, so a panel of weights ends with what makes up for it."""
        return self.weight == "int8"

    @property
    def columns(self) -> int:
        return self.vectors if self.form == "dot" else self.vectors * self.lanes

    @property
    def panel(self) -> "TileShape":
        """A tile as wide as one panel of the weights."""
        return self._replace(vectors=self.vectors // self.panels, panels=1)

    @property
    def lane_columns(self) -> list[int]:
        """The column in each lane, vector after vector. Zipping stays within each 16 bytes of a register."""
        if self.form != "zipped":
            return list(range(self.columns))
        return [
            lane // 4 * 16 + 4 * vector + lane % 4
            for vector in range(self.vectors)
            for lane in range(self.lanes)
        ]

    def stores(self, width: int) -> bool:
        """Whether the tile can store just so many columns: whole, or with its last vector cut short."""
        return width >= self.columns or (self.form != "dot" and width > self.columns - self.lanes)

    @property
    def depth(self) -> int:
        """How many terms of a sum one step takes."""
        return self.lanes if self.form == "dot" else 4 // itemsize(self.operand) if self.is_narrow else 1

    def cycles(self, steps: int) -> float:
        """A rough time for one tile, on a core with two multipliers and two ports for loads."""
        registers, each = self.rows * self.vectors, vector_cycles(self.lanes * itemsize(self.total))
        loads = (self.vectors + (registers if self.form == "lanes" else self.rows)) * each
        step = max(registers * each, loads, 2 if self.is_narrow else 4) + (loads + 1) / 16
        if self.lanes * itemsize(self.total) < target.VECTOR_BYTES:
            step *= 1.08  # twice the instructions
        return steps * step + registers * each * (5 if self.form == "dot" or self.requantizes else 2) + 12


class DepthwiseShape(NamedTuple):
    """A depthwise window, whose tile has one row."""

    tile: TileShape
    height: int
    width: int
    stride: int  # along the width
    halves: bool  # each weight is the sum of two bytes

    @property
    def weight_columns(self) -> int:
        return 2 * self.width if self.halves else self.width


class WinogradShape(NamedTuple):
    """A square tile of an image with `outputs` results along each side, under a filter of `taps`."""

    outputs: int
    taps: int
    lanes: int

    @property
    def side(self) -> int:
        return self.outputs + self.taps - 1


class TermVariant(NamedTuple):
    """What an op's own tile kernel is compiled for; see `Summand`."""

    shape: TileShape
    types: tuple[str, ...]
    flags: tuple[bool, ...]
    swapped: bool


def vector_cycles(nbytes: int) -> float:
    """For one instruction on so wide a vector. Zen 4 works on 512 bits in two halves."""
    return 1 if nbytes == 64 and target.CPU_NAME == "znver4" else 0.5


def byte_operand() -> str | None:
    """The dtype of x for the target's four-way dot product of bytes, if it has one."""
    return "uint8" if target.VNNI else "int8" if target.DOTPROD else None


def has_bfloat16_dot() -> bool:
    return target.BFLOAT16_DOT


def shapes(form: Form, operand: str, requantizes: bool = False) -> list[TileShape]:
    """The tiles that fit the registers, the most generally useful first."""
    base = TileShape(form, operand, 8, 1, 1, requantizes)
    base = base._replace(lanes=target.VECTOR_BYTES // itemsize(base.total))
    if form == "dot":
        sizes = [(3, 4), (4, 3), (6, 2), (8, 1), (1, 4)]
    elif form == "lanes":
        sizes = [(8, 1)]
    elif target.REGISTERS == 32:
        sizes = [(6, 4), (8, 2), (7, 3), (7, 2), (8, 1), (1, 8)]
    elif target.FMA and is_float(operand):
        sizes = [(6, 2), (4, 3), (8, 1), (1, 8)]
    else:  # each product needs a register of its own
        sizes = [(6, 2), (8, 1), (1, 8)]
    found = [base._replace(rows=rows, vectors=vectors) for rows, vectors in sizes]
    if target.VECTOR_BYTES == 64 and form != "dot":
        widths = (1,) if form == "lanes" else (1, 3)
        found += [base._replace(vectors=vectors, lanes=base.lanes // 2) for vectors in widths]
    return found
