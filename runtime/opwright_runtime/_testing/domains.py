"""Keeps values within the domain that an input states."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np

from .._dtypes import Array, kind_of, largest
from .._ir.signature import Domain, Signature
from .._tensors import QTensor
from .values import leaves, mapped, real_values, stored, with_stored


def within_domains(signature: Signature, inputs: Sequence[Any]) -> bool:
    return all(
        _is_inside(_real(member), tensor.domain).all()
        for tensor, value in zip(signature.inputs, inputs)
        if tensor.domain is not None
        for member in leaves(value)
    )


def confine(signature: Signature, inputs: Sequence[Any]) -> tuple[Any, ...]:
    """Folds values from outside a domain into it. They keep their spread, and do not pile up at its ends."""
    return tuple(
        value if tensor.domain is None else mapped(partial(_fold, tensor.domain), [value])[0]
        for tensor, value in zip(signature.inputs, inputs)
    )


def _fold(domain: Domain, tensor: Any) -> Any:
    if _is_inside(_real(tensor), domain).all():
        return tensor
    real = _real(tensor)
    with np.errstate(all="ignore"):
        depth = np.nan_to_num(np.fmod(np.abs(real), domain.max - domain.min))
        from_max = (real > domain.max) | (domain.min == -math.inf)
        folded = np.where(from_max, domain.max - depth, domain.min + depth)
        nearest = _nearest(tensor, folded)
        # The dtype may round a value over an end.
        rounded = _real(with_stored(tensor, nearest))
        nearest = np.where(rounded < domain.min, _next(nearest, 1), nearest)
        nearest = np.where(rounded > domain.max, _next(nearest, -1), nearest)
    return with_stored(tensor, np.where(_is_inside(real, domain), stored(tensor), nearest))


def _is_inside(real: Array, domain: Domain) -> Array:
    return np.asarray((real >= domain.min) & (real <= domain.max))


def _nearest(tensor: Any, real: Array) -> Array:
    """What a tensor like this one stores for these values."""
    dtype = stored(tensor).dtype
    if isinstance(tensor, QTensor):
        along = [-1 if axis == tensor.axis else 1 for axis in range(tensor.ndim)]
        real = real / np.reshape(tensor.scale, along) + np.reshape(tensor.zero_point, along)
    if kind_of(dtype) == "f":
        return np.asarray(np.clip(real, -largest(dtype), largest(dtype)), dtype)
    if dtype.kind == "b":
        return np.asarray(real > 0)
    # float64 rounds the highest 64-bit integers up, out of their range.
    return np.asarray(np.clip(np.rint(real), np.iinfo(dtype).min, min(np.iinfo(dtype).max, 2**62)), dtype)


def _next(data: Array, direction: int) -> Array:
    if kind_of(data.dtype) == "f":
        return np.asarray(np.nextafter(data, data.dtype.type(direction * math.inf)))
    return np.asarray(data.astype(np.int64) + direction).astype(data.dtype)


def _real(tensor: Any) -> Array:
    with np.errstate(invalid="ignore"):
        return real_values(tensor).astype(np.float64)
