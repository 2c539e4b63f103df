"""A checked adapter entry."""

import ast
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import Any

from .._yaml.problems import Span
from .plan import OpCall
from .syntax import structure


@dataclass(frozen=True)
class Input:
    name: str  # the framework's
    variable: str
    mark: str = ""  # `?` if it is optional, `...` if it stands for the rest


@dataclass(frozen=True)
class Function:
    """The body of a generated function, and the variables that it takes."""

    parameters: tuple[str, ...]
    variables: frozenset[str]  # those that it assigns too
    body: tuple[ast.stmt, ...]


@dataclass(frozen=True)
class Declaration:
    """What only MindSpore's C++ needs. The mappings go by the framework's names."""

    op: str
    symbol: str
    backend: Mapping[str, str]
    types: Mapping[str, str]
    input_types: Mapping[str, str]  # of the inputs that the backend takes as attrs


@dataclass(frozen=True)
class AdapterEntry:
    """Attrs go by the framework's names; `attrs` maps each one that is read to its variable."""

    framework: str
    names: tuple[str, ...]
    span: Span = field(compare=False, repr=False)
    first_opset: int | None
    last_opset: int | None
    inputs: tuple[Input, ...]
    outputs: tuple[str, ...]
    attrs: Mapping[str, str]
    defaults: Mapping[str, Any]
    required: tuple[str, ...]
    values: Mapping[str, Mapping[Any, Any]]
    only: Mapping[str, tuple[Any, ...]]
    ignore: tuple[str, ...]
    when: Function | None
    plan: Function
    then: str | None
    declaration: Declaration | None
    calls: tuple[OpCall, ...]

    def condition(self, names: Mapping[str, str]) -> Hashable:
        """Equal for entries whose `when` reads the same, once these names are changed."""
        return structure(self.when.body if self.when else (), names)

    def overlaps(self, other: "AdapterEntry") -> bool:
        """Whether some opset is covered by both."""
        first = max(self.first_opset or 0, other.first_opset or 0)
        return all(last is None or first <= last for last in (self.last_opset, other.last_opset))
