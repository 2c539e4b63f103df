"""Helpers that read, make and reinterpret tensors."""

import math
import reprlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, NoReturn

import numpy as np

from ..._dtypes import QUANTIZED, QUANTIZED_AS, STORAGE
from ..._errors import ArgumentError, ArgumentTypeError
from ..._ir.sizes import index, is_open
from ..._ir.views import View, constant, integers
from ..._tensors import checked_quant
from ..ints import Ints
from ..quantization import is_per_channel

__all__ = ["comparable", "fail", "ints", "is_quantized", "quantized", "raw", "read", "reduce", "tensor"]

_MOST_SIZES = 128  # two for each axis


class ReduceStep(NamedTuple):
    """In place of a tensor for `reduce`: the op's further inputs and attrs at that step."""

    inputs: Sequence[Any]
    attrs: Mapping[str, Any]


def fail(message: str) -> NoReturn:
    """Fail the call with this message."""
    raise ArgumentError(message)


def read(planner: Any, x: Any) -> Any:
    """A tensor's real values, as a number or as nested lists. An absent tensor gives `None`."""
    if x is None:
        return None
    values = planner.read(x)
    if x.quant is not None and x.quant.axis is None:
        values = (values.astype(np.float64) - x.quant.zero_point) * x.quant.scale
    return Ints(values.tolist()) if values.ndim == 1 else values.tolist()


def ints(values: Any) -> Ints:
    """A number or nested lists as one flat list of integers, with arithmetic axis by axis."""
    if is_open(values):
        return Ints([values])
    if isinstance(values, int | float | np.generic):
        if not math.isfinite(values):
            raise ArgumentError(f"{values} is given where an integer is needed")
        return Ints([int(values)])
    if values is None:
        raise ArgumentTypeError("an absent input or attr is used where integers are needed")
    return Ints(item for value in values for item in ints(value))


def tensor(values: Any, dtype: str) -> View:
    """A constant tensor. Under a quantised dtype it holds real values, as a Python scalar would."""
    if dtype in ("int32", "int64") and (view := open_tensor(values, dtype)):
        return view
    try:
        return constant(np.array(values, STORAGE["float32" if dtype in QUANTIZED else dtype]))
    except (OverflowError, ValueError):
        raise ArgumentError(f"a {dtype} tensor cannot hold {reprlib.repr(values)}") from None


def open_tensor(values: Any, dtype: str) -> View | None:
    """Of integers, alone or in nested lists, if one of them is an open size."""
    if not _holds_open_size(values):
        return None
    array = np.array(values, object)
    return integers([*map(index, array.flat)], array.shape, dtype)


def _holds_open_size(values: Any, depth: int = 2) -> bool:
    if isinstance(values, list | tuple):
        return (
            depth > 0 and len(values) <= _MOST_SIZES and any(_holds_open_size(v, depth - 1) for v in values)
        )
    return is_open(values)


def reduce(planner: Any, op: str, tensors: Sequence[Any], **attrs: Any) -> Any:
    """Fold a list of tensors with an op, from the left."""
    if not tensors:
        raise ArgumentError(f"there are no tensors to fold with {op}")
    result = tensors[0]
    for following in tensors[1:]:
        step = following if isinstance(following, ReduceStep) else ReduceStep([following], {})
        result = planner.call(op, result, *step.inputs, **step.attrs, **attrs)
    return result


def is_quantized(x: Any) -> bool:
    """Whether a tensor has a quantised dtype."""
    return x is not None and x.dtype in QUANTIZED


def comparable(planner: Any, x: View) -> View:
    """A tensor whose stored elements are ordered as its values: float32, if it has a scale per channel."""
    result: View = planner.converted(x, "float32") if is_per_channel(x) else x
    return result


def raw(x: View) -> View:
    """The stored integers of a quantised tensor; any other tensor as it is."""
    return x.raw()


def quantized(x: View, scale: Any, zero_point: Any = 0, axis: int | None = None) -> View:
    """Integers taken as quantised values."""
    dtype = QUANTIZED_AS.get(x.raw().dtype)
    if dtype is None:
        raise ArgumentTypeError(f"{x.dtype} cannot hold quantised values; int8, uint8, int16 and int32 can")
    return replace(
        x, dtype=dtype, quant=checked_quant("quantisation", dtype, x.shape, scale, zero_point, axis)
    )
