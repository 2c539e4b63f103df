"""Conversions, and parameters that go with an axis, for references."""

from typing import Any

import numpy as np


def cast_to(x: Any, dtype: str) -> Any:
    """Values that become a float or a quantised dtype stay real, as references return them."""
    x = np.asarray(x)
    if dtype in ("bfloat16", "qint8", "quint8", "qint16", "qint32") or np.dtype(dtype).kind == "f":
        return x.astype(np.float64)
    if x.dtype.kind != "f" or dtype == "bool":
        return x.astype(dtype)
    limits, whole = np.iinfo(dtype), np.trunc(np.nan_to_num(x.astype(np.float64)))
    too_large = whole >= float(limits.max + 1)
    fitting = np.where(too_large, 0, np.maximum(whole, limits.min)).astype(dtype)
    return np.where(too_large, limits.max, fitting)


def against_axis(parameter: Any, x: Any, axis: Any, block_size: int = 0) -> Any:
    """The parameter with the rank of x, so that it broadcasts."""
    if parameter.size == 1:
        return parameter.reshape([1] * x.ndim)
    if block_size:
        return np.take(parameter, np.arange(x.shape[axis]) // block_size, axis)
    widened = parameter.reshape([1] * (x.ndim - parameter.ndim) + list(parameter.shape))
    return np.swapaxes(widened, -1, axis) if parameter.ndim == 1 else widened
