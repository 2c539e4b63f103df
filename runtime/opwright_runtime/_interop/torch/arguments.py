"""An op's arguments as PyTorch's dispatcher carries them, and back. `torch.compile` traces the way there."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
import torch

from ... import _arrays
from ..._arrays import as_array
from ..._calls.inputs import members, regrouped, variable_of
from ..._calls.numbers import held, numbers_array
from ..._calls.op import Op
from ..._dtypes import DTYPES, HALVES, INTEGERS
from ..._errors import ArgumentError, ArgumentTypeError
from ..._ir.signature import REQUIRED, Signature, Tensor
from ..._tensors import QTensor

# Python integers given for an integer input stay numbers, since a plan cannot read a fake tensor.
# For each such input this argument holds its position, its number of axes, its shape and its values.
LITERALS = "_literals"
# A Python number beside a 16-bit float travels as a 0-d float64 tensor, so that it keeps its value and a
# traced one stays symbolic. This argument says which tensors those are; a list's members count singly.
NUMBERS = "_numbers"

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


def takes_half_number(signature: Signature) -> bool:
    """Whether two inputs can share a 16-bit float dtype."""
    dtypes = {"T": [dtype for each in signature.dtypes.values() for dtype in each], **signature.types}
    variables = [variable_of(tensor) for tensor in signature.inputs]
    shared = [name for t, name in zip(signature.inputs, variables) if t.is_list or variables.count(name) > 1]
    return any(dtype in HALVES for name in shared for dtype in dtypes.get(name, [name]))


def schema(signature: Signature) -> str:
    """None stands for an attr's default."""

    def declare(tensor: Tensor) -> str:
        may_be_none = tensor.optional or takes_literal(signature, tensor)
        kind = "Tensor[]" if tensor.is_list else "Tensor?" if may_be_none else "Tensor"
        return f"{kind} {tensor.name}=None" if tensor.optional else f"{kind} {tensor.name}"

    attrs = [
        f"{_TYPES[attr.type]} {attr.name}"
        if attr.default is REQUIRED
        else f"{_TYPES[attr.type]}? {attr.name}=None"
        for attr in signature.attrs
    ]
    if any(takes_literal(signature, tensor) for tensor in signature.inputs):
        attrs.append(f"SymInt[]? {LITERALS}=None")
    if takes_half_number(signature):
        attrs.append(f"int[]? {NUMBERS}=None")
    results = ", ".join("Tensor[]" if tensor.is_list else "Tensor" for tensor in signature.outputs)
    arguments = ", ".join([*map(declare, signature.inputs), *(["*", *attrs] if attrs else [])])
    return f"({arguments}) -> " + (f"({results})" if len(signature.outputs) > 1 else results)


def dtype_name(dtype: Any) -> str:
    return str(dtype).removeprefix("torch.")


def pack_attr(kind: str, value: Any) -> Any:
    if value is None:
        return None
    if kind.endswith("_list"):
        items = value if isinstance(value, (list, tuple, range)) else [value]
        return [pack_attr(kind.removesuffix("_list"), item) for item in items]
    return dtype_name(value) if kind == "dtype" else value


def is_python(value: Any) -> bool:
    return isinstance(value, (int, float, list, tuple, range, torch.SymInt, torch.SymFloat))


def is_half_number(value: Any, partner: Any) -> bool:
    is_number = isinstance(value, (int, float, torch.SymInt, torch.SymFloat))
    return is_number and partner is not None and partner.dtype in (torch.float16, torch.bfloat16)


def pack_literal(name: str, position: int, value: Any) -> list[int]:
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
    if torch.compiler.is_compiling():
        _refuse_listed_gradients(name, value)
    elif not isinstance(value, (float, torch.SymInt, torch.SymFloat)):
        value = _check_convertible(name, value, partner)
    try:
        natural = torch.as_tensor(value, device=device)
    except (TypeError, ValueError, RuntimeError) as error:
        raise ArgumentTypeError(f"{name} is not a tensor: {error}") from None
    if partner is None or not is_python(value):
        return natural
    if natural.is_floating_point() and not partner.is_floating_point():
        raise ArgumentError(f"{name} is {value}, which {dtype_name(partner.dtype)} cannot hold")
    return torch.as_tensor(value, dtype=partner.dtype, device=device)


def _check_convertible(name: str, value: Any, partner: Any) -> Any:
    """`torch.as_tensor` would drop a mask or a gradient, and wrap an integer."""
    if not is_python(value):
        array = as_array(name, value)
        is_foreign = not array.flags.writeable or min(array.strides, default=0) < 0
        array = array.copy() if is_foreign else array
        return _arrays.as_tensor(array) if array.dtype.name == "bfloat16" else array
    array = numbers_array(name, value)
    if partner is not None and dtype_name(partner.dtype) in DTYPES:
        held(name, array, dtype_name(partner.dtype))
    return array.tolist()


def _refuse_listed_gradients(name: str, value: Any) -> None:
    if isinstance(value, torch.Tensor) and value.requires_grad and torch.is_grad_enabled():
        raise ArgumentTypeError(
            f"{name} has a member that requires grad, which would be lost; stack them first"
        )
    for member in value if isinstance(value, (list, tuple)) else ():
        _refuse_listed_gradients(name, member)


def as_result(op: Op, result: Any) -> Any:
    if isinstance(result, torch.Tensor):
        return result
    if isinstance(result, np.ndarray):
        return _arrays.as_tensor(result)
    raise quantised_result(op)


def quantised_result(op: Op) -> ArgumentTypeError:
    return ArgumentTypeError(f"{op.name}: the result is quantised, which a PyTorch tensor cannot hold")


def detached(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(detached, value))
    return value.detach() if isinstance(value, torch.Tensor) and value.requires_grad else value


def attrs_of(keywords: Mapping[str, Any]) -> dict[str, Any]:
    return {k: value for k, value in keywords.items() if value is not None and k not in (LITERALS, NUMBERS)}


def unpack(
    signature: Signature,
    tensors: Sequence[Any],
    keywords: Mapping[str, Any],
    as_number: Callable[[Any], Any] = float,
) -> tuple[list[Any], dict[str, Any]]:
    """The inputs and attrs for the op itself."""
    inputs = [*tensors, *[None] * (len(signature.inputs) - len(tensors))]
    if numbers := keywords.get(NUMBERS):
        given = members(signature, inputs)
        values = [as_number(value) if n in numbers else value for n, (_, value) in enumerate(given)]
        inputs = regrouped(signature, [tensor for tensor, _ in given], values)
    literals = list(keywords.get(LITERALS) or ())
    while literals:
        position, rank, *literals = literals
        shape, literals = literals[:rank], literals[rank:]
        array = np.empty(shape, object)
        for number in range(array.size):  # one by one, or NumPy would ask a symbolic size for its value
            array.flat[number] = literals[number]
        inputs[position], literals = array.tolist(), literals[array.size :]
    return inputs, attrs_of(keywords)
