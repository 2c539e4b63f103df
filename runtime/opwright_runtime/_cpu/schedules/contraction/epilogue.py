"""Gathers quantisation, coefficients and a fused epilogue into the few numbers that finish each channel."""

import numpy as np

from ...._dtypes import Array
from ...._ir.computation import Access, Axis, Computation
from ...._ir.epilogue import Epilogue, Roles
from .accesses import is_per_channel, require, stride, view_from, view_of
from .hints import coefficients
from .product import EpilogueTerms


def epilogue_terms(computation: Computation, roles: Roles, epilogue: Epilogue) -> EpilogueTerms:
    """Its arrays have one element, or one for each combination of the channels. It has no residual yet."""
    outer, loads = computation.outer, computation.loads
    x, w, bias = loads[roles.x], loads[roles.w], None if roles.bias is None else loads[roles.bias]
    varies = any(array.size > 1 for array in epilogue.arrays) or is_per_channel(w) or is_per_channel(bias)
    shape = [axis.extent if varies and axis in roles.channels else 1 for axis in outer]

    def flat(values: Array | float) -> Array:
        return np.broadcast_to(np.asarray(values, np.float64), shape).ravel()

    (x_scale, x_zero), (w_scale, w_zero), (bias_scale, bias_zero) = (
        _quantisation(access, outer, roles.channels) for access in (x, w, bias)
    )
    of_sum, of_bias = coefficients(computation)
    affines = [step._replace(factor=flat(step.factor), shift=flat(step.shift)) for step in epilogue.affines]
    added = None if bias is None or _is_absent(bias) else view_from(bias)
    takes_place_of_bias = added is None and affines and not affines[0].scales
    shift = affines.pop(0).shift if takes_place_of_bias else flat(0)
    return EpilogueTerms(
        x_zero=int(x_zero),
        w_zero=flat(w_zero),
        scale=flat(w_scale * x_scale * of_sum),
        bias=added,
        bias_zero=flat(bias_zero),
        bias_scale=flat(bias_scale * of_bias),
        shift=shift,
        affines=tuple(affines),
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
