"""Pooling and padding."""

from typing import Any

from ..case import f32, primitive, reals, run


def _avg_pool_grad(shape: tuple[int, ...], g: Any, **attrs: Any) -> Any:
    """The CPU's primitive takes the forward op's input and result, in place of the shape."""
    return primitive("AvgPoolGrad", **attrs)(g.new_zeros(shape), g, g)


_WINDOWS: tuple[dict[str, Any], ...] = (
    {},
    {"kernel_size": (2, 3), "strides": (2, 1)},
    {"kernel_size": 3, "strides": 2, "pad_mode": "same"},
)
_SAME = _WINDOWS[-1]
_X = f32([[[[1, 4, 4, -2, 0], [3, 4, -1, 2, 2], [-5, -3, -1, 7, 6], [0, 2, 8, 8, 1]]]])

CASES = [
    *(run(name, reals(1, 2, 4, 5), **attrs) for name in ("MaxPool", "AvgPool") for attrs in _WINDOWS),
    run("MaxPool3D", reals(1, 1, 3, 4, 2), kernel_size=2, strides=(1, 2, 1)),
    run("MaxPool3D", reals(1, 1, 3, 4, 2), **_SAME),
    run("MaxPoolWithArgmax", _X, kernel_size=2, strides=2),
    run("MaxPoolGrad", _X, f32([[[[4, 4, 7], [8, 8, 8]]]]), reals(1, 1, 2, 3), **_SAME),
    run("AvgPoolGrad", _X.shape, reals(1, 1, 2, 3), via=_avg_pool_grad, **_SAME),
    run("Pad", reals(2, 3), paddings=((1, 0), (0, 2))),
    run("BroadcastTo", reals(2, 1), shape=(2, -1, 3)),
    run("Diag", reals(2, 2)),
]
