"""Tensors as a plan sees them: strided views of buffers whose addresses come later."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from .._dtypes import NAMES, STORAGE, Array, dtype_name, itemsize
from .._tensors import Quant, TensorType
from .sizes import hint, is_open


@dataclass(eq=False, slots=True, weakref_slot=True)
class Buffer:
    """One block of memory: an argument, a result, a temporary or, with `constant`, known bytes."""

    nbytes: int
    constant: Array | None = None  # C-contiguous, and never written
    sizes: list[int] | None = None  # in its place, integers of which some are open sizes
    is_reused: bool = False  # many launches read it unchanged, so packing it pays as it does for a constant
    widens: str | None = None  # in a temporary, the dtype of all the real tensors of its op


@dataclass(frozen=True, slots=True)
class View:
    """Strides and offset count elements. Strides may be zero or negative."""

    buffer: Buffer
    dtype: str
    shape: tuple[int, ...]
    strides: tuple[int, ...]
    offset: int = 0
    quant: Quant | None = None

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def __hash__(self) -> int:
        return hash(self.buffer)  # an open size has no hash

    @property
    def is_open(self) -> bool:
        return is_open(self.offset, *self.shape, *self.strides)

    @property
    def is_dense(self) -> bool:
        """Whether the elements lie side by side in C order."""
        wanted = dense_strides(self.shape)
        return self.size == 0 or all(n == 1 or a == b for n, a, b in zip(self.shape, self.strides, wanted))

    @property
    def order(self) -> tuple[int, ...]:
        """The axes from the slowest in memory to the fastest."""
        return tuple(sorted(range(self.ndim), key=lambda axis: -abs(hint(self.strides[axis]))))

    @property
    def value(self) -> Array | None:
        """The stored elements, where they are known at plan time."""
        if self.buffer.constant is None or self.is_open:
            return None
        if self.size == 0:
            return np.empty(self.shape, STORAGE[self.dtype])
        item = itemsize(self.dtype)
        strides = tuple(stride * item for stride in self.strides)
        return np.ndarray(self.shape, STORAGE[self.dtype], self.buffer.constant, self.offset * item, strides)

    @property
    def type(self) -> TensorType:
        if self.quant is None:
            return TensorType(self.shape, self.dtype)
        return TensorType(self.shape, self.dtype, *self.quant)

    def transposed(self, axes: Sequence[int]) -> "View":
        quant = self.quant
        if quant is not None and quant.axis is not None:
            quant = quant._replace(axis=list(axes).index(quant.axis))
        shape, strides = tuple(self.shape[a] for a in axes), tuple(self.strides[a] for a in axes)
        return View(self.buffer, self.dtype, shape, strides, self.offset, quant)

    def narrowed(self, axis: int, start: int, length: int) -> "View":
        quant = self.quant
        if quant is not None and quant.axis == axis:
            kept = slice(start, start + length)
            quant = Quant(quant.scales[kept], quant.zero_points[kept], axis)
        shape = (*self.shape[:axis], length, *self.shape[axis + 1 :])
        return replace(self, shape=shape, offset=self.offset + start * self.strides[axis], quant=quant)

    def reshaped(self, shape: Sequence[int]) -> "View | None":
        """The same elements in C order under a shape of equal size, or None if that needs a copy."""
        shape = tuple(shape)
        quant = self.quant
        if quant is not None and quant.axis is not None:
            before, length = math.prod(self.shape[: quant.axis]), self.shape[quant.axis]
            places = [a for a, n in enumerate(shape) if n == length and math.prod(shape[:a]) == before]
            if not places:
                return None
            quant = quant._replace(axis=places[0])
        strides = dense_strides(shape) if self.is_dense else _regroup_strides(self.shape, self.strides, shape)
        return None if strides is None else View(self.buffer, self.dtype, shape, strides, self.offset, quant)

    def raw(self) -> "View":
        """The stored integers of a quantised view; any other view as it is."""
        return replace(self, dtype=NAMES[STORAGE[self.dtype]], quant=None)


@dataclass(frozen=True, slots=True)
class Trimmed:
    """A result whose size depends on data: `view` has room, and the int64 `count` says how much is used."""

    view: View
    axis: int
    count: View


def dense_strides(shape: Sequence[int], order: Sequence[int] | None = None) -> tuple[int, ...]:
    """Strides with no gaps; `order` lists the axes from slowest to fastest."""
    strides, step = [0] * len(shape), 1
    for axis in reversed(range(len(shape)) if order is None else order):
        strides[axis] = step
        step *= max(shape[axis], 1)
    return tuple(strides)


def fresh(
    shape: Sequence[int], dtype: str, quant: Quant | None = None, order: Sequence[int] | None = None
) -> View:
    """A view of a new buffer."""
    buffer = Buffer(math.prod(shape) * itemsize(dtype))
    return View(buffer, dtype, tuple(shape), dense_strides(shape, order), 0, quant)


def constant(array: Array, quant: Quant | None = None) -> View:
    """A view of known values. The array must not change afterwards."""
    data = np.require(array, requirements=["C", "A"])
    dtype = dtype_name(data.dtype, quant is not None)
    return View(Buffer(data.nbytes, data), dtype, data.shape, dense_strides(data.shape), 0, quant)


def integers(values: Sequence[int], shape: Sequence[int], dtype: str = "int64") -> View:
    """A tensor of known integers, in C order. They may be open sizes."""
    if not is_open(*values):
        return constant(np.array(values, STORAGE[dtype]).reshape(shape))
    view = fresh(shape, dtype)
    view.buffer.sizes = list(values)
    return view


def _regroup_strides(
    shape: tuple[int, ...], strides: tuple[int, ...], wanted: tuple[int, ...]
) -> tuple[int, ...] | None:
    runs: list[list[int]] = []
    for length, stride in zip(shape, strides):
        if runs and runs[-1][1] == length * stride:
            runs[-1] = [runs[-1][0] * length, stride]
        elif length != 1:
            runs.append([length, stride])
    result = []
    for length in wanted:
        if length == 1:
            result.append(runs[0][0] * runs[0][1] if runs else 1)
            continue
        if runs[0][0] % length:
            return None
        runs[0][0] //= length
        result.append(runs[0][0] * runs[0][1])
        if runs[0][0] == 1:
            runs.pop(0)
    return tuple(result)
