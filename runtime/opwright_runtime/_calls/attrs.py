"""Attr values, checked against their declarations and put in one form."""

import difflib
import numbers
import operator
import reprlib
from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np

from .._arrays import as_array
from .._dtypes import ALL, NAMES
from .._errors import ArgumentError, ArgumentTypeError
from .._ir.open_numbers import OpenNumber, applied
from .._ir.signature import REQUIRED, Attr, Signature
from .._ir.sizes import index
from .._plan.ints import Ints
from .._tensors import Quant
from .keys import is_literal

NUMBER_TYPES = ("int", "float")
_WANTED = {
    "int": "an integer of at most 64 bits",
    "float": "a number",
    "bool": "True or False",
    "string": "a string",
    "int_list": "an integer or a list of integers",
    "float_list": "a number or a list of numbers",
    "int_list_list": "a list of lists of integers",
    "dtype": f"one of {', '.join(ALL)}",
}
_BOUNDS = (
    ("min", operator.ge, "at least"),
    ("max", operator.le, "at most"),
    ("above", operator.gt, "greater than"),
    ("below", operator.lt, "less than"),
)


def checked_attrs(signature: Signature, given: Mapping[str, Any]) -> dict[str, Any]:
    """Every attr of the op, with defaults for those not given."""
    declared = {attr.name: attr for attr in signature.attrs}
    for name in given.keys() - declared.keys():
        raise _no_such_attr(signature, name)
    values = {name: given.get(name, attr.default) for name, attr in declared.items()}
    if missing := [name for name, value in values.items() if value is REQUIRED]:
        raise ArgumentTypeError(f"the call needs {', '.join(f'{name}=' for name in missing)}")
    return {name: checked_attr(declared[name], value) for name, value in values.items()}


def literal_attrs(signature: Signature, given: Mapping[str, Any]) -> dict[str, Any]:
    """The same attrs as Python literals, which a key can hold."""
    return {
        name: value if is_literal(value) else _literal(signature, name, value)
        for name, value in given.items()
    }


def _literal(signature: Signature, name: str, value: Any) -> Any:
    if (type(value) is np.ndarray or isinstance(value, np.generic)) and is_literal(listed := value.tolist()):
        return listed
    attr = next((attr for attr in signature.attrs if attr.name == name), None)
    if attr is None:
        raise _no_such_attr(signature, name)
    return plain_value(checked_attr(attr, value))


def _no_such_attr(signature: Signature, name: str) -> ArgumentTypeError:
    declared = [attr.name for attr in signature.attrs]
    close = difflib.get_close_matches(name, declared, n=1)
    hint = f"did you mean {close[0]}?" if close else f"it has {', '.join(declared) or 'none'}"
    hint = "inputs go by position" if name in [tensor.name for tensor in signature.inputs] else hint
    return ArgumentTypeError(f"there is no attr {name}; {hint}")


def plain_value(value: Any) -> Any:
    """A checked attr in Python's own types."""
    if isinstance(value, tuple):
        return tuple(map(plain_value, value))
    return str.__str__(value) if isinstance(value, str) else value


def checked_attr(attr: Attr, value: Any) -> Any:
    if value is None and attr.default is None:
        return None
    try:
        result = _convert(attr.type, value)
    except (TypeError, ValueError, KeyError, OverflowError):
        raise ArgumentTypeError(
            f"{attr.name} is {reprlib.repr(value)}, but must be {_WANTED[attr.type]}"
        ) from None
    if attr.ignore_case and isinstance(result, str):
        result = next((choice for choice in attr.choices if choice.lower() == result.lower()), result)
    if attr.choices and result not in attr.choices:
        choices = ", ".join(map(repr, attr.choices))
        raise ArgumentError(f"{attr.name} is {reprlib.repr(result)}, but must be one of {choices}")
    for field, holds, words in _BOUNDS:
        bound = getattr(attr, field)
        if bound is not None and not all(holds(item, bound) for item in _numbers(result)):
            subject = "each element " if isinstance(result, tuple) else ""
            raise ArgumentError(f"{attr.name} is {result}, but {subject}must be {words} {bound}")
    return result


def checked_out_quant(out_quant: Any) -> Any:
    """A pair of literals. Its values are checked once the result's dtype is known."""
    if out_quant is None or isinstance(out_quant, Quant):
        return out_quant
    if isinstance(out_quant, tuple | list) and len(out_quant) == 2:
        pair = tuple(part if is_literal(part) else as_array("out_quant", part).tolist() for part in out_quant)
        if is_literal(pair):
            return pair
    raise ArgumentTypeError(f"out_quant is {reprlib.repr(out_quant)}, but must be (scale, zero_point)")


def _convert(kind: str, value: Any) -> Any:
    if type(value) is OpenNumber and kind in NUMBER_TYPES:
        return applied(partial(_convert, kind), value)
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if kind.endswith("_list"):
        inner = kind.removesuffix("_list")
        is_list = isinstance(value, list | tuple | range)
        if inner == "int_list" and not (is_list and all(hasattr(item, "__len__") for item in value)):
            raise TypeError
        return Ints(_convert(inner, item) for item in (value if is_list else [value]))
    match kind:
        case "int" if not isinstance(value, bool) and -(2**63) <= index(value) < 2**63:
            return index(value)
        case "float" if isinstance(value, numbers.Real):
            return float(value)
        case "bool" if isinstance(value, int) and value in (0, 1):
            return bool(value)
        case "string" if isinstance(value, str):
            return value
        case "dtype" if isinstance(value, type | np.dtype):
            return NAMES[np.dtype(value)]
        case "dtype" if value is not None:
            name = str(value).removeprefix("torch.")
            return name if name in ALL else NAMES[np.dtype(value)]
    raise TypeError


def _numbers(value: Any) -> list[Any]:
    return [number for item in value for number in _numbers(item)] if isinstance(value, tuple) else [value]
