"""One entry of a spec's `adapters:`, as a generated package declares it."""

import difflib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from .._errors import ArgumentTypeError, UnsupportedError
from .opsets import newest_opset


@dataclass(frozen=True)
class Entry:
    """`inputs` are variable names, with `?` if optional and `...` for the rest.

    Attrs go by the framework's names.
    """

    names: tuple[str, ...]
    op: str
    plan: Callable[..., Any]
    inputs: tuple[str, ...]
    input_names: tuple[str, ...]
    output_names: tuple[str, ...]
    first_opset: int | None = None
    last_opset: int | None = None
    when: Callable[..., Any] | None = None
    attrs: Mapping[str, str] = field(default_factory=dict)
    backend: Mapping[str, str] = field(default_factory=dict)
    defaults: Mapping[str, Any] = field(default_factory=dict)
    values: Mapping[str, Mapping[Any, Any]] = field(default_factory=dict)
    only: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    required: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    any_case: tuple[str, ...] = ()
    then: str | None = None
    dtype_inputs: tuple[int, ...] = ()  # the positions of inputs that are a dtype, not a tensor

    def covers(self, name: str, opset: int | None) -> bool:
        """None stands for the newest opset."""
        if opset is None:
            return self.last_opset is None
        return (self.first_opset or opset) <= opset <= (self.reach(name) or opset)

    def reach(self, name: str) -> int | None:
        """The last opset of the op `name`, if any. One that we have not seen may change its meaning."""
        newest = newest_opset(name)
        if self.last_opset is not None or newest is None:
            return self.last_opset
        return max(newest, self.first_opset or 1)

    @property
    def list_inputs(self) -> tuple[int, ...]:
        """The positions of inputs that come as a list each. One `...` alone is spread out instead."""
        positions = tuple(i for i, declared in enumerate(self.inputs) if declared.endswith("..."))
        return positions if len(positions) > 1 else ()

    def bound_inputs(self, owner: str, inputs: Sequence[Any]) -> dict[str, Any]:
        rest = list(inputs)
        while rest and rest[-1] is None:
            rest.pop()
        count, lists = len(rest), self.list_inputs
        variables: dict[str, Any] = {}
        for position, declared in enumerate(self.inputs):
            name = declared.rstrip("?.")
            if position in lists:
                variables[name] = (rest.pop(0) if rest else None) or []
                continue
            if declared.endswith("..."):
                length = max(len(rest) - (len(self.inputs) - 1 - position), 0)
                variables[name], rest = rest[:length], rest[length:]
                continue
            variables[name] = rest.pop(0) if rest else None
            if variables[name] is None and not declared.endswith("?"):
                raise ArgumentTypeError(
                    f"{owner}: input {self.input_names[position]} is missing; "
                    f"the inputs are ({', '.join(self.inputs)})"
                )
        if rest:
            raise ArgumentTypeError(f"{owner}: got {count} inputs, but takes ({', '.join(self.inputs)})")
        return variables

    def with_defaults(self, attrs: Mapping[str, Any]) -> dict[str, Any]:
        """A value for each attr that the entry reads, under the framework's name."""
        with_defaults = {}
        for name in self.attrs:
            value = attrs.get(name)
            if value is None:
                value = self.defaults.get(name)
            with_defaults[name] = value.upper() if name in self.any_case and isinstance(value, str) else value
        return with_defaults

    def bound_attrs(self, attrs: Mapping[str, Any]) -> dict[str, Any]:
        variables = self.with_defaults(attrs)
        mapped = {}
        for name, value in variables.items():
            table = self.values.get(name, {})
            mapped[self.attrs[name]] = table.get(value, value) if isinstance(value, str | int) else value
        return variables | mapped

    def check(self, owner: str, attrs: Mapping[str, Any], harmless: Sequence[str]) -> None:
        """Refuse what can be refused without seeing a tensor."""
        unknown = [name for name in attrs if name not in (*self.attrs, *self.ignore, *harmless)]
        if unknown:
            close = difflib.get_close_matches(unknown[0], self.attrs, n=1)
            raise UnsupportedError(
                f"{owner}: the attr {', '.join(unknown)} is not supported"
                + (f" (did you mean {close[0]}?)" if close else "")
                + f"; it takes {', '.join(self.attrs) or 'no attrs'}"
            )
        with_defaults = self.with_defaults(attrs)
        for name in self.required:
            if with_defaults[name] is None:
                raise ArgumentTypeError(f"{owner}: the attr {name} is required")
        for name, allowed in self.only.items():
            value = _comparable(with_defaults[name])
            if value is not None and value not in [*allowed, *self.values.get(name, ())]:
                raise UnsupportedError(
                    f"{owner}: {name} is {value!r}, but must be {' or '.join(map(repr, allowed))}"
                )


def _comparable(value: Any) -> Any:
    if isinstance(value, np.dtype) or (isinstance(value, type) and issubclass(value, np.generic)):
        return np.dtype(value).name
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    return list(value) if isinstance(value, tuple) else value
