"""A checked plan: its code, as ordered steps."""

import ast
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from .._yaml.problems import Span

_Tree = TypeVar("_Tree", bound=ast.AST, covariant=True)


@dataclass(frozen=True)
class OpCall:
    """A call of another op, kept so that the library can check it."""

    op: str
    inputs: int | None  # None if a `*` hides the count
    attrs: tuple[str, ...]
    span: Span = field(compare=False)
    inherited: tuple[str, ...] = ()  # passed on only if the op has them


@dataclass(frozen=True)
class PlanCode(Generic[_Tree]):
    """Checked plan code. It expects two names in scope: `planner`, and the runtime's module `helpers`."""

    tree: _Tree
    reads: frozenset[str] = frozenset()
    assigns: tuple[str, ...] = ()
    calls: tuple[OpCall, ...] = ()


@dataclass(frozen=True)
class Statement:
    code: PlanCode[ast.stmt]
    axes: tuple[str, ...] = ()  # those of its names that are axes


@dataclass(frozen=True)
class Require:
    code: PlanCode[ast.Assert]  # the test, and the message of the error


@dataclass(frozen=True)
class Pick:
    axis: str
    tensor: str
    code: PlanCode[ast.expr]
    label: str  # what a message calls the picked axes


@dataclass(frozen=True)
class Reshape:
    tensor: str
    code: PlanCode[ast.expr]


@dataclass(frozen=True)
class Cut:
    tensor: str
    code: PlanCode[ast.expr]


@dataclass(frozen=True)
class Bind:
    tensor: str
    axes: tuple[str, ...]  # those that it is the first to give


@dataclass(frozen=True)
class SlideWindow:
    """The window's geometry."""


Step = Statement | Require | Pick | Reshape | Cut | Bind | SlideWindow


@dataclass(frozen=True)
class CheckedPlan:
    steps: tuple[Step, ...]
    names: frozenset[str]  # all that is known after the last step
    variables: frozenset[str]  # the names that the plan's own statements assign
    axes: Mapping[str, bool]  # whether each is a group
    integers: frozenset[str]  # names that are sure to hold integers, or lists of them
    tensors: frozenset[str] = frozenset()  # variables that hold what another op gave

    @property
    def codes(self) -> tuple[PlanCode[ast.AST], ...]:
        return tuple(step.code for step in self.steps if not isinstance(step, Bind | SlideWindow))
