"""Where the kernel of one block finds x and y: in the tensors, or in copies in scratch."""

import math
from typing import NamedTuple

from ...._dtypes import Array, itemsize
from ...._ir.kernel import Kernel
from ...._ir.shared import shared_kernel
from ...._ir.sizes import at_most, hint
from ...._ir.views import View
from ...._plan.planner import Planner
from ...frames.contraction import MoveAxis
from .blocking import Blocking, cells
from .choice import Choice, kernel_dtype
from .moves import move_frame, whole
from .packing import ColumnValues
from .product import Product


class StagedBlock(NamedTuple):
    """A block in scratch, and the kernel that fills or empties it."""

    kernel: Kernel
    frame: list[int]
    nbytes: int


class BlockKernel(NamedTuple):
    """The kernel that computes a block, and what it reads besides x."""

    kernel: Kernel
    frame: Array
    w: View
    w_strides: tuple[int, ...]  # for a column, and along each batch axis
    values: ColumnValues
    scratch: int = 0
    w_block: StagedBlock | None = None
    helper: Kernel | None = None  # one that it calls


class BlockLayout:
    """The grid's axes, fastest first: the split M axis, those before it, the columns, the batches.

    `x_strides` are between cells for each M axis, and then for each K axis. `gaps` are the dilations there.
    """

    def __init__(self, planner: Planner, product: Product, choice: Choice, blocking: Blocking) -> None:
        self.planner, self.product, self.choice, self.blocking = planner, product, choice, blocking
        self.shape, self.split, m_axes = choice.shape, blocking.split, product.m_axes
        self.column_slot = self.split + 1
        self.grid_axes = self.split + 2 + len(choice.batches)
        self.width = max(
            blocking.columns.longest(blocking.most if blocking.joins_columns else 1), self.shape.columns
        )
        lines = blocking.lines.longest(blocking.most)
        # How many steps of each M axis the largest block has.
        self.extents = [1] * self.split + [lines, *(axis.extent for axis in m_axes[self.split + 1 :])]
        self.rows = math.prod(self.extents)

        # Bytes stay bytes, in the sign that the instruction wants; anything wider loses its zero point.
        self.x_shift = product.epilogue.x_zero
        if self.shape.has_offsets:
            signs = (kernel_dtype(product.x.dtype), self.shape.operand)
            self.x_shift = {("int8", "uint8"): -128, ("uint8", "int8"): 128}.get(signs, 0)

        self.x_block = None
        self.x_strides = [*(axis.x for axis in m_axes), *(axis.x for axis in product.k_axes)]
        self.gaps = [axis.dilation for axis in m_axes]
        if choice.stages_x:
            self.x_block, self.x_strides = self._staged_x()
            self.gaps[: self.split] = [1] * self.split
        self.y_block, self.y_strides = None, [axis.y for axis in m_axes]
        if choice.stages_y:
            self.y_block, self.y_strides = self._staged_y()

    def mover(self, source: str, target: str) -> Kernel:
        return shared_kernel("product_move", (kernel_dtype(source), kernel_dtype(target)))

    def slot(self, m_axis: int) -> int | None:
        """An M axis's place in the grid, or None if every block has the whole of it."""
        return self.split - m_axis if m_axis <= self.split else None

    def moved_columns(self, source: int, target: int) -> MoveAxis:
        extent = self.choice.columns.extent
        if at_most(self.blocking.columns.units) == 1:
            return whole(source, target, extent)
        return MoveAxis(source, target, self.column_slot, 1, 0, 1, extent)

    def _staged_x(self) -> tuple[StagedBlock, list[int]]:
        product, shape = self.product, self.shape
        lengths = cells(product.m_axes, self.split, self.extents[self.split])
        axes = []
        for number, (axis, length) in enumerate(zip(product.m_axes, lengths)):
            gap = axis.dilation if number < self.split else 1
            span = axis.reach(1) if number == self.split else length
            axes.append(
                MoveAxis(axis.x * gap, 0, self.slot(number), axis.stride, axis.first, span, axis.cells, gap)
            )
            if number < self.split and axis.is_plain:
                axes[-1] = whole(0, 0, 1)
        axes += [whole(axis.x, 0, axis.extent) for axis in product.k_axes]
        # The block is laid out for the largest sizes, so that the offsets of a sum's terms are fixed.
        lengths = [*map(at_most, lengths), *(at_most(axis.extent) for axis in product.k_axes)]
        if self.choice.columns.x and not product.has_runs:
            axes.append(self.moved_columns(self.choice.columns.x, 0))
            lengths.append(self.blocking.columns.longest())

        order = list(range(len(axes)))
        if not self.choice.channels_last:
            # A run of pixels is one vector, so its axis is the fastest even if another has no stride at all.
            runs = len(product.m_axes) - 1 if product.has_runs else None
            order.sort(key=lambda number: (number == runs, -abs(hint(axes[number].source))))
        strides, size, item = [0] * len(axes), 1, itemsize(shape.operand)
        for number in reversed(order):
            is_plane = number >= len(product.m_axes) and not self.choice.channels_last
            if is_plane and size * item % 256 == 0:
                size += 64 // item  # or every plane would fall in the same sets of the cache
            strides[number], size = size, size * lengths[number]
        moved = [axes[number]._replace(target=strides[number]) for number in order]
        filler = product.epilogue.x_zero - self.x_shift if product.is_padded else None
        frame = move_frame(moved, self.grid_axes, self.x_shift, filler)
        return StagedBlock(self.mover(product.x.dtype, shape.operand), frame, size * item), strides

    def _staged_y(self) -> tuple[StagedBlock, list[int]]:
        product, result = self.product, self.shape.result
        strides = [self.width * math.prod(self.extents[number + 1 :]) for number in range(len(self.extents))]
        first, *rest = zip(strides[self.split :], product.m_axes[self.split :])
        axes = [MoveAxis(first[0], first[1].y, 0, 1, 0, 1, first[1].extent)]
        axes += [whole(stride, axis.y, axis.extent) for stride, axis in rest]
        axes.append(self.moved_columns(1, self.choice.columns.y))
        axes.sort(key=lambda moved: -abs(hint(moved.target)))
        kernel = self.mover(result, result if self.shape.requantizes else product.y.dtype)
        nbytes = self.rows * self.width * itemsize(result)
        return StagedBlock(kernel, move_frame(axes, self.grid_axes), nbytes), strides
