"""Normalisations."""

from typing import Any

import numpy as np
from mindspore import vjp

from ..case import documented, f32, primitive, reals, run


def _softmax_grad(y: Any, g: Any) -> Any:
    """It has no kernel, so MindSpore differentiates Softmax where that gives `y`."""
    return vjp(lambda x: primitive("Softmax")(x), y.log())[1](g)


def _centralization(x: Any, axes: tuple[int, ...] = ()) -> Any:
    return x - x.mean(axes or None, keepdims=True)


def _scale(x: Any, scale: Any, bias: Any = None, axis: int = 1, **_shape_attrs: Any) -> Any:
    shape = scale.shape + (1,) * (x.ndim - axis % x.ndim - scale.ndim)
    return x * scale.reshape(shape) + (0 if bias is None else bias.reshape(shape))


CASES = [
    run("Softmax", reals(2, 3, 2)),
    run("Softmax", f32([[1000, -1000, 3], [999, 0, 2]]), axis=(0,)),
    run("LogSoftmax", reals(2, 3, 2)),
    run("LogSoftmax", reals(2, 3, 2), axis=-2),
    run("SoftmaxGrad", f32([[[0.2, 0.3, 0.5], [0.9, 0.06, 0.04]]]), reals(1, 2, 3), via=_softmax_grad),
    run("LayerNorm", reals(2, 3, 2), reals(3, 2), reals(3, 2)),
    run(
        "LayerNorm", reals(2, 2, 3), reals(3), reals(3), begin_norm_axis=-1, begin_params_axis=-1, epsilon=0.5
    ),
    run("LayerNorm", reals(2, 2, 3), reals(3), reals(3), begin_norm_axis=1, begin_params_axis=2),
    run("LayerNorm", reals(2, 2, 3), reals(2, 3), reals(2, 3), begin_norm_axis=2, begin_params_axis=1),
    run("LayerNorm", f32([[0, 1e-3]]), f32([1, 1]), f32([0, 0])),
    run(
        "LayerNorm",
        np.array([[-500, 500]], np.float16),
        np.array([1, 2], np.float16),
        np.array([0, 1], np.float16),
    ),
    run("L2Normalize", reals(3, 2)),
    run("L2Normalize", f32([[1e-3, 2e-3], [0, 0], [3, 4]]), axis=-1),
    run("L2Normalize", f32([[0.3, 0.4], [3, 4]]), axis=1, epsilon=4.0),
    run("LRN", reals(1, 8, 1, 2)),
    run(
        "LRN",
        reals(2, 4, 2, 1),
        depth_radius=1,
        bias=2.0,
        alpha=0.3,
        beta=0.75,
        norm_region="ACROSS_CHANNELS",
    ),
    documented("Centralization", reals(2, 3), formula=_centralization),
    documented("Centralization", reals(2, 3, 2), formula=_centralization, axes=(0, -1)),
    documented("Scale", reals(2, 2, 2), reals(2), reals(2), formula=_scale),
    documented("Scale", reals(2, 3, 2), reals(2, 3), formula=_scale, axis=-3, num_axes=2),
    documented("Scale", reals(2, 3), reals(1), formula=_scale, num_axes=0, scale_from_blob=True),
]
