"""Putting the axes of a box in the order in which memory is best walked."""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from ..._dtypes import itemsize
from ..._host import target
from ..._ir.computation import Nest, Operand
from ..._ir.sizes import hint, sameness

# A launch that touches more than this finds nothing of the last one. Others share a larger cache.
CACHED_BYTES = min(target.L3_BYTES, 32 << 20) * 3 // 4


class Loop(NamedTuple):
    """One axis, with a stride in bytes for each operand. An index counts as one byte."""

    extent: int
    strides: tuple[int, ...]

    def in_steps_of(self, length: int) -> "Loop":
        """The axis that counts whole stretches of this length."""
        return Loop(self.extent // length, tuple(stride * length for stride in self.strides))


def item_bytes(operand: Operand) -> int:
    return 1 if operand.view is None else itemsize(operand.view.dtype)


def loops_of(nest: Nest) -> tuple[list[Loop], list[Loop]]:
    """The outer and the inner axes, with strides for the loads and then the stores."""
    operands = [*nest.loads, *nest.stores]
    loops = [
        Loop(extent, tuple(operand.strides[axis] * item_bytes(operand) for operand in operands))
        for axis, extent in enumerate((*nest.outer, *nest.inner))
    ]
    return loops[: len(nest.outer)], loops[len(nest.outer) :]


def by_stride(loops: Iterable[Loop], operands: Sequence[int]) -> list[Loop]:
    """Slowest first, judged by these operands."""
    return sorted(loops, key=lambda loop: -sum(abs(hint(loop.strides[n])) for n in operands))


def merge_loops(loops: Iterable[Loop], guards: bool = False) -> list[Loop]:
    """Without axes of one step, and with neighbours joined where every operand runs straight on.

    With `guards`, open sizes that just happen to agree count too.
    """
    result: list[Loop] = []
    key: Callable[..., tuple[Any, ...]] = (lambda *strides: strides) if guards else sameness
    for loop in loops:
        if result and key(*result[-1].strides) == key(*(each * loop.extent for each in loop.strides)):
            result[-1] = Loop(result[-1].extent * loop.extent, loop.strides)
        elif loop.extent != 1:
            result.append(loop)
    return result


def size(loops: Iterable[Loop]) -> int:
    return math.prod(loop.extent for loop in loops)
