"""Conversions for matrix products and convolutions."""

import struct
from typing import Any

from ..._dtypes import QUANTIZED_AS
from ..._plan.helpers.tensors import quantized
from ..node import NodePlanner
from .common import listed, scalar

_MIDDLE = {"int8": 0, "uint8": 128}
_NO_SCALE = 2.0**-100  # for 0, which quantisers give an unused channel


def linear_tensor(planner: NodePlanner, x: Any, scale: Any, zero_point: Any, axis: int) -> Any:
    """ONNX's three inputs as one quantised tensor. Several scales lie along `axis`."""
    scales = [each or _NO_SCALE for each in listed(planner, scale)]
    return quantized(x, scales, listed(planner, zero_point), max(axis, -x.ndim))


def linear_quant(planner: NodePlanner, like: Any, scale: Any, zero_point: Any) -> tuple[float, int]:
    """A result's quantisation, moved to the dtype of `like`. `linear_result` moves it back."""
    if zero_point.dtype not in _MIDDLE or like.raw().dtype not in _MIDDLE:
        raise planner.refusal("y_zero_point", zero_point, "int8 or uint8, for data of either")
    shift = _MIDDLE[like.raw().dtype] - _MIDDLE[zero_point.dtype]
    return scalar(planner, scale), scalar(planner, zero_point) + shift


def linear_result(planner: NodePlanner, y: Any, zero_point: Any) -> Any:
    """The stored integers of a quantised result, in the dtype of its zero point."""
    if y.raw().dtype != zero_point.dtype:
        quant = (y.quant.scale, scalar(planner, zero_point))
        y = planner.call("Cast", y, to=QUANTIZED_AS[zero_point.dtype], rescale=True, out_quant=quant)
    return y.raw()


def height_and_width(
    planner: NodePlanner, both: Any, height: int | None, width: int | None, default: int
) -> Any:
    """A Caffe setting that is either repeated for the spatial axes, or has a field for each of two."""
    if height is None and width is None:
        return listed(planner, both) or [default]
    if listed(planner, both):
        raise planner.refusal("a setting for all axes beside one for height or width", both)
    return [default if size is None else size for size in (height, width)]


def after_ones(planner: NodePlanner, name: str, value: Any) -> list[int] | None:
    """A window attr whose full form is (1, 1, h, w), even where the data is channels last."""
    values = listed(planner, value)
    if len(values) != 4:
        return values or None
    if values[:2] != [1, 1]:
        raise planner.refusal(name, values, "(1, 1, h, w), (h, w) or one number")
    return values[2:]


def spatial_sizes(planner: NodePlanner, shape: Any, data_format: str | None = None) -> list[int] | None:
    """A shape without its batch and channels. None if it is absent, or all zeros."""
    sizes = listed(planner, shape)
    if not any(sizes):
        return None
    return sizes[1:-1] if data_format == "NHWC" else sizes[2:]


def transpose_conv_options(planner: NodePlanner, options: Any) -> tuple[str, list[int]]:
    """The padding and strides in the bytes of a C struct, as MediaPipe stores them."""
    if len(options) != 12 or options[:4] not in ([1, 0, 0, 0], [2, 0, 0, 0]):
        raise planner.refusal("custom_options", options, "a padding and two strides")
    padding, across, down = struct.unpack("<3i", bytes(options))
    return "SAME" if padding == 1 else "VALID", [down, across]


def fits_kernel(planner: NodePlanner, w: Any, both: Any, height: int | None, width: int | None) -> bool:
    """Whether Caffe's weights have the size that their layer declares, if it declares one."""
    sizes = height_and_width(planner, both, height, width, 0)
    return sizes == [0] or list(w.shape[2:]) in (sizes, sizes * (w.ndim - 2))


def with_length(planner: NodePlanner, w: Any, axis: int, length: int) -> Any:
    """A filler's weights, repeated along the axis whose length only the layer's input tells."""
    return planner.call("Tile", w, [length if each == axis else 1 for each in range(w.ndim)])


def repeated_names(planner: NodePlanner, activations: Any, count: int) -> list[str]:
    """The `count` names, in lower case, that each direction of a recurrent layer has; or else all."""
    names = [str(name).lower() for name in listed(planner, activations)]
    return names[:count] if names == names[:count] * (len(names) // count) else names


def activated(planner: NodePlanner, x: Any, name: str | None, settings: Any) -> Any:
    """The activation that ONNX Runtime's optimiser has fused into a product."""
    match name, settings:
        case None, []:
            return x
        case "Relu", []:
            return planner.call("Relu", x)
        case "Sigmoid", []:
            return planner.call("Sigmoid", x)
        case "Tanh", []:
            return planner.call("Tanh", x)
        case "LeakyRelu", [slope]:
            return planner.call("LeakyRelu", x, negative_slope=slope)
        case "HardSigmoid", [alpha, beta]:
            return planner.call("HardSigmoid", x, alpha=alpha, beta=beta)
        case "Clip", [low, high]:
            return planner.call("Clip", x, low, high)
    raise planner.refusal(
        "activation", [name, *settings], "Relu, Sigmoid, Tanh, LeakyRelu, HardSigmoid, Clip"
    )
