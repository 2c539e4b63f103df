"""The `planner` that adapter code sees: it converts a framework's values on their way to an op."""

import reprlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from .._dtypes import QUANTIZED, Array
from .._errors import UnsupportedError
from .type_codes import SUPPORTED, type_name


class Caller(Protocol):
    """A planner, or the stand-in that runs each op at once."""

    def call(self, op: str, /, *inputs: Any, **attrs: Any) -> Any: ...

    def read(self, tensor: Any, /) -> Array: ...

    def reshaped(self, tensor: Any, shape: Sequence[int], /) -> Any: ...


@dataclass(frozen=True)
class TensorSequence:
    """ONNX's sequence, or with None its empty optional. An optional that holds a value is that value."""

    members: tuple[Any, ...] | None


def is_tensor(value: Any) -> bool:
    return hasattr(value, "quant")


class NodePlanner:
    """`owner` starts every message; `attr_types` gives the types of an op's attrs."""

    def __init__(self, caller: Caller, owner: str, attr_types: Callable[[str], Mapping[str, str]]) -> None:
        self._caller, self._owner, self._attr_types = caller, owner, attr_types

    def call(self, op: str, /, *inputs: Any, out_quant: Any = None, **attrs: Any) -> Any:
        listed = (each for value in inputs for each in (value if isinstance(value, list) else [value]))
        if any(isinstance(value, TensorSequence) for value in listed):
            raise self.refusal("a sequence or an empty optional in place of a tensor")
        types = self._attr_types(op)
        settings = {
            name: self._convert_attr(name, value, types.get(name))
            for name, value in attrs.items()
            if value is not None
        }
        if out_quant is not None:
            settings["out_quant"] = out_quant
        given = [list(value) if isinstance(value, range) else value for value in inputs]
        while given and given[-1] is None:
            given.pop()
        return self._caller.call(op, *given, **settings)

    def read(self, tensor: Any, /) -> Array:
        return self._caller.read(tensor)

    def reshaped(self, tensor: Any, shape: Sequence[int], /) -> Any:
        return self._caller.reshaped(tensor, shape)

    def plain(self, value: Any) -> Any:
        """Python numbers and lists in place of tensors, arrays, tuples and ranges."""
        if is_tensor(value):
            value = self.read(value)
        if isinstance(value, np.ndarray | np.generic):
            return value.tolist()
        if isinstance(value, list | tuple | range):
            return [self.plain(item) for item in value]
        return value

    def dtype(self, name: str, code: Any) -> str:
        found = type_name(code) if isinstance(code, str | int) else np.dtype(code).name
        if found not in SUPPORTED and found not in QUANTIZED:
            raise self.refusal(name, found, ", ".join(SUPPORTED))
        return found

    def refusal(self, name: str, value: Any = None, allowed: str = "", when: str = "") -> UnsupportedError:
        """The error for an attr or input whose value is valid in its framework, but not implemented."""
        shown = f"a {value.dtype} tensor of shape {value.shape}" if is_tensor(value) else reprlib.repr(value)
        subject = name if value is None else f"{name} is {shown}, which"
        hint = f" (supported: {allowed})" if allowed else f" (refused when `{when}`)" if when else ""
        return UnsupportedError(f"{self._owner}: {subject} is not supported{hint}")

    def _convert_attr(self, name: str, value: Any, kind: str | None) -> Any:
        if kind == "dtype":
            return self.dtype(name, value)
        value = self.plain(value)
        if kind in ("int", "float", "bool"):
            while isinstance(value, list) and len(value) == 1:
                value = value[0]
        if kind == "bool" and isinstance(value, int) and value in (0, 1):
            return bool(value)
        return value
