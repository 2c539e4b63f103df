"""A stage's values and passes as Python trees, the same for every device."""

import ast
import math
from collections.abc import Callable
from dataclasses import dataclass

from opwright_runtime._ir.expressions import Call, Choose, Convert, Inside, Let, Load, Local, Number, Value
from opwright_runtime._ir.primitives import PRIMITIVES

from .._lower.stage import KernelStage, Reduction
from .._model.syntax import call, constant

_UNARY = {"-": ast.USub(), "~": ast.Invert()}
_BINARY = {
    "|": ast.BitOr(),
    "&": ast.BitAnd(),
    "^": ast.BitXor(),
    "+": ast.Add(),
    "-": ast.Sub(),
    "*": ast.Mult(),
    "/": ast.Div(),
}
_COMPARISONS = {
    "<": ast.Lt(),
    "<=": ast.LtE(),
    ">": ast.Gt(),
    ">=": ast.GtE(),
    "==": ast.Eq(),
    "!=": ast.NotEq(),
}


@dataclass(frozen=True)
class RunningValue:
    """The variable that holds a reduction while its loop runs."""

    name: str
    number: int
    reduction: Reduction


@dataclass(frozen=True)
class NestPass:
    """A loop over the inner axes."""

    number: int
    reducers: tuple[RunningValue, ...]
    lines: tuple[ast.stmt, ...]
    before: tuple[ast.stmt, ...] = ()
    within: str = "outer"  # the place whose inner positions it visits


def running_values(stage: KernelStage) -> dict[str, RunningValue]:
    """By the name of each reduction."""
    taken = {*stage.flags, *(step.name for step in stage.steps if isinstance(step, Let))}
    taken |= {operand.name for operand in stage.operands} | {scalar.name for scalar in stage.scalars}
    taken |= {reduction.name for reduction in stage.reductions}
    found = {}
    for number, reduction in enumerate(stage.reductions):
        name = f"running_{reduction.name}"
        while name in taken:
            name += "_"
        found[reduction.name] = RunningValue(name, number, reduction)
    return found


def trees_at(at: str, *values: Value | None) -> list[ast.expr]:
    """Those that are not None, in a nest whose current position is called `at`."""

    def check(value: Load | Inside) -> ast.expr:
        assert isinstance(value, Inside)
        return call(
            "checked", constant(value.check), at, *trees_at(at, value.index, value.extent, value.guard)
        )

    return [tree_of(value, check) for value in values if value is not None]


def tree_of(value: Value, access: Callable[[Load | Inside], ast.expr]) -> ast.expr:
    """A type is called to convert: `real(0.5)`. Each schedule has its own `access` for loads and checks."""
    match value:
        case Number():
            return call(value.type, _number(value.value))
        case Local():
            return ast.Name(value.name)
        case Load() | Inside():
            return access(value)
        case Convert():
            return call(value.type, tree_of(value.value, access))
        case Choose():
            return ast.IfExp(
                ast.Name(value.flag), tree_of(value.then, access), tree_of(value.otherwise, access)
            )
    assert isinstance(value, Call)
    symbol, args = PRIMITIVES[value.primitive].symbol, [tree_of(arg, access) for arg in value.args]
    if symbol is None:
        return call(value.primitive, *args)
    if len(args) == 1:
        return ast.UnaryOp(_UNARY[symbol], args[0])
    if symbol in _BINARY:
        return ast.BinOp(args[0], _BINARY[symbol], args[1])
    return ast.Compare(args[0], [_COMPARISONS[symbol]], [args[1]])


def _number(number: float) -> ast.expr:
    if isinstance(number, int) or math.isfinite(number):
        return constant(number)
    name = ast.Name("NAN" if math.isnan(number) else "INF")
    return ast.UnaryOp(ast.USub(), name) if number < 0 else name
