"""Quantised tensors and tensor types."""

import operator
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ._arrays import as_array
from ._dtypes import ALL, NAMES, QUANTIZED, QUANTIZED_AS, STORAGE, Array
from ._errors import ArgumentError, ArgumentTypeError, OutOfRangeError
from ._pickles import pickled_as

_FLOAT32 = np.finfo(np.float32)


class Quant(NamedTuple):
    """real = scale * (stored - zero_point): one pair, or one for each position along `axis`."""

    scales: tuple[float, ...]
    zero_points: tuple[int, ...]
    axis: int | None = None

    @property
    def scale(self) -> Any:
        return self.scales[0] if self.axis is None else np.array(self.scales)

    @property
    def zero_point(self) -> Any:
        return self.zero_points[0] if self.axis is None else np.array(self.zero_points)


def checked_quant(
    owner: str, dtype: str, shape: Sequence[int | str | None], scale: Any, zero_point: Any, axis: Any = None
) -> Quant:
    """Validate the quantisation of a tensor of this dtype and shape; `owner` starts the message."""
    scales, points = as_array(f"{owner}: scale", scale), as_array(f"{owner}: zero_point", zero_point)
    try:
        scales = scales.astype(np.float64, casting="same_kind").ravel()
        points = points.astype(np.float64, casting="same_kind").ravel()
        axis = None if axis is None else operator.index(axis)
    except (TypeError, ValueError):
        raise ArgumentTypeError(
            f"{owner}: scale and zero_point must be numbers and axis an integer, "
            f"not {scale!r}, {zero_point!r} and {axis!r}"
        ) from None
    if not np.all((scales >= _FLOAT32.tiny) & (scales <= _FLOAT32.max)):
        raise ArgumentError(f"{owner}: scale is {scale}, but must be positive and finite in float32")
    limits = np.iinfo(STORAGE[dtype])
    if not np.all((points >= limits.min) & (points <= limits.max) & (points == np.floor(points))):
        raise ArgumentError(
            f"{owner}: zero_point is {zero_point}, but {dtype} allows integers {limits.min} to {limits.max}"
        )
    if axis is not None and not -len(shape) <= axis < len(shape):
        raise OutOfRangeError(f"{owner}: axis is {axis}, but the data has {len(shape)} axes")
    if scales.size == 1 and points.size == 1:
        return Quant((float(scales[0]),), (int(points[0]),))
    if axis is None:
        raise ArgumentError(f"{owner}: {scales.size} scales and {points.size} zero points need axis=")
    count = max(scales.size, points.size)
    if {scales.size, points.size} - {1, shape[axis]}:
        raise ArgumentError(
            f"{owner}: got {scales.size} scales and {points.size} zero points, "
            f"but axis {axis} has length {shape[axis]}"
        )
    return Quant(
        tuple(np.broadcast_to(scales, count).tolist()),
        tuple(np.broadcast_to(points, count).astype(np.int64).tolist()),
        axis % len(shape),
    )


class QTensor:
    """Affine-quantised values: real = scale * (data - zero_point), per channel if `axis` is given."""

    __slots__ = ("_data", "_quant")

    def __init__(
        self, data: ArrayLike, scale: ArrayLike, zero_point: ArrayLike = 0, axis: int | None = None
    ) -> None:
        self._data: Array = as_array("QTensor: data", data)
        if NAMES.get(self._data.dtype) not in QUANTIZED_AS:
            raise ArgumentTypeError(
                f"QTensor: data is {self._data.dtype}, but must be int8, uint8, int16 or, for a bias, int32; "
                "quantize() converts floats"
            )
        self._quant = checked_quant("QTensor", self.dtype, self.shape, scale, zero_point, axis)

    @classmethod
    def _trusted(cls, data: Array, quant: Quant) -> "QTensor":
        tensor = cls.__new__(cls)
        tensor._data, tensor._quant = data, quant
        return tensor

    @property
    def data(self) -> Array:
        """The stored integers."""
        return self._data

    @property
    def scale(self) -> Any:
        """A float, or an array with one for each channel."""
        return self._quant.scale

    @property
    def zero_point(self) -> Any:
        """An int, or an array with one for each channel."""
        return self._quant.zero_point

    @property
    def axis(self) -> int | None:
        return self._quant.axis

    @property
    def dtype(self) -> str:
        return QUANTIZED_AS[NAMES[self._data.dtype]]

    @property
    def shape(self) -> tuple[int, ...]:
        return self._data.shape

    @property
    def ndim(self) -> int:
        return self._data.ndim

    @property
    def size(self) -> int:
        return self._data.size

    def dequantize(self, dtype: Any = np.float32) -> Array:
        """The real values."""
        along = [-1 if axis == self.axis else 1 for axis in range(self.ndim)]
        steps = self._data.astype(np.int64) - np.reshape(self.zero_point, along)
        return np.asarray(steps * np.reshape(self.scale, along), dtype=dtype)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        raise ArgumentTypeError("a QTensor is not an array: take its .dequantize() or its raw .data")

    def __reduce__(self) -> tuple[Any, ...]:
        return pickled_as("QTensor", self._data, *self._quant)

    def __repr__(self) -> str:
        axis = "" if self.axis is None else f", axis={self.axis}"
        return f"QTensor({self._data!r}, scale={self.scale}, zero_point={self.zero_point}{axis})"


def restore_qtensor(data: Array, *quant: Any) -> QTensor:
    return QTensor._trusted(data, Quant(*quant))


@dataclass(frozen=True)
class TensorType:
    """A shape and a dtype, with the quantisation if there is one.

    A size that is not known yet is None, or its name in a model file.
    """

    shape: tuple[Any, ...]
    dtype: str
    scale: float | tuple[float, ...] | None = None
    zero_point: int | tuple[int, ...] | None = None
    axis: int | None = None

    def __post_init__(self) -> None:
        try:
            shape = tuple(n if n is None or isinstance(n, str) else operator.index(n) for n in self.shape)
            dtype = self.dtype if self.dtype in ALL else NAMES[np.dtype(self.dtype)]
        except (TypeError, KeyError):
            raise ArgumentTypeError(
                f"TensorType: got shape {self.shape!r} and dtype {self.dtype!r}, "
                f"but needs a sequence of sizes and one of {', '.join(ALL)}"
            ) from None
        if any(isinstance(n, int) and n < 0 for n in shape):
            raise ArgumentError(f"TensorType: shape is {shape}, but sizes cannot be negative")
        fields: dict[str, Any] = {"shape": shape, "dtype": dtype}
        if self.scale is not None:
            if dtype not in QUANTIZED:
                raise ArgumentTypeError(f"TensorType: {dtype} has no scale; use qint8 or quint8")
            point = 0 if self.zero_point is None else self.zero_point
            scales, points, axis = checked_quant("TensorType", dtype, shape, self.scale, point, self.axis)
            fields["scale"], fields["zero_point"] = (
                (scales[0], points[0]) if axis is None else (scales, points)
            )
            fields["axis"] = axis
        for name, value in fields.items():
            object.__setattr__(self, name, value)

    def __reduce__(self) -> tuple[Any, ...]:
        return pickled_as("TensorType", *astuple(self))

    def __repr__(self) -> str:
        quant = "" if self.scale is None else f", scale={self.scale}, zero_point={self.zero_point}"
        axis = "" if self.axis is None else f", axis={self.axis}"
        return f"TensorType({self.shape}, {self.dtype!r}{quant}{axis})"
