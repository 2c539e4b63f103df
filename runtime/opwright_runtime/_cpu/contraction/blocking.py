"""Cuts a product into blocks that fit the caches, and into units that threads can share."""

import math
from typing import NamedTuple

from ..._dtypes import itemsize
from ..._native import target
from .choice import Choice
from .product import Position, Product

_MOST_ROWS = 512
_LARGEST_BLOCK = 64 << 20  # a window that needs more scratch than this is left to another schedule
_UNITS = 8  # enough to keep a few threads level
_SMALL_UNIT = 20_000  # cycles


class Cut(NamedTuple):
    """An axis in units of `step`. The last unit takes what is left over, so that none is under `least`."""

    extent: int
    step: int
    least: int

    @property
    def units(self) -> int:
        return max((self.extent - self.least) // self.step + 1, 1)

    def longest(self, count: int = 1) -> int:
        """The most that so many neighbouring units cover."""
        left = self.extent - (self.units - min(count, self.units)) * self.step
        return min(max(count * self.step, left), self.extent)


class Blocking(NamedTuple):
    """A block has one step of the positions before `split`, some of that one, and all of those after it."""

    split: int
    lines: Cut  # of the position `split`
    most: int  # units of `lines` that a block may take at once
    columns: Cut
    steps: int  # of a sum, in one pass over the block
    joins_columns: bool = False  # `most` counts units of columns; the positions must then be a single unit


def cells(positions: tuple[Position, ...], split: int, lines: int) -> list[int]:
    """How many cells of x a block needs along each position. Before `split` those are just the taps."""
    return [
        axis.taps if number < split else axis.reach(lines if number == split else axis.extent)
        for number, axis in enumerate(positions)
    ]


def blocking(product: Product, choice: Choice) -> Blocking | None:
    shape, positions = choice.shape, product.positions
    steps = _steps(product, choice)
    columns = _columns(product, choice, steps)
    width = max(columns.longest(), shape.columns)
    cell = (
        product.depth * itemsize(shape.operand) * (width if choice.columns.x and not product.has_runs else 1)
    )
    budget = target.L1_BYTES // 2 if choice.columns.x and choice.method == "tiles" else target.L2_BYTES // 4
    if choice.method == "slides":
        budget = target.L1_BYTES if choice.stages_x else target.L2_BYTES // 8
    keeps_sums = choice.stages_y or steps * shape.depth < product.depth * product.taps
    most_rows = _MOST_ROWS
    if keeps_sums:
        most_rows = min(
            most_rows, max(target.L2_BYTES // 8 // (width * itemsize(shape.total)), 8 * shape.rows)
        )

    def inner(split: int) -> int:
        return math.prod(axis.extent for axis in positions[split + 1 :])

    def staged(split: int, lines: int) -> int:
        return (
            math.prod(cells(positions, split, lines)) * cell
            if choice.stages_x or choice.method == "slides"
            else 0
        )

    def fits(split: int, lines: int, slack: int = 1) -> bool:
        return lines * inner(split) <= most_rows * slack and staged(split, lines) <= budget * slack

    split = len(positions) - 1
    while split:
        whole, outside = inner(split - 1), product.rows // inner(split - 1)
        units = outside * columns.units * math.prod(axis.extent for axis in choice.batches)
        needs_units = units < _UNITS and choice.cycles / units > _SMALL_UNIT and whole >= 16 * shape.rows
        if choice.method == "slides" and not choice.stages_x and not choice.stages_y:
            if split < len(positions) - 1 and (needs_units or not fits(split - 1, 1)):
                break
        elif whole >= shape.rows and (needs_units or not fits(split - 1, 1, slack=2)):
            break
        split -= 1

    extent, rows = positions[split].extent, inner(split)
    least = math.ceil(shape.rows / rows)
    without_waste = shape.rows // math.gcd(shape.rows, rows)
    is_fine = extent >= _UNITS * without_waste and fits(split, without_waste)
    lines = Cut(extent, without_waste if is_fine else least, least)
    low, high = 1, min(lines.units, _MOST_ROWS)
    while low < high:
        middle = (low + high + 1) // 2
        # Lines that two blocks both need are staged twice, so a block may be large to have a few of its own.
        slack = 2 if middle * lines.step <= 2 * (positions[split].taps - 1) else 1
        low, high = (middle, high) if fits(split, middle * lines.step, slack) else (low, middle - 1)
    most = math.ceil(lines.units / math.ceil(lines.units / low))
    if choice.stages_x and staged(split, lines.longest(most)) > _LARGEST_BLOCK:
        return None
    return Blocking(split, lines, most, columns, steps)


def _steps(product: Product, choice: Choice) -> int:
    shape = choice.shape
    steps = max(math.ceil(product.depth * product.taps / shape.depth), 1)
    if choice.weights == "direct" and shape.form == "outer" and product.rows <= 2 * shape.rows:
        # Few enough rows of w at once for the processor to prefetch each.
        return max(min(steps // 256, math.isqrt(steps)), 16)
    if steps <= 1024:
        return 4096  # one pass, even if short runs of x add steps
    return math.ceil(steps / math.ceil(steps / max(512, math.isqrt(steps))))


def _columns(product: Product, choice: Choice, steps: int) -> Cut:
    shape, extent = choice.shape, choice.columns.extent
    panels = math.ceil(extent / shape.columns)
    terms = product.depth * product.taps
    if choice.method == "slides" and not (choice.stages_x or choice.stages_y):
        return Cut(extent, extent, shape.columns)
    if choice.columns.x:
        most = max((32 if choice.columns.x == 1 else 8) // shape.columns, 1)
    else:
        resident = terms if choice.weights == "staged" else min(terms, steps * shape.depth)
        most = max(target.L2_BYTES // 2 // (max(resident, 16) * shape.columns * itemsize(shape.weight)), 1)
    blocks = math.ceil(panels / most)
    others = math.prod(axis.extent for axis in choice.batches)
    weight_bytes = terms * extent * itemsize(shape.weight)
    if others == 1 and product.rows < 4 * shape.rows:
        blocks = max(blocks, 2 if choice.weights == "direct" and shape.form == "outer" else 4)
    elif others == 1 and product.rows < extent and weight_bytes > target.L1_BYTES:
        blocks = max(blocks, 2)  # threads that share out the columns each read only their own weights
    blocks += blocks % 2 if blocks > 1 else 0
    return Cut(extent, math.ceil(panels / blocks) * shape.columns, shape.columns)
