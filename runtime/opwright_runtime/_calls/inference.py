"""An op's result types from its input types: a plan that schedules nothing."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from .._dtypes import QUANTIZED, Array
from .._errors import ArgumentError
from .._ir.computation import Computation
from .._ir.recurrence import Recurrence
from .._ir.sizes import is_open
from .._ir.views import Trimmed, View, fresh
from .._plan.helpers.tensors import open_tensor
from .._plan.planner import Planner, ValueNeeded
from .._tensors import Quant, TensorType, checked_quant
from .arrays import host_array
from .inputs import members, regrouped

if TYPE_CHECKING:
    from .op import Op


class _Shapes(Planner):
    only_infers = True

    def compute(self, computation: Computation) -> None:
        """Shapes need no kernel."""

    def _makes_chains(self, computations: Sequence[Computation]) -> bool:
        return False

    def _check_room(self, nbytes: int, purpose: str) -> None:
        """Nor any memory."""

    def _make_room(self, shape: Sequence[int], dtype: str) -> None:
        if not is_open(*shape):
            super()._make_room(shape, dtype)

    def read(self, view: View) -> Array:
        sizes = view.buffer.sizes
        if sizes and view.is_dense and view.size == len(sizes):
            return np.array(sizes, object).reshape(view.shape)
        return super().read(view)

    def repeat(self, recurrence: Recurrence) -> None:
        """Nor a loop."""


def infer(
    op: "Op", inputs: Sequence[Any], attrs: Mapping[str, Any], out_quant: Any
) -> TensorType | tuple[TensorType, ...]:
    result = result_views(op, inputs, attrs, out_quant)
    return tuple(map(_type, result)) if isinstance(result, tuple) else _type(result)


def result_views(op: "Op", inputs: Sequence[Any], attrs: Mapping[str, Any], out_quant: Any = None) -> Any:
    """An input may also be a view, and sizes may be open."""
    with op.named_errors():
        given = members(op.signature, inputs)
        values = [_argument(tensor.name, value) for tensor, value in given]
        arguments = regrouped(op.signature, [tensor for tensor, _ in given], values)
        try:
            return op.plan(_Shapes(op.registry), arguments, attrs, out_quant)
        except ValueNeeded as needed:
            names = [
                t.name for (t, _), v in zip(given, values) if getattr(v, "buffer", 0) is needed.view.buffer
            ]
            message = f"the result's shape depends on the values of {names[0] if names else 'an input'}"
            raise ArgumentError(f"{message}; give it as an array or a list") from None


def _argument(name: str, value: Any) -> Any:
    if isinstance(value, TensorType | View):
        return _view(name, value) if isinstance(value, TensorType) else value
    return open_tensor(value, "int64") or host_array(name, value)


def _view(name: str, type: TensorType) -> View:
    if not all(isinstance(size, int) for size in type.shape):
        raise ArgumentError(f"{name} has shape {type.shape}, but every size must be known")
    if type.scale is None:
        return fresh(type.shape, type.dtype, Quant((1.0,), (0,)) if type.dtype in QUANTIZED else None)
    quant = checked_quant(name, type.dtype, type.shape, type.scale, type.zero_point, type.axis)
    return fresh(type.shape, type.dtype, quant)


def _type(result: View | Trimmed) -> TensorType:
    if isinstance(result, View):
        return result.type
    shape = tuple(None if axis == result.axis else size for axis, size in enumerate(result.view.shape))
    return replace(result.view.type, shape=shape)
