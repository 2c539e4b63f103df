"""What a spec declares. The generator builds these records, and writes them into the package."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import Any, Literal


class Required(Enum):
    REQUIRED = "required"


REQUIRED = Required.REQUIRED


@dataclass(frozen=True)
class Dim:
    """One entry between a tensor's brackets: `K`, `*B`, `G*C`, `4*H`, `C|1`. Each factor takes an index."""

    factors: tuple[str | int, ...]
    group: bool = False
    broadcasts: bool = False

    def __str__(self) -> str:
        text = ("*" if self.group else "") + "*".join(map(str, self.factors))
        return f"{text}|1" if self.broadcasts else text


@dataclass(frozen=True)
class Domain:
    """The values that an input is meant for, both ends included. Calls do not check it."""

    min: float = -math.inf
    max: float = math.inf

    def __str__(self) -> str:
        low, high = f"{self.min:.12g}", f"{self.max:.12g}"
        if self.max == math.inf:
            return f"{low} or more"
        return f"{high} or less" if self.min == -math.inf else f"from {low} to {high}"


@dataclass(frozen=True)
class Tensor:
    name: str
    type: str  # T, another type variable, a dtype, index, wide or real; for an output also a variable
    dims: tuple[Dim, ...] | Literal["elementwise", "any"] = "elementwise"
    optional: bool = False
    fill: float = 0  # what `compute` sees in place of an absent input
    is_list: bool = False
    domain: Domain | None = None

    @property
    def axes(self) -> tuple[str | int, ...]:
        """What each subscript ranges over."""
        return () if isinstance(self.dims, str) else tuple(f for dim in self.dims for f in dim.factors)

    def __str__(self) -> str:
        dims = self.dims
        shape = {"elementwise": "", "any": "[...]"}[dims] if isinstance(dims, str) else None
        text = self.type + (f"[{', '.join(map(str, dims))}]" if shape is None else shape)
        text += ("?" if self.optional else "") + (f"={self.fill:g}" if self.fill else "")
        return f"[{text}]" if self.is_list else text


@dataclass(frozen=True)
class Attr:
    name: str
    type: str
    default: Any = REQUIRED
    choices: tuple[Any, ...] = ()
    ignore_case: bool = False
    min: float | None = None
    max: float | None = None
    above: float | None = None
    below: float | None = None
    doc: str = ""


@dataclass(frozen=True)
class Gradient:
    """Roles are `x`, `grad(x)` or `shape(x)`, for a tensor `x` of the forward op."""

    of: str
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    when: str | None = None  # as the spec wrote it; `Op.gradient_holds` evaluates it


@dataclass(frozen=True)
class Tolerance:
    reason: str
    relative: float | None = None
    absolute: float | None = None


@dataclass(frozen=True)
class Signature:
    name: str
    function: str
    family: str
    doc: str
    inputs: tuple[Tensor, ...]
    outputs: tuple[Tensor, ...]
    dtypes: Mapping[str, tuple[str, ...]]
    attrs: tuple[Attr, ...] = ()
    aliases: tuple[str, ...] = ()
    types: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    tables: tuple[Tensor, ...] = ()
    layout: Mapping[str, str] = field(default_factory=dict)
    out_quant: str | Mapping[str, tuple[float, int]] | None = None
    kind: Literal["compute", "reshape", "same_as", "algorithm"] = "compute"
    formula: str = ""  # `compute`, `same_as` or `algorithm`, as the spec wrote it
    has_plan: bool = False  # plan code or a window, so the patterns alone do not say which shapes fit
    sums: bool = False  # the equations hold a sum, a mean, a product or a recurrence
    stops_gradient: bool = False  # so its gradient is not the slope of its values
    examples: tuple[Mapping[str, Any], ...] = ()
    tolerance: Tolerance | None = None
    gradient: Gradient | None = None
    # In a derived backward op: for each tensor that holds a gradient, the forward op's tensor that it is of.
    subjects: Mapping[str, str] = field(default_factory=dict)
    saved: tuple[str, ...] = ()  # the reductions that a forward pass may hand to the backward pass

    @cached_property
    def has_lists(self) -> bool:
        return any(tensor.is_list for tensor in self.inputs)

    @property
    def is_elementwise(self) -> bool:
        """Whether each result element depends only on the input elements in the same place."""
        tensors = (*self.inputs, *self.outputs)
        return self.kind == "compute" and all(
            t.dims in ("elementwise", ()) and not t.is_list for t in tensors
        )


def backward_name(signature: Signature) -> str:
    """Of the module of an op's derived backward pass."""
    return f"{signature.function}_backward" if signature.subjects else f"_{signature.function}_backward"


def saving_name(signature: Signature) -> str:
    """Of the module of the forward pass that goes with it."""
    return f"_{signature.function}_before_backward"
