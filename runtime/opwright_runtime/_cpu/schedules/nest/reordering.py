"""A large map whose result lies across its inputs: each block is reordered while it is still in the cache."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from ...._host import target
from ...._ir.computation import Nest, Operand
from ...._ir.launch import Launch
from ...._ir.sizes import at_least, hint, smaller
from ...._plan.planner import Planner
from ...._rounding import ceil_div, round_up
from ..block_code import BlockCode
from ..loops import item_bytes

_BLOCK_BYTES, _SQUARE = target.L2_BYTES // 4, 32


def heights_of(nest: Nest) -> dict[int, int]:
    """Of a block, along the inputs' slow axes. Empty where it is not worth cutting."""
    nbytes, heights = hint(math.prod(nest.outer)) * sum(map(item_bytes, nest.stores)), {}
    if nbytes <= 2 * target.L2_BYTES:
        return {}
    largest = max(nest.loads, key=lambda load: sum(bool(hint(stride)) for stride in load.strides))
    for axis in sorted(range(len(nest.outer)), key=lambda axis: -abs(hint(largest.strides[axis])))[:-1]:
        extent = nest.outer[axis]
        height = max(hint(extent) * _BLOCK_BYTES // nbytes, 1)
        height = round_up(height, _SQUARE) if hint(nest.stores[0].strides[axis]) == 1 else height
        if nbytes > _BLOCK_BYTES and height <= at_least(extent):
            heights[axis], nbytes = height, nbytes * height // hint(extent)
    return heights


def in_blocks(
    planner: Planner, nest: Nest, heights: dict[int, int], add: Callable[[Planner, Nest], None]
) -> Sequence[Launch]:
    """A last block moves back over its neighbour. Raises NeedsSizes."""
    operands = (*nest.loads, *nest.stores)
    code, own = BlockCode([*nest.outer, *(n for each in operands for n in each.strides)]), planner.plain()
    counts = [ceil_div(nest.outer[axis], height) for axis, height in heights.items()]
    with code.planning():
        places = zip(heights.items(), code.positions(counts))
        starts = {
            axis: smaller(place * height, nest.outer[axis] - height) for (axis, height), place in places
        }

        def moved(operand: Operand) -> Operand:
            assert operand.view is not None
            offset = operand.view.offset + sum(
                start * operand.strides[axis] for axis, start in starts.items()
            )
            return operand._replace(view=replace(operand.view, offset=offset))

        extents = tuple(heights.get(axis, extent) for axis, extent in enumerate(nest.outer))
        add(own, Nest(extents, (), tuple(map(moved, nest.loads)), tuple(map(moved, nest.stores))))
        results = {store.view.buffer for store in nest.stores if store.view is not None}
        return code.launches(own.launches, set(), math.prod(counts), results)
