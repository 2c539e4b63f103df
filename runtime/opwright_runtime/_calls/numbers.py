"""Python numbers and lists, which have no dtype of their own, in the dtype of the arrays beside them."""

import reprlib
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from .._arrays import as_array
from .._dtypes import QUANTIZED, STORAGE, Array
from .._errors import ArgumentError, ArgumentTypeError
from .._ir.signature import Signature
from .._ir.views import Buffer, View

_HALF_ROUNDS_TO_ZERO, _HALF_ROUNDS_TO_INFINITY = 2.0**-25, 65520.0


class HalfNumber(Buffer):
    """Holds a Python number that counts as float16. It is kept in float32, as float16 is computed."""

    __slots__ = ()


def as_half_number(view: View) -> View:
    return replace(view, buffer=HalfNumber(view.buffer.nbytes, view.buffer.constant))


def counted_dtype(view: View) -> str:
    """What a view counts as, where dtypes must agree."""
    return "float16" if type(view.buffer) is HalfNumber else view.dtype


def compares(signature: Signature) -> bool:
    return all(tensor.type == "bool" for tensor in signature.outputs)


def as_compared(number: float) -> float:
    """Rounded as the float16 values were, so that 0.1 equals 0.1; but never to zero or to infinity."""
    is_in_range = _HALF_ROUNDS_TO_ZERO < abs(number) < _HALF_ROUNDS_TO_INFINITY
    return float(np.float16(number)) if is_in_range else number


def beside_float16(signature: Signature, number: float) -> Array:
    """In float16 if that holds the number exactly, and else in float32."""
    number = as_compared(number) if compares(signature) else number
    with np.errstate(over="ignore"):
        half = np.array(number, np.float16)
        return half if half.item() == number else np.array(number, np.float32)


def numbers_array(name: str, value: object) -> Array:
    array = as_array(name, value)
    if array.dtype.kind not in "biuf":
        raise ArgumentTypeError(f"{name} is {reprlib.repr(value)}, but must hold numbers of at most 64 bits")
    return array


def natural_dtype(arrays: Sequence[Array], options: Sequence[str]) -> str:
    """NumPy's own choice if the op takes it, and else the nearest that it does."""
    own = np.result_type(*arrays).name
    nearest = (own, *(("int64", "int32") if own[0] != "f" else ()), "float64", "float32", *options)
    return next(dtype for dtype in nearest if dtype in options)


def held(name: str, array: Array, dtype: str) -> Array:
    """Beside quantised tensors a number keeps its real value, in float32."""
    with np.errstate(over="ignore", invalid="ignore"):
        result = array.astype(np.float32 if dtype in QUANTIZED else STORAGE[dtype])
    if dtype == "float16":
        fits = np.array_equal(np.isinf(result), np.isinf(array))
    else:
        fits = result.dtype.kind == "f" or np.array_equal(result, array)
    if not fits:
        raise ArgumentError(f"{name} is {reprlib.repr(array.tolist())}, which {dtype} cannot hold")
    return result
