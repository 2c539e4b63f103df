"""What the parts of the `compute` reader share: the names in scope, and the equations so far."""

import ast
import copy
import re
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NoReturn

from opwright_runtime._dtypes import ALL, is_real
from opwright_runtime._ir.signature import Tensor
from opwright_runtime._plan.helpers import described_helpers

from ..._model.equations import (
    ELEMENTS,
    ENDLESS,
    INT64,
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
from ..._model.plan import CheckedPlan, PlanCode, Statement, Step
from ..._model.spec import Spec
from ..._model.syntax import PlanExpr, assign, call, constant, names_in
from ..._yaml.problems import Code
from .plan_code import Translator
from .snippets import Snippet

if TYPE_CHECKING:
    from .recurrences import Recurrence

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
    values: dict[str, ExprNode] = field(default_factory=dict)  # names of a `range` that are no plain index
    recurrence: "Recurrence | None" = None
    step: Index | None = None  # the index along which that runs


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
        self.statement: ast.AST = ast.Pass()
        dtypes = {"T": [dtype for group in signature.dtypes.values() for dtype in group], **signature.types}
        self.dtypes = dtypes | {"wide": dtypes["T"]} | {open_type(name): ALL for name in plan.tensors}
        self.pending: set[str] = set()  # of a recurrence: readable, though their equations are still to come
        self.body: list[ast.stmt] = []
        self.has_bits = False
        self.declared_axes = {axis for t in (*self.tensors.values(), *signature.outputs) for axis in t.axes}
        self._counted: dict[PlanExpr, str] = {}

    def fail(self, code: Code, node: ast.AST, message: str, hint: str) -> NoReturn:
        self.snippet.report(code, node, message, hint)
        raise Abandoned

    def refuse_if_pending(self, node: ast.expr) -> None:
        """For a name that is not known here: says so if an equation still to come defines it."""
        if (name := ast.unparse(node)) in self.targets:
            own = "an equation can read its own result only at an earlier position, as in `h[t - 1]`"
            hint = own if name == self.target else "move its equation up"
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
        stem = "count" if axis == ENDLESS else f"of{axis}" if isinstance(axis, int) else axis.lower()
        others = {str(name).lower() for name in self.plan.axes if name != axis}
        stem = str(axis) if stem in others else stem
        names = {index.name for index in taken} | others
        candidates = (stem, *(f"{stem}_{number + 2}" for number in range(len(names))))
        return Index(next(name for name in candidates if name not in names), axis)

    def is_plan_time(self, node: ast.AST, place: Surroundings) -> bool:
        """Whether the plan alone can evaluate it."""
        match node:
            case ast.Name(name):
                is_value = (
                    name in place.indices
                    or name in place.values
                    or name in self.tensors
                    or name in self.readable
                )
                return not is_value and name in self.plan.names and name not in self.plan.tensors
            case ast.Attribute(ast.Name(name)) | ast.Compare(ast.Name(name), [ast.Is() | ast.IsNot()]):
                return name in self.plan.names
            case ast.Call(ast.Name(name), args, []):
                if name not in described_helpers():
                    return False
                takes_tensors = described_helpers()[name].signature is not None
                others = (a for a in args if not (takes_tensors and ast.unparse(a) in self.plan.tensors))
                return all(self.is_plan_time(arg, place) for arg in others)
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

    def add_step(self, step: Step) -> None:
        self.plan = replace(self.plan, steps=(*self.plan.steps, step))

    def new_axis(self, stem: str) -> str:
        """One that the equations need, and the spec does not name."""
        name = self.fresh(stem)
        added = {key: getattr(self.plan, key) | {name} for key in ("names", "variables", "integers")}
        self.plan = replace(self.plan, axes={**self.plan.axes, name: False}, **added)
        return name

    def axis_of_length(self, length: ast.expr) -> str:
        """`length` is plan code. Equal ones share an axis, so that their reductions may share a loop."""
        if (code := PlanExpr(length)) not in self._counted:
            axis = self._counted[code] = self.new_axis("Steps")
            self.add_step(Statement(PlanCode(assign(axis, length), frozenset(names_in(length))), (axis,)))
        return self._counted[code]

    def fresh(self, name: str) -> str:
        taken = {*self.readable, *self.targets, *self.plan.names}
        while name in taken or f"tensor:{name}" in self.spec.spans:
            name += "_"
        return name

    def extent(self, axis: str | int) -> PlanValue:
        return PlanValue(INT64, axis if isinstance(axis, str) else "length", self.length(axis))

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
        if any(index.axis == ENDLESS for index in indices):
            message = (
                "a reduction within this `range` needs room for each of its steps, and they have no axis"
            )
            hint = "use the range's index as a plain subscript, outside any condition"
            self.fail(Code.BAD_EQUATION, self.statement, message, hint)
        return self.define(self.fresh(f"{self.target}_{stem}"), tuple(indices), value)


def open_type(tensor: str) -> str:
    """The type variable of a tensor that the plan got from another op."""
    return f"type_of_{tensor}"


def name_for(node: ast.expr) -> str:
    """What a kernel calls the value of a spec's expression."""
    text = ast.unparse(node).replace("==", " is ").replace("!=", " is not ")
    name = "_".join(re.findall(r"[A-Za-z0-9]+", text))[:40]
    return name if name[:1].isalpha() else f"value{name}"


def readable(tensor: Tensor) -> Readable:
    axes = ("*",) if tensor.dims == "elementwise" else tensor.axes
    return Readable(axes, value_type(tensor.type), tensor.is_list)
