"""Runs adapter code on arrays, an op at a time."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from .._arrays import as_array, is_dask, is_on_gpu, is_torch, refuse_derivatives, refuse_mask
from .._calls.arrays import Constant
from .._calls.inputs import is_python
from .._calls.libraries import dispatcher
from .._dtypes import Array, raw_dtype
from .._errors import ArgumentError
from .._ir.views import View, fresh
from .._plan.planner import resolved_shape
from .._tensors import QTensor, Quant
from .node import TensorSequence


@dataclass(frozen=True, eq=False)
class EagerTensor:
    """An argument or a result, with the fields that adapter code reads from a view."""

    # As the caller gave it, so that a Python scalar still takes its neighbour's dtype.
    stored: Any
    dtype: str
    shape: tuple[int, ...]
    quant: Quant | None = None
    is_copy: bool = False  # so what is written to it does not reach the caller

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    def raw(self) -> "EagerTensor":
        return replace(self, dtype=raw_dtype(self.dtype), quant=None)


def wrap(value: Any) -> EagerTensor:
    if isinstance(value, QTensor):
        return EagerTensor(value.data, value.dtype, value.shape, value._quant)
    array, is_copy = value, False
    if is_torch(value):
        refuse_mask("an input", value)
        refuse_derivatives("an input", value)
    elif not (is_dask(value) or is_on_gpu(value) or isinstance(value, Constant)):
        array = as_array("an input", value)
        is_copy = array is not value and array.base is None  # of a NumPy scalar, or in another byte order
        value = value if is_python(value) else array
    dtype = getattr(array.dtype, "name", None) or str(array.dtype).removeprefix("torch.")
    return EagerTensor(value, dtype, tuple(array.shape), is_copy=is_copy)


def unwrap(value: Any) -> Any:
    if isinstance(value, TensorSequence):
        return None if value.members is None else unwrap(list(value.members))
    if isinstance(value, list | tuple):
        items = [unwrap(item) for item in value]
        return items if isinstance(value, list) else tuple(items)
    if not isinstance(value, EagerTensor | View):
        return value
    stored = _data_of(value)
    return stored if value.quant is None else QTensor._trusted(as_array("an input", stored), value.quant)


class Eager:
    """A planner's `call`, `read` and `reshaped`, with nothing put off."""

    def __init__(self, find_op: Callable[[str], Any]) -> None:
        self._find_op = find_op

    def call(self, op: str, /, *inputs: Any, **attrs: Any) -> Any:
        result = self._find_op(op)(*unwrap(inputs), **attrs)
        return tuple(map(wrap, result)) if isinstance(result, list | tuple) else wrap(result)

    def read(self, tensor: EagerTensor | View, /) -> Array:
        value = _data_of(tensor)
        if is_on_gpu(value):
            return np.asarray(dispatcher("gpu").read_back("an input", value))
        return as_array("an input", value)

    def reshaped(self, tensor: EagerTensor | View, shape: Sequence[int], /) -> EagerTensor:
        view = fresh(tensor.shape, tensor.dtype, tensor.quant).reshaped(resolved_shape(tensor.shape, shape))
        if view is None:
            raise ArgumentError(
                f"the shape {tuple(shape)} splits or merges the axis that has a scale per channel"
            )
        if is_on_gpu(stored := _data_of(tensor)):
            return EagerTensor(stored.reshape(view.shape), view.dtype, view.shape)
        return EagerTensor(np.reshape(stored, view.shape), view.dtype, view.shape, view.quant)


def _data_of(tensor: EagerTensor | View) -> Any:
    """The only views here are the constants that plan code makes."""
    return tensor.value if isinstance(tensor, View) else tensor.stored
