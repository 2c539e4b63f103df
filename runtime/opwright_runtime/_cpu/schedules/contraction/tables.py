"""Tables of offsets, which let one loop of a kernel walk any number of axes."""

from collections.abc import Iterable
from operator import index

import numpy as np

from ...._dtypes import Array
from ...._ir.sizes import is_open
from ...frames.contraction import NO_TERM


def offsets(axes: Iterable[tuple[int, int]]) -> Array:
    """Every offset that axes of these extents and strides reach, the last axis fastest."""
    table = np.zeros(1, np.int64)
    for extent, stride in axes:
        if extent != 1:
            steps = np.arange(index(extent), dtype=object if is_open(stride) else np.int64)
            table = (table[:, None] + steps * np.array(stride, steps.dtype)).ravel()
    return table


def in_steps(x: Array, w: Array, depth: int) -> tuple[Array, Array]:
    """Group the terms of a sum into steps of `depth` neighbours in x.

    Gives the offset in x of each step, and the offsets in w of its terms.
    """
    order = np.argsort(x, kind="stable")
    x, w = x[order], w[order]
    if depth == 1 or not len(x):
        return x, w
    number = np.arange(len(x))
    starts_run = np.concatenate([[True], np.diff(x) != 1])
    part = (number - np.maximum.accumulate(np.where(starts_run, number, 0))) % depth
    step = np.cumsum(part == 0) - 1
    terms = np.full((step[-1] + 1) * depth, NO_TERM, np.int64)
    terms[step * depth + part] = w
    return x[part == 0], terms
