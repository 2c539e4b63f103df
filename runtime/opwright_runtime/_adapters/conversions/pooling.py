"""Conversions for the pooling ops."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..node import Node
from .common import listed


def between_ones(planner: Node, name: str, value: Any) -> list[int]:
    """A window attr whose full form is (1, h, w, 1), although the data is channels first."""
    values = listed(planner, value)
    if len(values) != 4:
        return values
    if values[0] != 1 or values[3] != 1:
        raise planner.refusal(name, values, "(1, h, w, 1), (h, w) or one number")
    return values[1:3]


def rounds_up(planner: Node, x: Any, y: Any, ksize: Any, strides: Any, pads: Any, data_format: str) -> bool:
    """Whether `y` has more windows than fit wholly into the padded volume `x`."""
    spatial = slice(1, 4) if data_format.endswith("C") else slice(2, 5)
    lists = [listed(planner, values) for values in (ksize, strides)]
    taps, steps = (np.resize(values[spatial] if len(values) == 5 else values, 3) for values in lists)
    amounts = listed(planner, pads)
    padding = np.resize(amounts, (3, 2)).sum(1) if len(amounts) == 6 else 2 * np.resize(amounts, 3)
    return any(
        (count - 1) * step + extent > size + padded
        for count, step, extent, size, padded in zip(y.shape[spatial], steps, taps, x.shape[spatial], padding)
    )


def column_major(planner: Node, indices: Any, shape: Sequence[int]) -> Any:
    """Row-major places in a channels-first tensor, renumbered with the first spatial axis fastest."""
    numbers = np.arange(math.prod(shape)).reshape(*shape[:2], *shape[:1:-1])
    renumbered = numbers.transpose(0, 1, *range(len(shape) - 1, 1, -1)).ravel()
    return planner.call("GatherV2", renumbered, indices, axis=0)


def overhang_as_pads(
    ksize: Sequence[int], strides: Sequence[int] | None, dilations: Sequence[int]
) -> list[int]:
    """Padding after each axis that gives as many windows as `ceil_mode` does."""
    axes = zip(ksize, strides or [1] * len(ksize), dilations, strict=True)
    return [amount for k, stride, dilation in axes for amount in (0, min(stride - 1, (k - 1) * dilation))]
