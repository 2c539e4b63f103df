"""Gathers quantisation, coefficients and a fused epilogue into the few numbers that finish each channel."""

import numpy as np

from ..._dtypes import Array
from ..._plan.computation import Access, Axis, Computation
from ..._plan.fusion import Epilogue, Roles
from .accesses import is_per_channel, placed, require, stride, view_of
from .hints import coefficients
from .product import Finish


def finish_of(computation: Computation, roles: Roles, epilogue: Epilogue) -> Finish:
    """Its arrays have one element, or one for each combination of the channels. It has no residual yet."""
    outer, loads = computation.outer, computation.loads
    x, w, bias = loads[roles.x], loads[roles.w], None if roles.bias is None else loads[roles.bias]
    is_fused = any(array is not None for array in (epilogue.scale, epilogue.shift, epilogue.slope))
    varies = is_fused or is_per_channel(w) or is_per_channel(bias)
    shape = [axis.extent if varies and axis in roles.channels else 1 for axis in outer]

    def flat(values: Array | float | None, default: float = 0) -> Array:
        given = np.asarray(default if values is None else values, np.float64)
        return np.broadcast_to(given, shape).ravel()

    (x_scale, x_zero), (w_scale, w_zero), (bias_scale, bias_zero) = (
        _quantisation(access, outer, roles.channels) for access in (x, w, bias)
    )
    (of_sum, of_bias), after = coefficients(computation), flat(epilogue.scale, 1)
    return Finish(
        x_zero=int(x_zero),
        w_zero=flat(w_zero),
        scale=flat(w_scale * x_scale * of_sum) * after,
        bias=None if bias is None or _is_absent(bias) else placed(bias),
        bias_zero=flat(bias_zero),
        bias_scale=flat(bias_scale * of_bias) * after,
        shift=flat(epilogue.shift),
        slope=None if epilogue.slope is None else flat(epilogue.slope),
        low=epilogue.low,
        high=epilogue.high,
        gate=epilogue.gate,
    )


def _is_absent(bias: Access) -> bool:
    view = view_of(bias)
    known = view.buffer.constant
    return known is not None and known.size == 1 and view.quant is None and not known.any()


def _quantisation(
    access: Access | None, outer: tuple[Axis, ...], channels: tuple[Axis, ...]
) -> tuple[Array, Array]:
    """Scales and zero points that broadcast against the outer axes."""
    if access is None or (quant := (view := view_of(access)).quant) is None:
        return np.array(1.0), np.array(0)
    if quant.axis is None:
        return np.array(quant.scales[0]), np.array(quant.zero_points[0])
    pitch, count = view.strides[quant.axis], view.shape[quant.axis]
    channel, covered = np.zeros([1] * len(outer), np.int64), 1
    for axis in access.strides:
        step = stride(access, axis)
        if step and abs(pitch) <= abs(step) < abs(pitch) * count:
            require(axis in channels and step % pitch == 0 and step // pitch > 0)
            along = [-1 if other is axis else 1 for other in outer]
            channel = channel + (np.arange(axis.extent) * (step // pitch)).reshape(along)
            covered *= axis.extent
    require(access.offset == 0 and covered == count == channel.max() + 1)
    return np.array(quant.scales)[channel], np.array(quant.zero_points)[channel]
