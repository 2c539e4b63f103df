"""The data that fills a form."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Literal

import numpy as np

from .._dtypes import QUANTIZED, STORAGE, Array, is_real, is_unsigned, kind_of, largest
from .._ir.signature import Signature, Tensor
from .._tensors import QTensor
from .forms import Form, Shape

Spread = Literal["signed", "positive", "unit", "landmarks"]

# Where formulas have their kinks and ties.
LANDMARKS = (0, 1, -1, 2, -2, 3, -3, 0.5, -0.5, 1.5, -1.5, 2.5, -2.5, 4, 5, 6, -6)
# With so few digits, real values are exact in float32, and equal ones stay equal.
_SCALES = (3 / 64, 5 / 128, 1 / 32)


def dtype_of(signature: Signature, tensor: Tensor, form: Form, dtype: str) -> str:
    if form.types.get(tensor.type) == "T":
        return dtype if dtype in signature.types[tensor.type] else signature.types[tensor.type][0]
    if tensor.type == "wide" and dtype in QUANTIZED:
        return "float32"
    return {"T": dtype, "wide": dtype, "index": "int64", **form.types}.get(tensor.type, tensor.type)


def filled(
    signature: Signature, form: Form, dtype: str, rng: np.random.Generator, spread: Spread = "signed"
) -> tuple[Any, ...]:
    """The op's inputs, in order."""
    inputs = []
    for tensor in signature.inputs:
        kind, steering = dtype_of(signature, tensor, form, dtype), form.steering.get(tensor.name)
        members: list[Any] = []
        for shape in form.shapes.get(tensor.name, ()):
            # Integers that are not called an index may be data after all.
            if steering is None or tensor.type != "index" and spread == "landmarks":
                members.append(random_tensor(shape, kind, rng, spread))
            elif shape == steering.shape:
                members.append(steering.astype(kind))
            else:
                members.append(np.asarray(rng.choice(steering.ravel() if steering.size else 1, shape), kind))
        inputs.append(members if tensor.is_list else members[0] if members else None)
    return tuple(inputs)


def random_tensor(shape: Shape, dtype: str, rng: np.random.Generator, spread: Spread = "signed") -> Any:
    if dtype == "bool":
        return np.asarray(rng.random(shape) < 0.5)
    if spread == "landmarks":
        real = rng.choice(LANDMARKS, shape)
    elif is_real(dtype):
        low, high = {"signed": (-4, 4), "positive": (0.05, 7), "unit": (0.02, 0.98)}[spread]
        real = rng.uniform(low, high, shape)
    else:
        real = rng.integers(-11 if spread == "signed" else 1, 4 if spread == "unit" else 12, shape)
    if dtype not in QUANTIZED:
        return np.asarray(np.abs(real) if is_unsigned(dtype) else real).astype(STORAGE[dtype])
    shift = int(rng.integers(-9, 10))
    point = {"qint32": 0, "quint8": 128 + shift}.get(dtype, shift)
    return quantized(real, dtype, float(rng.choice(_SCALES)), point)


def quantized(real: Any, dtype: str, scale: float, point: int) -> QTensor:
    limits = np.iinfo(STORAGE[dtype])
    steps = np.clip(np.rint(np.asarray(real) / scale) + point, limits.min, limits.max)
    return QTensor(np.asarray(steps).astype(STORAGE[dtype]), scale, point)


def extremes(dtype: np.dtype[Any]) -> Array:
    """The finite values at the ends of a dtype's range, and those where `exp` leaves it."""
    if dtype.kind == "b":
        return np.array([False, True])
    if kind_of(dtype) != "f":
        low, high = np.iinfo(dtype).min, np.iinfo(dtype).max
        return np.array([low, low + 1, high, high - 1, high // 2 + 1, 0, 1, 2, *([-1] if low else [])], dtype)
    most, edge, least = largest(dtype), np.log(largest(dtype)), smallest_normal(dtype)
    sizes = [most, np.sqrt(most) * 2, edge * 1.25, edge * 0.9, 1, least, least / 8, 0]
    return np.array([*sizes, *(-size for size in sizes)], dtype)


def smallest_normal(dtype: np.dtype[Any]) -> float:
    return float(np.finfo(np.float32 if dtype.name == "bfloat16" else dtype).tiny)


def every_magnitude(dtype: np.dtype[Any], rng: np.random.Generator) -> Array:
    """Every value of an 8-bit or 16-bit dtype. Of a wider float, all exponents and the tails of curves."""
    if dtype.kind == "b":
        return extremes(dtype)
    if dtype.itemsize <= 2:
        return np.arange(1 << 8 * dtype.itemsize).astype(f"u{dtype.itemsize}").view(dtype)
    anything = rng.integers(0, 256, 4096 * dtype.itemsize, np.uint8).view(dtype)
    if kind_of(dtype) != "f":
        return anything
    edge = 1.25 * np.log(largest(dtype))
    tails = [rng.uniform(-reach, reach, 2048).astype(dtype) for reach in (15, 40, edge)]
    return np.concatenate([anything[np.isfinite(anything)], *tails])


def stored(tensor: Any) -> Array:
    return tensor.data if isinstance(tensor, QTensor) else np.asarray(tensor)


def with_stored(tensor: Any, data: Array) -> Any:
    return (
        QTensor(data, tensor.scale, tensor.zero_point, tensor.axis) if isinstance(tensor, QTensor) else data
    )


def real_values(tensor: Any) -> Array:
    return tensor.dequantize(np.float64) if isinstance(tensor, QTensor) else np.asarray(tensor)


def leaves(values: Any) -> Iterator[Any]:
    """The tensors in nested lists and tuples."""
    if isinstance(values, list | tuple):
        for value in values:
            yield from leaves(value)
    elif values is not None:
        yield values


def mapped(change: Callable[[Any], Any], values: Sequence[Any]) -> tuple[Any, ...]:
    """Inputs with each tensor changed."""
    return tuple(
        list(map(change, value)) if isinstance(value, list) else None if value is None else change(value)
        for value in values
    )
