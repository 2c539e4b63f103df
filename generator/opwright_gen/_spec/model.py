"""A checked spec. Everything after the reader sees only this."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from opwright_runtime._ir.signature import Signature

from .problems import Span

if TYPE_CHECKING:
    from .._adapters.model import Adapter
    from .._language.equations import Equation
    from .._language.plan_code import PlanCode
    from .._language.plan_order import Plan
    from .._language.reference_code import Reference


@dataclass(frozen=True)
class Window:
    over: str
    positions: str
    size: str | None = None
    gives: bool = True  # whether the window defines `positions`, or takes it from the inputs


@dataclass(frozen=True)
class Spec:
    signature: Signature  # names, tensors, attrs, dtypes, examples: all that the runtime keeps
    path: str  # relative to the specs folder, with forward slashes
    # Where things stand: "op", "function", "compute", "alias:NAME", "tensor:NAME", "attr:NAME"...
    spans: Mapping[str, Span] = field(compare=False, repr=False)
    window: Window | None = None
    plan: "Plan | None" = None
    equations: "tuple[Equation, ...]" = ()
    same_as: "PlanCode | None" = None
    algorithm: str | None = None
    exact: bool = False
    reference: "Reference | None" = None
    gradient_when: "PlanCode | None" = None
    adapters: "tuple[Adapter, ...]" = ()

    @property
    def name(self) -> str:
        return self.signature.name
