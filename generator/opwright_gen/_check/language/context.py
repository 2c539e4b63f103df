"""What the parts of the `compute` reader share: the names in scope, and the equations so far."""

import ast
import copy
import re
from dataclasses import dataclass, field
from typing import NoReturn

from opwright_runtime._dtypes import is_real
from opwright_runtime._ir.signature import Tensor
from opwright_runtime._plan.helpers import described_helpers

from ..._model.equations import (
    ELEMENTS,
    AffineSubscript,
    Equation,
    ExprNode,
    Index,
    Named,
    PlanValue,
    Read,
    Sliding,
    Type,
    value_type,
)
from ..._model.plan import CheckedPlan
from ..._model.spec import Spec
from ..._model.syntax import PlanExpr, call, constant
from ..._yaml.problems import Code
from .plan_code import Translator
from .snippets import Snippet

MAX_EQUATIONS = 256


class Abandoned(Exception):
    """This expression has a problem that has been reported."""


@dataclass(frozen=True)
class Readable:
    """A tensor or an earlier equation's target."""

    axes: tuple[str | int, ...]
    type: Type
    is_list: bool = False


@dataclass(frozen=True)
class Surroundings:
    """Where in an equation an expression stands."""

    indices: dict[str, Index] = field(default_factory=dict)  # by the spec's names
    guard: ExprNode | None = None  # what must hold for the expression's value to be used
    window: Sliding | None = None
    reduced: frozenset[Index] = frozenset()
    in_subscript: bool = False


class Context:
    def __init__(self, spec: Spec, plan: CheckedPlan, snippet: Snippet) -> None:
        signature = spec.signature
        self.spec, self.plan, self.snippet = spec, plan, snippet
        self.attrs = {attr.name: attr for attr in signature.attrs}
        self.tensors = {tensor.name: tensor for tensor in (*signature.inputs, *signature.tables)}
        self.readable = {t.name: readable(t) for t in self.tensors.values() if t.dims != "any"}
        self.constants: dict[str, Named] = {}
        self.equations: list[Equation] = []
        self.failed: set[str] = set()  # targets whose equation had a problem
        self.targets: set[str] = set()  # of all the equations, read yet or not
        self.target = self.source = ""
        dtypes = {"T": [dtype for group in signature.dtypes.values() for dtype in group], **signature.types}
        self.dtypes = dtypes | {"wide": dtypes["T"]}

    def fail(self, code: Code, node: ast.AST, message: str, hint: str) -> NoReturn:
        self.snippet.report(code, node, message, hint)
        raise Abandoned

    def refuse_if_pending(self, node: ast.expr) -> None:
        """For a name that is not known here: says so if an equation still to come defines it."""
        if (name := ast.unparse(node)) in self.targets:
            hint = "an equation cannot read its own result" if name == self.target else "move its equation up"
            self.fail(Code.UNKNOWN_NAME, node, f"`{name}` is used before it is defined", hint)

    def is_group(self, axis: str | int) -> bool:
        return axis == "*" or self.plan.axes.get(str(axis), False)

    def may_be_real(self, type: Type) -> bool:
        return any(source == "real" or any(map(is_real, self.dtypes.get(source, ()))) for source in type)

    def is_real(self, type: Type) -> bool:
        return any(
            source == "real" or all(map(is_real, self.dtypes.get(source, [source]))) for source in type
        )

    def is_bool(self, name: str) -> bool:
        """Whether the tensor or attr can hold nothing else."""
        signature = self.spec.signature
        types = {each.name: each.type for each in (*signature.inputs, *signature.outputs)}
        type = self.attrs[name].type if name in self.attrs else types.get(name, "")
        return set(self.dtypes.get(type, [type])) == {"bool"}

    @property
    def gives_reals(self) -> bool:
        return all(self.is_real(frozenset({tensor.type})) for tensor in self.spec.signature.outputs)

    def new_index(self, axis: str | int, taken: "list[Index] | set[Index]") -> Index:
        stem = f"of{axis}" if isinstance(axis, int) else axis.lower()
        others = {str(name).lower() for name in self.plan.axes if name != axis}
        stem = str(axis) if stem in others else stem
        names = {index.name for index in taken} | others
        candidates = (stem, *(f"{stem}_{number + 2}" for number in range(len(names))))
        return Index(next(name for name in candidates if name not in names), axis)

    def is_plan_time(self, node: ast.AST, place: Surroundings) -> bool:
        """Whether the plan alone can evaluate it."""
        match node:
            case ast.Name(name):
                is_value = name in place.indices or name in self.tensors or name in self.readable
                return not is_value and name in self.plan.names
            case ast.Attribute(ast.Name(name)) | ast.Compare(ast.Name(name), [ast.Is() | ast.IsNot()]):
                return name in self.plan.names
            case ast.Call(ast.Name(name), args, []):
                return name in described_helpers() and all(self.is_plan_time(arg, place) for arg in args)
            case ast.Call() | ast.GeneratorExp() | ast.Lambda():
                return False
        return all(self.is_plan_time(child, place) for child in ast.iter_child_nodes(node))

    def plan_code(self, node: ast.expr) -> ast.expr:
        code = Translator(self.snippet).expression(copy.deepcopy(node), self.plan.names)
        if code is None:
            raise Abandoned
        return code.tree

    def plan_value(self, node: ast.expr, type: Type) -> PlanValue:
        return PlanValue(type, name_for(node), PlanExpr(self.plan_code(node)))

    def length(self, axis: str | int) -> PlanExpr:
        """How many values an index over the axis takes."""
        if isinstance(axis, int):
            return PlanExpr(constant(axis))
        return PlanExpr(call("helpers.prod", axis) if self.is_group(axis) else ast.Name(axis))

    def define(self, name: str, indices: tuple[Index, ...], value: ExprNode, is_output: bool = False) -> Read:
        self.equations.append(Equation(name, indices, value, is_output, self.source))
        self.readable[name] = Readable(tuple(index.axis for index in indices), value.type)
        return Read(value.type, name, tuple(map(AffineSubscript.of, indices)))

    def hoist(self, stem: str, value: ExprNode, place: Surroundings) -> Read:
        """Make a reduction an equation of its own, and read its result."""
        order = [*place.indices.values(), ELEMENTS]
        indices = sorted(value.indices, key=lambda i: (order.index(i) if i in order else len(order), i.name))
        name = f"{self.target}_{stem}"
        while (
            name in self.readable
            or name in self.targets
            or name in self.plan.names
            or f"tensor:{name}" in self.spec.spans
        ):
            name += "_"
        return self.define(name, tuple(indices), value)


def name_for(node: ast.expr) -> str:
    """What a kernel calls the value of a spec's expression."""
    text = ast.unparse(node).replace("==", " is ").replace("!=", " is not ")
    name = "_".join(re.findall(r"[A-Za-z0-9]+", text))[:40]
    return name if name[:1].isalpha() else f"value{name}"


def readable(tensor: Tensor) -> Readable:
    axes = ("*",) if tensor.dims == "elementwise" else tensor.axes
    return Readable(axes, value_type(tensor.type), tensor.is_list)
