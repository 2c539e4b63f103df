"""Results with a shape and a dtype but no values, for tracing."""

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch.fx.experimental import symbolic_shapes

from ..._calls.op import Op
from ..._gradients.pullback import flatten
from ..._ir.signature import Signature, Tensor
from ..._tensors import TensorType
from .arguments import dtype_name

# A symbolic size's present value, without tying the trace to it. PyTorch has renamed this.
_present = getattr(symbolic_shapes, "optimization_hint", None) or symbolic_shapes.hint_int


def fake_results(op: Op, inputs: Sequence[Any], attrs: Mapping[str, Any]) -> list[Any]:
    """Sizes stay symbolic where the spec's patterns give them, and elsewhere each shape is traced anew."""
    tensors = [member for member in flatten(inputs) if isinstance(member, torch.Tensor)]
    # A number is on the CPU even beside tensors that are not.
    device = next((tensor.device for tensor in tensors if tensor.device.type != "cpu"), "cpu")
    is_symbolic = not all(type(size) is int for tensor in tensors for size in tensor.shape)
    is_patterned = is_symbolic and _has_patterned_shapes(op.signature, inputs)

    def describe(value: Any) -> Any:
        if isinstance(value, torch.Tensor):
            return TensorType(
                tuple(map(_present if is_patterned else int, value.shape)), dtype_name(value.dtype)
            )
        return list(map(describe, value)) if isinstance(value, list) else value

    inferred = op.infer(*map(describe, inputs), **attrs)
    types = inferred if isinstance(inferred, tuple) else (inferred,)
    if is_patterned:
        shapes = [_shape(op.signature, output, inputs) for output in op.signature.outputs]
    else:
        shapes = [[_unknown() if size is None else size for size in type.shape] for type in types]
    return [torch.empty(s, dtype=getattr(torch, type.dtype), device=device) for s, type in zip(shapes, types)]


def _unknown() -> Any:
    return torch.library.get_ctx().new_dynamic_size()


def _has_patterned_shapes(signature: Signature, inputs: Sequence[Any]) -> bool:
    if not signature.keeps_shapes or any(isinstance(value, int | list) for value in inputs):
        return False

    def is_known(output: Tensor) -> bool:
        return output.dims == "elementwise" or _shape(signature, output, inputs) is not None

    return all(map(is_known, signature.outputs))


def _shape(signature: Signature, output: Tensor, inputs: Sequence[Any]) -> Any:
    given = [(tensor, value.shape) for tensor, value in zip(signature.inputs, inputs) if value is not None]
    alike = [shape for tensor, shape in given if tensor.dims == output.dims]
    if output.dims == "elementwise":
        return torch.broadcast_shapes(*alike)
    if isinstance(output.dims, str) or any(dim.broadcasts for dim in output.dims) or output.is_list:
        return None
    if alike and output.dims:
        return alike[0]
    sizes: dict[object, Sequence[Any]] = {}
    for tensor, shape in () if signature.has_plan else given:
        if not isinstance(tensor.dims, str) and sum(dim.group for dim in tensor.dims) <= 1:
            start = 0
            for dim in tensor.dims:
                end = start + (len(shape) - len(tensor.dims) + 1 if dim.group else 1)
                sizes.setdefault(dim, shape[start:end])
                start = end
    return [size for dim in output.dims for size in sizes[dim]] if sizes.keys() >= {*output.dims} else None
