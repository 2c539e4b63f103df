"""Conversions for the pooling ops."""

import math
import struct
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..node import NodePlanner
from .common import interleave, listed

_POOL_OPTIONS = struct.Struct("<6i")
_FUSED_BOUNDS = {0: None, 1: (0.0, math.inf), 2: (-1.0, 1.0), 3: (0.0, 6.0)}


def between_ones(planner: NodePlanner, name: str, value: Any) -> list[int]:
    """A window attr whose full form is (1, h, w, 1), although the data is channels first."""
    values = listed(planner, value)
    if len(values) != 4:
        return values
    if values[0] != 1 or values[3] != 1:
        raise planner.refusal(name, values, "(1, h, w, 1), (h, w) or one number")
    return values[1:3]


def rounds_up(
    planner: NodePlanner, x: Any, y: Any, ksize: Any, strides: Any, pads: Any, data_format: str
) -> bool:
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


def column_major(planner: NodePlanner, indices: Any, shape: Sequence[int]) -> Any:
    """Row-major places in a channels-first tensor, renumbered with the first spatial axis fastest."""
    numbers = np.arange(math.prod(shape)).reshape(*shape[:2], *shape[:1:-1])
    renumbered = numbers.transpose(0, 1, *range(len(shape) - 1, 1, -1)).ravel()
    return planner.call("GatherV2", renumbered, indices, axis=0)


def pool_padding(
    planner: NodePlanner, padding: str | None, pads: Any, ceil_mode: Any
) -> tuple[str | None, Any]:
    """ONNX's `auto_pad` and `pads`. In ONNX Runtime, `ceil_mode` rounds up VALID too."""
    if padding == "VALID" and ceil_mode:
        return "CALCULATED", None
    return padding, interleave(planner, pads)


def overhang_as_pads(
    planner: NodePlanner,
    x: Any,
    ksize: Sequence[int],
    strides: Sequence[int] | None,
    dilations: Sequence[int],
) -> list[int]:
    """Padding after each axis that gives as many windows as `ceil_mode` does."""
    pads = []
    for size, k, stride, dilation in zip(
        x.shape[2:], ksize, strides or [1] * len(ksize), dilations, strict=True
    ):
        extent = (k - 1) * dilation + 1
        overhang = (extent - size) % stride
        if 1 < overhang < extent:  # ONNX's tests, its reference and ONNX Runtime give three answers
            allowed = "with ceil_mode, a dilated window that overhangs by at most 1"
            raise planner.refusal("count_include_pad", 1, allowed)
        pads += [0, overhang if overhang < extent else 0]
    return pads


def caffe_strides(
    planner: NodePlanner,
    x: Any,
    ksize: list[int] | None,
    strides: list[int],
    pads: list[int],
    ceil_mode: bool,
) -> list[int]:
    """The strides, checked. Without padding Caffe keeps a last window that starts beyond the image."""
    if ksize is not None and ceil_mode and not any(pads):
        for size, k, stride in zip(x.shape[2:], ksize, strides):
            if stride > k and (k - size) % stride >= k:
                raise planner.refusal("stride", strides, f"a last window within the axis of length {size}")
    return strides


def pool_options(planner: NodePlanner, options: Any) -> tuple[str, list[int], list[int], Any]:
    """The padding, strides, window and fused bounds in the bytes of a C struct, as MediaPipe stores them."""
    if len(options) >= _POOL_OPTIONS.size:
        padding, across, down, width, height, activation = _POOL_OPTIONS.unpack_from(bytes(options))
        if padding in (1, 2) and activation in _FUSED_BOUNDS:
            return (
                "SAME" if padding == 1 else "VALID",
                [down, across],
                [height, width],
                _FUSED_BOUNDS[activation],
            )
    raise planner.refusal("custom_options", options, "a padding, two strides, a window and a clamp")
