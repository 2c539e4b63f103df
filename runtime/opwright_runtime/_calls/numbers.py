"""Python numbers and lists, which have no dtype of their own, in the dtype of the arrays beside them."""

import reprlib
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from .._arrays import as_array
from .._dtypes import FLOATS, HALVES, QUANTIZED, STORAGE, Array, kind_of
from .._errors import ArgumentError, ArgumentTypeError
from .._ir.signature import Signature
from .._ir.views import Buffer, View

# The sizes that round to zero, and to infinity.
_BEYOND = {"float16": (2.0**-25, 65520.0), "bfloat16": (2.0**-134, 2.0**128 - 2.0**119)}


class HalfNumber(Buffer):
    """Holds a Python number that counts as a 16-bit float. It is kept in float32, as those are computed."""

    __slots__ = ("counts_as",)
    counts_as: str


def as_half_number(view: View, dtype: str) -> View:
    buffer = HalfNumber(view.buffer.nbytes, view.buffer.constant)
    buffer.counts_as = dtype
    return replace(view, buffer=buffer)


def counted_dtype(view: View) -> str:
    """What a view counts as, where dtypes must agree."""
    return view.buffer.counts_as if type(view.buffer) is HalfNumber else view.dtype


def compares(signature: Signature) -> bool:
    return all(tensor.type == "bool" for tensor in signature.outputs)


def as_compared(number: float, dtype: str) -> float:
    """Rounded as the 16-bit values were, so that 0.1 equals 0.1; but never to zero or to infinity."""
    zero, infinity = _BEYOND[dtype]
    return float(STORAGE[dtype].type(number)) if zero < abs(number) < infinity else number


def beside_half(signature: Signature, number: float, dtype: str) -> Array:
    """In that dtype if it holds the number exactly, and else in float32."""
    number = as_compared(number, dtype) if compares(signature) else number
    with np.errstate(over="ignore"):
        half = np.array(number, STORAGE[dtype])
        return half if half.item() == number else np.array(number, np.float32)


def numbers_array(name: str, value: object) -> Array:
    array = as_array(name, value)
    if kind_of(array.dtype) not in "biuf":
        raise ArgumentTypeError(f"{name} is {reprlib.repr(value)}, but must hold numbers of at most 64 bits")
    return array


def natural_dtype(arrays: Sequence[Array], options: Sequence[str]) -> str:
    """NumPy's own choice if the op takes it, and else the nearest that it does."""
    own = np.result_type(*arrays).name
    nearest = (own, *(("int64", "int32") if own not in FLOATS else ()), "float64", "float32", *options)
    return next(dtype for dtype in nearest if dtype in options)


def held(name: str, array: Array, dtype: str) -> Array:
    """Beside quantised tensors a number keeps its real value, in float32."""
    with np.errstate(over="ignore", invalid="ignore"):
        result = array.astype(np.float32 if dtype in QUANTIZED else STORAGE[dtype])
    if dtype in HALVES:
        fits = np.array_equal(np.isinf(result), np.isinf(array))
    else:
        fits = result.dtype.kind == "f" or np.array_equal(result, array)
    if not fits:
        raise ArgumentError(f"{name} is {reprlib.repr(array.tolist())}, which {dtype} cannot hold")
    return result
