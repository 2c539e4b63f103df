"""Pools, pads and fills that only the backend declares, or that today's primitives spell another way."""

from functools import partial
from typing import Any

import mindspore

from ..case import f32, i32, primitive, reals, run


def _pool(name: str, x: Any, padding_mode: str, **attrs: Any) -> Any:
    return primitive(name, pad_mode=padding_mode, **attrs)(x)


def _caffe_pool(x: Any, mode: int, round_mode: int, **attrs: Any) -> Any:
    assert round_mode == 1, "the primitives round down"
    return primitive("AvgPool" if mode else "MaxPool", **attrs)(x)


def _pad(x: Any, paddings: Any, value: Any = None, mode: str = "constant") -> Any:
    """The primitive starts from the last axis, and mirrors only the inner ones."""
    pairs = paddings.asnumpy().reshape(-1, 2)[::-1]
    return primitive("PadV3", mode=mode)(x, mindspore.Tensor(pairs[:2].flatten()), value)


# No two elements are equal, so each window has one maximum.
_X = f32([[[[1, 9, 4, -2], [3, 5, -1, 2], [-5, -3, 10, 7], [0, 6, 8, 11]]]])
_Y, _ARGMAX = f32([[[[9, 4], [6, 11]]]]), i32([[[[1, 2], [13, 15]]]])
_X3, _Y3 = _X.reshape(1, 1, 2, 2, 4), f32([[[[[9, 11]]]]])
_HALVES: dict[str, Any] = {"kernel_size": 2, "strides": 2}
_PADS = i32([[1, 0], [0, 2]])

CASES = [
    *(
        run(
            name,
            reals(1, 2, 4, 5),
            via=partial(_pool, today),
            kernel_size=(2, 3),
            strides=(2, 2),
            padding_mode=mode,
        )
        for name, today in (("MaxPoolV3", "MaxPool"), ("AvgPoolV2", "AvgPool"))
        for mode in ("VALID", "SAME")
    ),
    *(
        run(
            "Pooling",
            reals(1, 2, 4, 5),
            via=_caffe_pool,
            mode=mode,
            round_mode=1,
            kernel_size=(2, 3),
            strides=(2, 1),
        )
        for mode in (0, 1)
    ),
    run("GlobalAveragePool", reals(1, 2, 3, 4), via=lambda x: primitive("AvgPool", kernel_size=(3, 4))(x)),
    run("MaxPoolGradGrad", _X, _Y, reals(1, 1, 4, 4), **_HALVES),
    run("MaxPoolGradWithArgmax", _X, reals(1, 1, 2, 2), _ARGMAX, **_HALVES),
    run("MaxPoolGradGradWithArgmax", _X, reals(1, 1, 4, 4), _ARGMAX, **_HALVES),
    run("MaxPool3DGrad", _X3, _Y3, reals(1, 1, 1, 1, 2), **_HALVES),
    run("MaxPool3DGradGrad", _X3, _Y3, reals(1, 1, 2, 2, 4), **_HALVES),
    run("PadV1", reals(2, 3), _PADS, via=lambda x, pads: _pad(x, pads, x.new_zeros(()))),
    run("PadV2", reals(2, 3), _PADS, f32(7), via=_pad),
    run("PadV3", reals(2, 3), _PADS.flatten(), f32(7), via=_pad),
    run("PadV3", reals(1, 1, 3, 4), i32([0, 0, 0, 0, 2, 1, 0, 3]), via=_pad, mode="reflect"),
    run("PadV3", reals(1, 1, 3, 4), i32([0, 0, 0, 0, 2, 1, 0, 3]), via=_pad, mode="edge"),
    run("Fill", f32(2.5), via=lambda value, dims: primitive("FillV2")(dims, value), dims=(2, 3)),
    run("FillV1", i32([3, 1]), i32(-4), via=lambda dims, value: primitive("FillV2")(dims, value)),
    run("LeakyRelu", reals(2, 4), via=lambda x, alpha: mindspore.ops.leaky_relu(x, alpha), alpha=0.25),
    run(
        "Upsample",
        reals(1, 2, 2, 2),
        via=lambda x, stride_h, stride_w: primitive(
            "ResizeNearestNeighbor", size=(2 * stride_h, 2 * stride_w)
        )(x),
        stride_h=2,
        stride_w=3,
    ),
]
