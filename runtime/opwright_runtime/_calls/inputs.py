"""Checks an op's inputs against its signature, and gives Python numbers their dtype."""

from collections.abc import Callable, Sequence
from typing import Any

from .._dtypes import HALVES, NAMES, QUANTIZED, Array
from .._errors import ArgumentTypeError
from .._ir.signature import Signature, Tensor
from .numbers import beside_half, held, natural_dtype, numbers_array

_INDICES = ("int64", "int32")
_WIDE = ("float32", "int32", "qint32")


def is_python(value: Any) -> bool:
    """Numbers and nested lists have no dtype of their own."""
    return isinstance(value, int | float | list | tuple | range)


def variable_of(tensor: Tensor) -> str:
    return "T" if tensor.type == "wide" else tensor.type


def members(signature: Signature, inputs: Sequence[Any]) -> list[tuple[Tensor, Any]]:
    """Each input with its declaration: a list's members one by one, and an absent input as None."""
    declared = signature.inputs
    least = sum(not tensor.optional for tensor in declared)
    if not least <= len(inputs) <= len(declared):
        names = ", ".join(tensor.name + "?" * tensor.optional for tensor in declared)
        advice = "attrs go by keyword" if len(inputs) > least else "inputs go by position"
        count = f"{len(inputs)} input{'s' * (len(inputs) != 1)}"
        raise ArgumentTypeError(f"got {count}, but it takes ({names}); {advice}")
    found = []
    given: list[Any] = [*inputs, *[None] * len(declared)]
    for tensor, value in zip(declared, given):
        if tensor.is_list and not (isinstance(value, list | tuple) and value):
            raise ArgumentTypeError(f"{tensor.name} must be a list of one or more tensors")
        for member in value if tensor.is_list else [value]:
            if member is None and not tensor.optional:
                raise ArgumentTypeError(f"{tensor.name} is None, but must be a tensor")
            found.append((tensor, member))
    return found


def regrouped(signature: Signature, tensors: Sequence[Tensor], values: Sequence[Any]) -> list[Any]:
    """The reverse of `members`."""
    groups = [[v for t, v in zip(tensors, values) if t is tensor] for tensor in signature.inputs]
    return [group if tensor.is_list else group[0] for tensor, group in zip(signature.inputs, groups)]


def typed(
    signature: Signature,
    device: str | None,
    given: Sequence[tuple[Tensor, Any]],
    dtype_of: Callable[[Any], str],
) -> tuple[dict[str, str], list[Any]]:
    """What each type variable is, and the values with arrays in place of Python numbers.

    A number beside a 16-bit float or a quantised array may come back in float32. With no device, T may
    be what it may on any.
    """
    if device is not None and device not in signature.dtypes:
        raise ArgumentTypeError(f"it has no {device} kernel; move the arrays to the CPU")
    listed = (dtype for name, each in signature.dtypes.items() if device in (name, None) for dtype in each)
    allowed = {"T": tuple(dict.fromkeys(listed)), "index": _INDICES, **signature.types}
    types: dict[str, str] = {}
    owners: dict[str, str] = {}
    arrays = [(t, dtype_of(v)) for t, v in given if v is not None and not is_python(v)]
    for tensor, dtype in sorted(arrays, key=lambda pair: (pair[0].type == "wide", pair[1] not in QUANTIZED)):
        variable = variable_of(tensor)
        if tensor.type == "wide" and types.get("T") in QUANTIZED and dtype in _WIDE:
            continue
        options = allowed.get(variable, (variable,))
        if variable in types and dtype != types[variable]:
            raise ArgumentTypeError(
                f"{tensor.name} is {dtype}, but {owners[variable]} is {types[variable]}; "
                "they must have one dtype"
            )
        if dtype not in options:
            where = "" if device in ("cpu", None) else f" on {device}"
            raise ArgumentTypeError(f"{tensor.name} is {dtype}, but{where} must be {_listed(options)}")
        if variable != "index":
            types[variable], owners[variable] = dtype, tensor.name
    numbers = {n: numbers_array(t.name, v) for n, (t, v) in enumerate(given) if is_python(v)}
    values = [value for _, value in given]
    for number, array in numbers.items():
        tensor = given[number][0]
        variable = variable_of(tensor)
        alike = [other for n, other in numbers.items() if given[n][0].type == tensor.type]
        dtype = types.get(variable) or natural_dtype(alike, allowed.get(variable, (variable,)))
        if dtype in HALVES and array.ndim == 0:
            values[number] = beside_half(signature, float(array), dtype)
        else:
            values[number] = held(tensor.name, array, dtype)
        if variable != "index":
            types[variable] = dtype
    return types, values


def lists_as_arrays(
    signature: Signature, given: Sequence[tuple[Tensor, Any]], dtype_of: Callable[[Any], str]
) -> list[Any]:
    """The values, with a new array in place of each list, in the dtype that the call gives it."""
    _, values = typed(signature, "cpu", given, dtype_of)
    return [new if isinstance(old, list | tuple | range) else old for (_, old), new in zip(given, values)]


def dtype_name(name: str, array: Array) -> str:
    if array.dtype not in NAMES:
        raise ArgumentTypeError(f"{name} has dtype {array.dtype}, but must hold floats, integers or bool")
    return NAMES[array.dtype]


def _listed(options: Sequence[str]) -> str:
    return options[0] if len(options) == 1 else f"one of {', '.join(options)}"
