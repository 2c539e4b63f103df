"""Checks an op's inputs against its signature, and gives Python numbers their dtype."""

import reprlib
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from .._dtypes import NAMES, QUANTIZED, STORAGE, Array
from .._errors import ArgumentError, ArgumentTypeError
from .signature import Signature, Tensor

_INDICES = ("int64", "int32")
_WIDE = ("float32", "int32", "qint32")


def is_python(value: Any) -> bool:
    """Numbers and nested lists have no dtype of their own."""
    return isinstance(value, int | float | list | tuple | range)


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
    signature: Signature, device: str, given: Sequence[tuple[Tensor, Any]], dtype_of: Callable[[Any], str]
) -> tuple[dict[str, str], list[Any]]:
    """What each type variable is, and the values with arrays in place of Python numbers."""
    if device not in signature.dtypes:
        raise ArgumentTypeError(f"it has no {device} kernel; move the arrays to the CPU")
    allowed = {"T": signature.dtypes[device], "index": _INDICES, **signature.types}
    types: dict[str, str] = {}
    owners: dict[str, str] = {}
    arrays = [(t, dtype_of(v)) for t, v in given if v is not None and not is_python(v)]
    for tensor, dtype in sorted(arrays, key=lambda pair: (pair[0].type == "wide", pair[1] not in QUANTIZED)):
        variable = "T" if tensor.type == "wide" else tensor.type
        if tensor.type == "wide" and types.get("T") in QUANTIZED and dtype in _WIDE:
            continue
        options = allowed.get(variable, (variable,))
        if variable in types and dtype != types[variable]:
            raise ArgumentTypeError(
                f"{tensor.name} is {dtype}, but {owners[variable]} is {types[variable]}; "
                "they must have one dtype"
            )
        if dtype not in options:
            where = f" on {device}" * (device != "cpu")
            raise ArgumentTypeError(f"{tensor.name} is {dtype}, but{where} must be {_listed(options)}")
        if variable != "index":
            types[variable], owners[variable] = dtype, tensor.name
    numbers = {n: _array(t.name, v) for n, (t, v) in enumerate(given) if is_python(v)}
    values = [value for _, value in given]
    for number, array in numbers.items():
        tensor = given[number][0]
        variable = "T" if tensor.type == "wide" else tensor.type
        alike = [other for n, other in numbers.items() if given[n][0].type == tensor.type]
        dtype = types.get(variable) or _natural(alike, allowed.get(variable, (variable,)))
        values[number] = _held(tensor.name, array, dtype)
        if variable != "index":
            types[variable] = dtype
    return types, values


def dtype_name(name: str, array: Array) -> str:
    if array.dtype not in NAMES:
        raise ArgumentTypeError(f"{name} has dtype {array.dtype}, but must hold floats, integers or bool")
    return NAMES[array.dtype]


def _array(name: str, value: Any) -> Array:
    try:
        array = np.asarray(value)
    except ValueError:
        raise ArgumentError(f"{name} is {reprlib.repr(value)}, whose rows differ in length") from None
    if array.dtype.kind not in "biuf":
        raise ArgumentTypeError(f"{name} is {reprlib.repr(value)}, but must hold numbers of at most 64 bits")
    return array


def _natural(arrays: Sequence[Array], options: Sequence[str]) -> str:
    """NumPy's own choice if the op takes it, and else the nearest that it does."""
    own = np.result_type(*arrays).name
    nearest = (own, *(("int64", "int32") if own[0] != "f" else ()), "float64", "float32", *options)
    return next(dtype for dtype in nearest if dtype in options)


def _held(name: str, array: Array, dtype: str) -> Array:
    """Beside quantised tensors a number keeps its real value, in float32."""
    with np.errstate(over="ignore", invalid="ignore"):
        held = array.astype(np.float32 if dtype in QUANTIZED else STORAGE[dtype])
    if held.dtype.kind != "f" and not np.array_equal(held, array):
        raise ArgumentError(f"{name} is {reprlib.repr(array.tolist())}, which {dtype} cannot hold")
    return held


def _listed(options: Sequence[str]) -> str:
    return options[0] if len(options) == 1 else f"one of {', '.join(options)}"
