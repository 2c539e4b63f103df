"""Runs adapter code on arrays, an op at a time."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from .._critical import critical_section
from .._dtypes import Array
from .._errors import ArgumentError, ArgumentTypeError
from .._ops.arrays import is_on_gpu
from .._plan.planner import resolved_shape
from .._plan.views import View, fresh
from .._tensors import QTensor, Quant


@dataclass(frozen=True, eq=False)
class Tensor:
    """An argument or a result, with the fields that adapter code reads from a view."""

    # As the caller gave it, so that a Python scalar still takes its neighbour's dtype.
    stored: Any
    dtype: str
    shape: tuple[int, ...]
    quant: Quant | None = None

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def raw(self) -> "Tensor":
        return replace(self, dtype=self.dtype.removeprefix("q"), quant=None)


def wrapped(value: Any) -> Tensor:
    if isinstance(value, QTensor):
        return Tensor(value.data, value.dtype, value.shape, value._quant)
    try:
        array = value if hasattr(value, "dtype") and hasattr(value, "shape") else np.asarray(value)
    except ValueError as error:
        raise ArgumentTypeError(f"an input is not an array: {error}") from None
    dtype = getattr(array.dtype, "name", None) or str(array.dtype).removeprefix("torch.")
    return Tensor(value, dtype, tuple(array.shape))


def unwrapped(value: Any) -> Any:
    if isinstance(value, list | tuple):
        items = [unwrapped(item) for item in value]
        return items if isinstance(value, list) else tuple(items)
    if not isinstance(value, Tensor | View):
        return value
    stored = _stored(value)
    return stored if value.quant is None else QTensor._trusted(np.asarray(stored), value.quant)


class Eager:
    """A planner's `call`, `read` and `reshaped`, with nothing put off."""

    def __init__(self, find_op: Callable[[str], Any]) -> None:
        self._find_op = find_op

    def call(self, op: str, /, *inputs: Any, **attrs: Any) -> Any:
        result = self._find_op(op)(*unwrapped(inputs), **attrs)
        return tuple(map(wrapped, result)) if isinstance(result, list | tuple) else wrapped(result)

    def read(self, tensor: Tensor | View, /) -> Array:
        value = _stored(tensor)
        if is_on_gpu(value):
            with critical_section():
                from .._cuda.dispatch import read_back

            return read_back("an input", value)
        return np.asarray(value)

    def reshaped(self, tensor: Tensor | View, shape: Sequence[int], /) -> Tensor:
        view = fresh(tensor.shape, tensor.dtype, tensor.quant).reshaped(resolved_shape(tensor.shape, shape))
        if view is None:
            raise ArgumentError(
                f"the shape {tuple(shape)} splits or merges the axis that has a scale per channel"
            )
        if is_on_gpu(stored := _stored(tensor)):
            return Tensor(stored.reshape(view.shape), view.dtype, view.shape)
        return Tensor(np.reshape(stored, view.shape), view.dtype, view.shape, view.quant)


def _stored(tensor: Tensor | View) -> Any:
    """The only views here are the constants that plan code makes."""
    return tensor.value if isinstance(tensor, View) else tensor.stored
