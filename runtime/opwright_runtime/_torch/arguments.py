"""An op's arguments as PyTorch's dispatcher carries them, and back. `torch.compile` traces the way there."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import torch

from .._dtypes import INTEGERS
from .._errors import ArgumentError, ArgumentTypeError
from .._ops.signature import REQUIRED, Signature, Tensor
from .._tensors import QTensor

# Python integers given for an integer input stay numbers, since a plan cannot read a fake tensor.
# For each such input this argument holds its position, its number of axes, its shape and its values.
LITERALS = "_literals"

_TYPES = {
    "int": "int",
    "float": "float",
    "bool": "bool",
    "string": "str",
    "dtype": "str",
    "int_list": "int[]",
    "float_list": "float[]",
    "int_list_list": "int[][]",
}


def takes_literal(signature: Signature, tensor: Tensor) -> bool:
    options = signature.types.get(tensor.type, [tensor.type])
    return not tensor.is_list and all(dtype == "index" or dtype in INTEGERS for dtype in options)


def schema(signature: Signature) -> str:
    """None stands for an attr's default."""

    def spelt(tensor: Tensor) -> str:
        kind = "[]" if tensor.is_list else "?" * (tensor.optional or takes_literal(signature, tensor))
        return f"Tensor{kind} {tensor.name}{'=None' * tensor.optional}"

    attrs = [
        f"{_TYPES[attr.type]} {attr.name}"
        if attr.default is REQUIRED
        else f"{_TYPES[attr.type]}? {attr.name}=None"
        for attr in signature.attrs
    ]
    if any(takes_literal(signature, tensor) for tensor in signature.inputs):
        attrs.append(f"int[]? {LITERALS}=None")
    results = ", ".join("Tensor[]" if tensor.is_list else "Tensor" for tensor in signature.outputs)
    arguments = ", ".join([*map(spelt, signature.inputs), *["*"] * bool(attrs), *attrs])
    return f"({arguments}) -> " + (f"({results})" if len(signature.outputs) > 1 else results)


def dtype_name(dtype: Any) -> str:
    return str(dtype).removeprefix("torch.")


def packed_attr(kind: str, value: Any) -> Any:
    if value is None:
        return None
    if kind.endswith("_list"):
        items = value if isinstance(value, (list, tuple, range)) else [value]
        return [packed_attr(kind.removesuffix("_list"), item) for item in items]
    return dtype_name(value) if kind == "dtype" else value


def is_python(value: Any) -> bool:
    return isinstance(value, (int, float, list, tuple, range, torch.SymInt)) and not isinstance(
        value, np.generic
    )


def packed_literal(name: str, position: int, value: Any) -> list[int]:
    shape, items = [], [value]
    while items and isinstance(items[0], (list, tuple, range)):
        shape.append(len(items[0]))
        if any(not isinstance(item, (list, tuple, range)) or len(item) != shape[-1] for item in items):
            raise ArgumentError(f"{name} is {value}, whose rows differ in length")
        items = [inner for item in items for inner in item]
    if not all(isinstance(item, (int, torch.SymInt, np.integer)) for item in items):
        raise ArgumentTypeError(f"{name} is {value}, but must hold integers")
    return [position, len(shape), *shape, *items]


def as_tensor(name: str, value: Any, partner: Any, device: Any) -> Any:
    """Python numbers take the dtype of `partner`, a tensor of the same type variable, if there is one."""
    if value is None or isinstance(value, torch.Tensor):
        return value
    if isinstance(value, QTensor):
        raise ArgumentTypeError(f"{name} is a QTensor, but this module takes PyTorch tensors")
    try:
        natural = torch.as_tensor(value, device=device)
    except (TypeError, ValueError, RuntimeError) as error:
        raise ArgumentTypeError(f"{name} is not a tensor: {error}") from None
    if partner is None or not is_python(value):
        return natural
    if natural.is_floating_point() and not partner.is_floating_point():
        raise ArgumentError(f"{name} is {value}, which {dtype_name(partner.dtype)} cannot hold")
    return torch.as_tensor(value, dtype=partner.dtype, device=device)


def unpacked(
    signature: Signature, tensors: Sequence[Any], keywords: Mapping[str, Any]
) -> tuple[list[Any], dict[str, Any]]:
    """The inputs and attrs for the op itself."""
    inputs = [*tensors, *[None] * (len(signature.inputs) - len(tensors))]
    attrs = {name: value for name, value in keywords.items() if value is not None}
    literals = list(attrs.pop(LITERALS, ()))
    while literals:
        position, rank, *literals = literals
        shape, end = literals[:rank], rank + int(np.prod(literals[:rank]))
        inputs[position] = np.array(literals[rank:end], np.int64).reshape(shape).tolist()
        literals = literals[end:]
    return inputs, attrs
