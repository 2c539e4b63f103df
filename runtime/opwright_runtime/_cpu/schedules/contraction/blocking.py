"""Cuts a product into blocks that fit the caches, and into units that threads can share."""

import bisect
import math
from typing import NamedTuple

from ...._dtypes import itemsize
from ...._host import target
from ...._ir.sizes import at_least, at_most, hinted, is_open, larger
from ...._rounding import ceil_div, round_up
from .choice import Choice
from .product import MAxis, Product

_MOST_ROWS = 512
_LARGEST_BLOCK = 64 << 20  # a window that needs more scratch than this is left to another schedule
_UNITS = 8  # enough to keep a few threads level
_SMALL_UNIT = 20_000  # cycles


class AxisUnits(NamedTuple):
    """An axis in units of `step`. The last unit takes what is left over, so that none is under `least`."""

    extent: int
    step: int
    least: int

    @property
    def units(self) -> int:
        return larger((self.extent - self.least) // self.step + 1, 1)

    def longest(self, count: int = 1) -> int:
        """The most that so many neighbouring units cover."""
        if is_open(self.extent):
            return min(count * self.step + self.least - 1, at_most(self.extent))
        left = self.extent - (self.units - min(count, self.units)) * self.step
        return min(max(count * self.step, left), self.extent)


class Blocking(NamedTuple):
    """A block has one step of the M axes before `split`, some of that one, and all of those after it."""

    split: int
    lines: AxisUnits  # of the M axis `split`
    most: int  # units of `lines` that a block may take at once
    columns: AxisUnits
    steps: int  # of a sum, in one pass over the block
    joins_columns: bool = False  # `most` counts units of columns; the M axes must then be a single unit


def cells(m_axes: tuple[MAxis, ...], split: int, lines: int) -> list[int]:
    """How many cells of x a block needs along each M axis. Before `split` those are just the taps."""
    return [
        axis.taps if number < split else axis.reach(lines if number == split else axis.extent)
        for number, axis in enumerate(m_axes)
    ]


def blocking(product: Product, choice: Choice) -> Blocking | None:
    """The cuts suit typical sizes. The units that they make follow the real ones."""
    typical, usual = product.typical, hinted(choice)
    steps = _steps(typical, usual)
    sizer = _Sizer(typical, usual, _columns(typical, usual, steps), steps)
    split = sizer.split()
    if product.is_matrix:
        # An open axis after the split one needs a table for each size, which costs too much for short work.
        split = max([split, *(n for n, axis in enumerate(product.m_axes) if is_open(axis.extent))])
    fewest = math.prod(at_least(axis.extent) for axis in product.m_axes[split + 1 :])
    lines, most = sizer.lines(split, at_most(product.m_axes[split].extent), fewest)
    largest = math.prod(map(at_most, cells(product.m_axes, split, lines.longest(most)))) * sizer.cell_bytes
    if choice.stages_x and largest > _LARGEST_BLOCK:
        return None
    lines = lines._replace(extent=product.m_axes[split].extent)
    return Blocking(split, lines, most, sizer.columns._replace(extent=choice.columns.extent), steps)


class _Sizer:
    """Finds how many rows a block can have, once its columns are settled."""

    def __init__(self, product: Product, choice: Choice, columns: AxisUnits, steps: int) -> None:
        self.product, self.choice, self.columns, shape = product, choice, columns, choice.shape
        width, has_own_x = max(columns.longest(), shape.columns), bool(choice.columns.x)
        self.cell_bytes = product.depth * itemsize(shape.operand)
        if has_own_x and not product.has_runs:
            self.cell_bytes *= width
        self.room: float = target.L2_BYTES // 4 if choice.stages_x else math.inf
        if choice.method == "depthwise":
            self.room = target.L1_BYTES if choice.stages_x else target.L2_BYTES // 8
        elif has_own_x and choice.stages_x:
            self.room = target.L1_BYTES // 2
        self.most_rows = _MOST_ROWS
        if choice.stages_y or steps * shape.depth < product.depth * product.taps:
            sums_that_fit = target.L2_BYTES // 8 // (width * itemsize(shape.total))
            self.most_rows = min(_MOST_ROWS, max(sums_that_fit, 8 * shape.rows))

    def x_bytes(self, split: int, lines: int) -> int:
        return math.prod(cells(self.product.m_axes, split, lines)) * self.cell_bytes

    def split(self) -> int:
        """The slowest M axis of which one step fits a block, unless that leaves threads too few units."""
        product, choice, tile_rows = self.product, self.choice, self.choice.shape.rows
        others = self.columns.units * math.prod(axis.extent for axis in choice.batches)
        # A window that slides in place needs no scratch, and so takes whole rows of any length.
        takes_rows = choice.method == "depthwise" and not (choice.stages_x or choice.stages_y)
        for split in range(len(product.m_axes) - (2 if takes_rows else 1), 0, -1):
            rows = self._rows(split - 1)
            units = product.rows // rows * others
            needs_units = units < _UNITS and choice.cycles / units > _SMALL_UNIT and rows >= 16 * tile_rows
            if rows >= tile_rows and (needs_units or not self._fits(split - 1, 1, slack=2)):
                return split
        return 0

    def lines(self, split: int, longest: int, fewest_rows: int) -> tuple[AxisUnits, int]:
        """The units of that M axis, and how many of them fit a block. A step has at least `fewest_rows`."""
        axis, rows, tile_rows = self.product.m_axes[split], self._rows(split), self.choice.shape.rows
        least, without_waste = (
            ceil_div(tile_rows, max(fewest_rows, 1)),
            tile_rows // math.gcd(tile_rows, rows),
        )
        is_fine = axis.extent >= _UNITS * without_waste and self._fits(split, without_waste)
        cut = AxisUnits(longest, round_up(least, without_waste) if is_fine else least, least)

        def is_too_many(units: int) -> bool:
            # Cells that two blocks need are staged twice, so a block may be large to have some of its own.
            lines = units * cut.step
            return not self._fits(split, lines, slack=2 if lines <= 2 * (axis.taps - 1) else 1)

        most = max(bisect.bisect_left(range(1, min(cut.units, _MOST_ROWS) + 1), True, key=is_too_many), 1)
        return cut, ceil_div(cut.units, ceil_div(cut.units, most))

    def _rows(self, split: int) -> int:
        """In one step of this M axis."""
        return math.prod(axis.extent for axis in self.product.m_axes[split + 1 :])

    def _fits(self, split: int, lines: int, slack: int = 1) -> bool:
        has_few_rows = lines * self._rows(split) <= self.most_rows * slack
        return has_few_rows and self.x_bytes(split, lines) <= self.room * slack


def _steps(product: Product, choice: Choice) -> int:
    shape = choice.shape
    steps = max(ceil_div(product.depth * product.taps, shape.depth), 1)
    if choice.weights == "direct" and shape.form == "outer" and product.rows <= 2 * shape.rows:
        # Few enough rows of w at once for the processor to prefetch each.
        return max(min(steps // 256, math.isqrt(steps)), 16)
    if steps <= 1024:
        return 4096  # one pass, even if short runs of x add steps
    return ceil_div(steps, ceil_div(steps, max(512, math.isqrt(steps))))


def _columns(product: Product, choice: Choice, steps: int) -> AxisUnits:
    shape, extent = choice.shape, choice.columns.extent
    panels = ceil_div(extent, shape.columns)
    terms = product.depth * product.taps
    if choice.method == "depthwise" and not (choice.stages_x or choice.stages_y):
        return AxisUnits(extent, extent, shape.columns)
    if choice.columns.x:
        most = max((32 if choice.columns.x == 1 else 8) // shape.columns, 1)
    else:
        resident = terms if choice.weights == "staged" else min(terms, steps * shape.depth)
        most = max(target.L2_BYTES // 2 // (max(resident, 16) * shape.columns * itemsize(shape.weight)), 1)
    blocks = ceil_div(panels, most)
    others = math.prod(axis.extent for axis in choice.batches)
    weight_bytes = terms * extent * itemsize(shape.weight)
    if others == 1 and product.rows < 4 * shape.rows:
        blocks = max(blocks, 2 if choice.weights == "direct" and shape.form == "outer" else 4)
    elif others == 1 and product.rows < extent and weight_bytes > target.L1_BYTES:
        blocks = max(blocks, 2)  # threads that share out the columns each read only their own weights
    blocks += blocks % 2 if blocks > 1 else 0
    return AxisUnits(extent, ceil_div(panels, blocks) * shape.columns, shape.columns)
