"""A checked spec. Everything after the reader sees only this."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass, field

from opwright_runtime._ir.signature import Signature

from .._yaml.problems import Span
from .adapters import AdapterEntry
from .equations import Equation
from .plan import CheckedPlan, PlanCode

WINDOW_ATTRS = ("ksize", "strides", "padding", "pads", "dilations", "ceil_mode")


@dataclass(frozen=True)
class WindowAxes:
    over: str
    positions: str
    size: str | None = None
    gives: bool = True  # whether the window defines `positions`, or takes it from the inputs


@dataclass(frozen=True)
class Reference:
    body: tuple[ast.stmt, ...]  # of a function of the inputs and attrs
    # Names by module, which is relative to one level below the package. Under "" stand whole modules.
    imports: Mapping[str, set[str]]
    uses_files: bool  # any of the Python files among the specs


@dataclass(frozen=True)
class Spec:
    signature: Signature  # names, tensors, attrs, dtypes, examples: all that the runtime keeps
    path: str  # relative to the specs folder, with forward slashes
    # Where things stand: "op", "function", "compute", "alias:NAME", "tensor:NAME", "attr:NAME"...
    spans: Mapping[str, Span] = field(compare=False, repr=False)
    window: WindowAxes | None = None
    plan: CheckedPlan | None = None
    equations: tuple[Equation, ...] = ()
    same_as: PlanCode[ast.expr] | None = None
    algorithm: str | None = None
    exact: bool = False
    reference: Reference | None = None
    gradient_when: PlanCode[ast.expr] | None = None
    adapters: tuple[AdapterEntry, ...] = ()

    @property
    def name(self) -> str:
        return self.signature.name
