"""Values that people have, beyond the ordinary few units: tiny, large, and close around a large offset."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import numpy as np

from .._dtypes import Array, is_integer, is_real, kind_of
from .._ir.signature import Signature
from .._tensors import QTensor
from .forms import Shape
from .values import leaves, quantized

SMALLEST, LARGEST = 1e-4, 1e4
_SWEPT = 8192
_FEW_STEPS = {"float16": 1 / 500, "bfloat16": 1 / 64}  # of the dtype, as a part of a value
_ROUND_NUMBERS = (0, 1, 8, 10, 16, 20, 50, 100, 128, 255, 256, 1000, 10000)


class Band(NamedTuple):
    """Magnitudes spread evenly over the exponents.

    Those for rows lie all below 1 or all above, so that a product overflows only if its result does.
    """

    label: str
    low: float
    high: float
    signs: tuple[int, ...] = (-1, 1)

    def draw(self, shape: Shape, dtype: str, rng: np.random.Generator) -> Array:
        low = self.low if is_real(dtype) else max(self.low, 1)
        high = max(low, min(self.high, _highest(dtype)))
        sizes = np.exp(rng.uniform(np.log(min(low, high / 2)), np.log(high), shape))
        return np.asarray(sizes * rng.choice(self.signs, shape))


class Offset(NamedTuple):
    label: str
    centre: float

    def draw(self, shape: Shape, dtype: str, rng: np.random.Generator) -> Array:
        reach = max(2, abs(self.centre) * _FEW_STEPS.get(dtype, 0))
        centre = np.sign(self.centre) * (min(abs(self.centre), _highest(dtype)) - reach)
        return np.asarray(centre + rng.uniform(-reach, reach, shape))


TINY = Band("values near 1e-4", SMALLEST, 4e-4)
TENS = Band("values up to 100", 4, 100)
THOUSANDS = Band("values up to 1e4", 100, LARGEST)
MIXED = Band("values from 1e-4 to 1e4", SMALLEST, LARGEST)
HIGH_OFFSET = Offset("an offset of 1e4", LARGEST)
EVERY_RANGE = (
    TINY,
    Band("positive values up to 0.01", SMALLEST, 0.01, (1,)),
    Band("values up to 0.1", 1e-3, 0.1),
    TENS,
    Band("positive values up to 1e4", 4, LARGEST, (1,)),
    THOUSANDS,
    Offset("an offset of 100", 100),
    Offset("an offset of -1000", -1000),
    Offset("an offset of -1e4", -LARGEST),
    HIGH_OFFSET,
)


def redraw(tensor: Any, values: Band | Offset, rng: np.random.Generator) -> Any:
    """A tensor of the same shape and dtype."""
    dtype = str(tensor.dtype)
    if dtype == "bool":
        return tensor
    real = values.draw(tensor.shape, dtype, rng)
    if isinstance(tensor, QTensor):
        scale = 2.0 ** np.ceil(np.log2(np.abs(real).max(initial=SMALLEST) / 100))
        return quantized(real, dtype, scale, int(np.ravel(tensor.zero_point)[0]))
    return _stored_as(real, tensor.dtype)


def sweep(dtype: np.dtype[Any], rng: np.random.Generator) -> Array:
    """Values of both signs through the whole band: all of them, unless the dtype is a wide float."""
    if dtype.kind == "b":
        return np.array([False, True])
    if kind_of(dtype) != "f":
        low, high = max(np.iinfo(dtype).min, -LARGEST), min(np.iinfo(dtype).max, LARGEST)
        return np.arange(low, high + 1).astype(dtype)
    if dtype.itemsize > 2:
        return MIXED.draw((_SWEPT,), dtype.name, rng).astype(dtype)
    first, last = np.array([SMALLEST, LARGEST], dtype).view(np.uint16)
    positive = np.arange(first, last + 1, dtype=np.uint16).view(dtype)
    return np.concatenate([positive, -positive])


def round_numbers(signature: Signature, attrs: Mapping[str, Any], dtype: np.dtype[Any]) -> Array:
    """Where thresholds lie: the usual ones, and each whole number that the formula or an attr names."""
    named = [abs(n) for n in spec_numbers(signature, attrs) if abs(n) <= LARGEST and n.is_integer()]
    sizes = np.array([*_ROUND_NUMBERS, *named], np.float64)
    return np.unique(_stored_as(np.concatenate([sizes, -sizes[sizes > 0]]), dtype))


def spec_numbers(signature: Signature, attrs: Mapping[str, Any]) -> Iterator[float]:
    """The numbers in the formula, and the values of float attrs."""
    settings = {attr.name: attr.default for attr in signature.attrs} | dict(attrs)
    yield from (value for value in leaves(list(settings.values())) if isinstance(value, float))
    yield from map(float, re.findall(r"(?<![\w.])(?:\d+\.?\d*|\.\d+)(?:e-?\d+)?", signature.formula))


def _highest(dtype: str) -> float:
    return np.iinfo(dtype).max if is_integer(dtype) else np.inf


def _stored_as(real: Array, dtype: np.dtype[Any]) -> Array:
    if dtype.kind in "iu":
        limits = np.iinfo(dtype)
        real = np.clip(np.rint(np.abs(real) if dtype.kind == "u" else real), limits.min, limits.max)
    return np.asarray(real).astype(dtype)
