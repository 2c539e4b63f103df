"""Which sizes of a call's arrays its plan leaves open, so that other calls can share it.

That follows from the arrays alone, and never from earlier calls. So neither do the roundings.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from numpy import ndarray

from .._dtypes import Array
from .._ir.views import dense_strides
from .arrays import Constant

_MOST_FIXED = 16  # kernels unroll such short axes
# Channels and the like: a last axis that is 1, 3, 5 or 7 times a power of two seldom changes.
_ROUND = frozenset(odd << power for odd in (1, 3, 5, 7) for power in range(40))


class Spanning(NamedTuple):
    """A stride that steps over the whole of another axis."""

    axis: int


# For each array, its shape with -1, -2... for the open sizes, and its strides in bytes unless it is dense.
Pattern = tuple[tuple[tuple[int, ...], tuple[int | Spanning, ...] | None], ...]


def pattern_of(values: Sequence[Any]) -> tuple[Pattern, tuple[int, ...]]:
    """The pattern of those that are plain arrays, and their open sizes. Equal sizes count as one."""
    names: dict[int, int] = {}
    arrays = []
    for value in values:
        if type(value) is ndarray:
            arrays.append((value, shape := value.shape))
            if shape and shape[-1] in _ROUND:
                names[shape[-1]] = shape[-1]
        elif type(value) is Constant:
            names.update(zip(value.shape, value.shape))
    sizes, pattern = [], []
    for array, shape in arrays:
        named = []
        for size in shape:
            if size > _MOST_FIXED and size not in names:
                sizes.append(size)
                names[size] = -len(sizes)
            named.append(names.get(size, size))
        pattern.append((tuple(named), None if array.flags.c_contiguous else _strides(array)))
    return tuple(pattern), tuple(sizes)


def layout_at(
    named: tuple[int, ...], steps: tuple[int | Spanning, ...] | None, item: int, sizes: Sequence[int]
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The shape, and the strides in elements, of one array of a pattern."""
    shape = tuple(size if size >= 0 else sizes[-1 - size] for size in named)
    if steps is None:
        return shape, dense_strides(shape)

    def stride(step: int | Spanning) -> int:
        return shape[step.axis] * stride(steps[step.axis]) if isinstance(step, Spanning) else step // item

    return shape, tuple(map(stride, steps))


def _strides(array: Array) -> tuple[int | Spanning, ...]:
    axes = enumerate(zip(array.shape, array.strides))
    spans = {size * stride: Spanning(axis) for axis, (size, stride) in axes if size > 1 and stride}
    return tuple(spans.get(stride, stride) for stride in array.strides)
