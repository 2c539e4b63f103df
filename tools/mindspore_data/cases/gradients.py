"""Batch norm, and the gradients of norms, filters and elementwise functions."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..case import Case, documented, f32, primitive, reals, run


def _positive(*shape: int) -> Any:
    return reals(*shape, low=0.2)


def _batch_norm(*tensors: Any, **attrs: Any) -> Any:
    """The CPU kernel leaves the statistics as zeros. In training, its last two results hold them."""
    results = primitive("BatchNorm", **attrs)(*tensors)
    statistics = results[3:] if attrs.get("is_training") else tensors[3:]
    return [results[0], *statistics, *statistics]


def _batch_norm_case(name: str, *shape: int, **attrs: Any) -> Case:
    inputs = reals(*shape), reals(3), reals(3), reals(3), _positive(3)
    return run(name, *inputs, via=_batch_norm, updates=(3, 4), **attrs)


def _batch_norm_grad(*tensors: Any, **attrs: Any) -> Any:
    """Today's primitive has a sixth input that the CPU does not read, and only three results."""
    return [*primitive("BatchNormGrad", **attrs)(*tensors, tensors[2]), None, None]


def _batch_norm_grad_case(*shape: int, **attrs: Any) -> Case:
    x, others = reals(*shape), (0, *range(2, len(shape)))
    return run(
        "BatchNormGrad",
        reals(*shape),
        x,
        reals(3),
        x.mean(others),
        x.var(others),
        via=_batch_norm_grad,
        **attrs,
    )


def _layer_norm_grad_case(axis: int, scale: float = 1) -> Case:
    def via(*tensors: Any) -> Any:
        return primitive("LayerNormGrad", begin_norm_axis=axis, begin_params_axis=axis)(*tensors)

    x, axes = reals(2, 3, 4) * f32(scale), tuple(range(axis, 3))
    statistics = x.var(axes, keepdims=True), x.mean(axes, keepdims=True)
    return run("LayerNormGrad", x, reals(2, 3, 4) * f32(scale), *statistics, reals(*x.shape[axis:]), via=via)


def _l2_normalize_grad_case(axis: int, epsilon: float) -> Case:
    x = reals(3, 4)
    y = x / np.sqrt(np.maximum(np.square(x).sum(axis, keepdims=True), f32(epsilon)))
    return run("L2NormalizeGrad", x, y, reals(3, 4), axis=axis, epsilon=epsilon)


def _conv2d_filter(dy: Any, x: Any, shape: list[int], pad_list: list[int], **attrs: Any) -> Any:
    """The primitive also wants the filter's sizes, and the mode of padding."""
    attrs = {key: tuple(value) if isinstance(value, list) else value for key, value in attrs.items()}
    sizes = {"out_channel": shape[0], "kernel_size": tuple(shape[2:]), "pad": tuple(pad_list)}
    made = primitive("Conv2DBackpropFilter", pad_mode="pad", pad_list=tuple(pad_list), **sizes, **attrs)
    return made(dy, x, tuple(shape))


def _conv3d_filter(dy: Any, x: Any, shape: list[int], **attrs: Any) -> Any:
    """The primitive takes `x` first."""
    sizes = {"out_channel": shape[0], "kernel_size": tuple(shape[2:]), "pad": tuple(attrs["pad_list"])}
    steps = {"stride": tuple(attrs["strides"]), "dilation": tuple(attrs["dilations"])}
    return primitive("Conv3DBackpropFilter", pad_mode="pad", **sizes, **steps)(x, dy, tuple(shape))


def _depthwise_filter(x: Any, shape: list[int], dy: Any, stride: Any, pad_list: Any, dilation: Any) -> Any:
    """The filters are [1, channels, height, width]."""
    padded = np.pad(x, [(0, 0), (0, 0), pad_list[:2], pad_list[2:]])
    dw = np.zeros(shape, np.float32)
    for c, i, j in np.ndindex(*shape[1:]):
        cells = padded[:, c, i * dilation[2] :: stride[2], j * dilation[3] :: stride[3]]
        dw[0, c, i, j] = np.sum(dy[:, c] * cells[:, : dy.shape[2], : dy.shape[3]])
    return dw


def _channels_last(via: Callable[..., Any]) -> Callable[..., Any]:
    """The CPU kernels take only NCHW, so images and filters are turned on the way in and out."""

    def turned(value: Any, order: tuple[int, ...]) -> Any:
        if isinstance(value, list):
            return [value[axis] for axis in order]
        return value.transpose(order).contiguous() if value is not None and value.ndim == 4 else value

    def call(*inputs: Any, **attrs: Any) -> Any:
        results = via(*(turned(each, (0, 3, 1, 2)) for each in inputs), **attrs | {"format": "NCHW"})
        return [turned(each, (0, 2, 3, 1)) for each in (results if isinstance(results, list) else [results])]

    return call


_PLAIN = {"pad_list": [0, 0, 0, 0], "stride": [1, 1], "dilation": [1, 1, 1, 1]}

CASES = [
    *(run(f"{name}Grad", _positive(2, 3), reals(2, 3)) for name in ("Sqrt", "Rsqrt", "Acosh")),
    *(run(f"{name}Grad", reals(2, 3), reals(2, 3)) for name in ("Reciprocal", "Inv", "Atan", "Asinh")),
    *(run(f"{name}Grad", f32([-0.9, 0, 0.3, 1]), reals(4)) for name in ("Asin", "ACos")),
    _batch_norm_case("BatchNorm", 2, 3, 2, 2),
    _batch_norm_case("BatchNorm", 2, 3, 2, 2, is_training=True, format="NCHW"),
    _batch_norm_case("BatchNorm", 4, 3, is_training=True, epsilon=0.5),
    _batch_norm_grad_case(2, 3, 2, 2),
    _batch_norm_grad_case(2, 3, 2, 2, is_training=True, format="NCHW"),
    _batch_norm_grad_case(4, 3, is_training=True, epsilon=0.5),
    run(
        "BatchNorm",
        reals(2, 2, 2, 3),
        *_positive(4, 3),
        via=_channels_last(_batch_norm),
        updates=(3, 4),
        is_training=True,
        format="NHWC",
    ),
    run(
        "BatchNormGrad",
        *reals(2, 2, 2, 2, 3),
        *_positive(3, 3),
        via=_channels_last(_batch_norm_grad),
        is_training=True,
        format="NHWC",
    ),
    run(
        "Conv2DBackpropFilter",
        reals(1, 2, 2, 3),
        reals(1, 4, 4, 2),
        [3, 2, 3, 2],
        via=_channels_last(_conv2d_filter),
        **_PLAIN | {"stride": [1, 1, 2, 1], "format": "NHWC"},
    ),
    _layer_norm_grad_case(1),
    _layer_norm_grad_case(2),
    _layer_norm_grad_case(2, scale=1e-4),  # where the epsilon shows
    run("LogSoftmaxGrad", reals(2, 3, high=0), reals(2, 3)),
    run("LogSoftmaxGrad", reals(2, 3, 2, high=0), reals(2, 3, 2), axis=1),
    _l2_normalize_grad_case(0, 1e-4),
    _l2_normalize_grad_case(1, 4.0),
    run(
        "Conv2DBackpropFilter",
        reals(2, 3, 3, 2),
        reals(2, 2, 4, 4),
        [3, 2, 2, 3],
        via=_conv2d_filter,
        **_PLAIN,
    ),
    run(
        "Conv2DBackpropFilter",
        reals(1, 4, 3, 3),
        reals(1, 4, 5, 4),
        [4, 2, 2, 2],
        via=_conv2d_filter,
        pad_list=[1, 0, 0, 1],
        stride=[2, 1],
        dilation=[1, 1, 1, 2],
        group=2,
        format="NCHW",
    ),
    run(
        "Conv3DBackpropFilter",
        reals(1, 2, 2, 2, 3),
        reals(1, 2, 2, 4, 3),
        [2, 2, 2, 2, 2],
        via=_conv3d_filter,
        strides=[1, 1, 1, 2, 1],
        pad_list=[1, 0, 0, 0, 0, 1],
        dilations=[1, 1, 1, 1, 1],
        groups=1,
        format="NCDHW",
    ),
    documented(
        "DepthwiseConv2dNativeBackpropFilter",
        reals(2, 3, 4, 4),
        [1, 3, 2, 2],
        reals(2, 3, 2, 2),
        formula=_depthwise_filter,
        stride=[1, 1, 2, 2],
        pad_list=[1, 0, 0, 1],
        dilation=[1, 1, 2, 2],
    ),
]
