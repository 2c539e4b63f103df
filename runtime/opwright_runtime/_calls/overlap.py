"""Whether an array that is to be written has two elements in one place."""

from collections.abc import Sequence

import numpy as np

from .._errors import ArgumentError


def refuse_self_overlap(shape: Sequence[int], strides: Sequence[int], itemsize: int) -> None:
    """`itemsize` is in the strides' unit."""
    steps = sorted((abs(stride), size) for size, stride in zip(shape, strides) if size > 1)
    if 0 in shape or _is_nested(steps, itemsize):
        return
    if steps[0][0] < itemsize or _interleaves_badly(steps, itemsize):
        raise ArgumentError("elements of out share memory, as those of a broadcast view do")


def _is_nested(steps: Sequence[tuple[int, int]], itemsize: int) -> bool:
    """Whether each axis steps over all that the faster ones reach, as in any slice or transpose."""
    reach = itemsize
    for stride, size in steps:
        if stride < reach:
            return False
        reach += stride * (size - 1)
    return True


def _interleaves_badly(steps: Sequence[tuple[int, int]], itemsize: int) -> bool:
    offsets = np.zeros(1, np.int64)
    for stride, size in steps:
        offsets = np.sort(np.add.outer(np.arange(size) * stride, offsets), axis=None)
        if (np.diff(offsets) < itemsize).any():
            return True
    return False
