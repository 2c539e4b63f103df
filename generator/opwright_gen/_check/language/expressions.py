"""The right side of an equation: from Python's syntax tree to typed nodes."""

import ast
import math
from dataclasses import replace
from functools import reduce

from opwright_runtime._ir.primitives import FUNCTIONS

from ..._exits import counted
from ..._model import operations as build
from ..._model.equations import (
    ELEMENTS,
    INT64,
    REAL,
    AffineSubscript,
    Check,
    ExprNode,
    IndexValue,
    NumberLiteral,
    PlanValue,
    Read,
)
from ..._model.syntax import PlanExpr
from ..._yaml.problems import Code, suggestion
from .bits import OPERATORS as BIT_OPERATORS
from .bits import read_bits
from .borders import read_border
from .conditions import read_conditional, read_logic
from .context import Abandoned, Context, Surroundings
from .hints import function_hint, syntax_hint
from .integers import is_integer
from .planned import declare_planned
from .reductions import KINDS, read_reduction
from .scalars import attr_sum
from .snippets import quote_code
from .subscripts import read_padded, read_subscript, tap_of

_CONSTANTS = {"pi": math.pi, "inf": math.inf, "nan": math.nan}
_OPERATORS: dict[type[ast.AST], str] = {
    ast.Add: "add",
    ast.Sub: "subtract",
    ast.Mult: "multiply",
    ast.Div: "divide",
    ast.FloorDiv: "floor_divide",
    ast.Mod: "remainder",
    ast.Lt: "less",
    ast.LtE: "less_equal",
    ast.Gt: "greater",
    ast.GtE: "greater_equal",
    ast.Eq: "equal",
    ast.NotEq: "not_equal",
}
_OTHER_FUNCTIONS = {"inside": 2, "padded": 2, "border": 3, "tap": 1, "cells": 1, "span": 1}  # their arguments
FUNCTION_NAMES = frozenset({*FUNCTIONS, *build.COMPOSED, *KINDS, *_OTHER_FUNCTIONS})


class Expressions:
    def __init__(self, context: Context) -> None:
        self.context = context

    def value(self, node: ast.expr, place: Surroundings) -> ExprNode:
        context = self.context
        match node:
            case ast.Constant(int() as number) if context.has_bits and 2**63 <= number < 2**64:
                return NumberLiteral(frozenset({"uint64"}), number)  # as hashes have; elsewhere it is a float
            case ast.Constant(int() | float() as number):
                return build.number(number)
            case ast.Name():
                return self._name(node, place)
            case ast.Call(ast.Name(name), _, []) if name in FUNCTION_NAMES and not self._takes_list(
                node, place
            ):
                return self._call(name, node, place)
            case ast.Compare() | ast.Attribute() | ast.Subscript() | ast.Call() if context.is_plan_time(
                node, place
            ):
                whole = place.in_subscript or is_integer(node, context.plan.integers)
                return context.plan_value(node, INT64 if whole else REAL)
            case ast.Subscript():
                return read_subscript(self, node, place)
            case ast.BinOp(op=operator) | ast.UnaryOp(op=operator) if isinstance(operator, BIT_OPERATORS):
                return read_bits(self, node, place)
            case ast.BinOp() if scalar := attr_sum(context, node):
                return scalar
            case ast.BinOp(left, ast.Pow(), right):
                return self._power(left, right, place)
            case ast.BinOp(left, operator, right) if type(operator) in _OPERATORS:
                return build.apply(_OPERATORS[type(operator)], *self.values([left, right], place))
            case ast.UnaryOp(ast.USub() | ast.UAdd() | ast.Not() as operator, operand):
                value = self.value(operand, place)
                if isinstance(operator, ast.Not):
                    return build.apply("logical_not", value)
                return build.negative(value) if isinstance(operator, ast.USub) else value
            case ast.Compare(left, operators, rights) if all(type(op) in _OPERATORS for op in operators):
                sides = self.values([left, *rights], place)
                pairs = zip(operators, sides, sides[1:])
                return build.conjunction([build.apply(_OPERATORS[type(op)], a, b) for op, a, b in pairs])
            case ast.BoolOp():
                return read_logic(self, node, place)
            case ast.IfExp():
                return read_conditional(self, node, place)
            case ast.Call(ast.Name(name) as function) if name not in FUNCTION_NAMES:
                hint = function_hint(name, FUNCTION_NAMES)
                context.fail(Code.UNKNOWN_NAME, function, f"unknown function `{name}`", hint)
        hint = syntax_hint(node, FUNCTION_NAMES, KINDS)
        context.fail(Code.FORBIDDEN_SYNTAX, node, f"{quote_code(node)} is not allowed in compute", hint)

    def values(self, nodes: list[ast.expr], place: Surroundings) -> list[ExprNode]:
        """Reads them all, so that each one's problems are reported."""
        return self.each([(node, place) for node in nodes])

    def integer(self, node: ast.expr, place: Surroundings) -> ExprNode:
        value = self.value(node, replace(place, in_subscript=True))
        if self.context.may_be_real(value.type):
            hint = "use `//`, or convert it with `int(...)`"
            self.context.fail(Code.BAD_SUBSCRIPT, node, f"{quote_code(node)} is not an integer", hint)
        return value

    def within(self, place: Surroundings, test: ExprNode) -> Surroundings:
        return replace(place, guard=build.conjunction([place.guard, test] if place.guard else [test]))

    def each(self, work: list[tuple[ast.expr, Surroundings]]) -> list[ExprNode]:
        found = []
        for node, place in work:
            try:
                found.append(self.value(node, place))
            except Abandoned:
                continue
        if len(found) < len(work):
            raise Abandoned
        return found

    def _takes_list(self, node: ast.Call, place: Surroundings) -> bool:
        """Whether it is the plan's `sum(strides)` and not a reduction."""
        is_alone = len(node.args) == 1 and ast.unparse(node.func) in KINDS
        return is_alone and self.context.is_plan_time(node, place)

    def _name(self, node: ast.Name, place: Surroundings) -> ExprNode:
        context, name = self.context, node.id
        if name in place.indices:
            return IndexValue(INT64, (place.indices[name],))
        if name in place.values:
            return place.values[name]
        declare_planned(context, name, [], place)
        if name in context.constants:
            return context.constants[name]
        if name in context.failed:
            raise Abandoned
        if (tensor := context.readable.get(name)) is not None:
            if tensor.axes not in ((), ("*",)):
                hint = f"write `{name}[{', '.join(str(axis).lower() for axis in tensor.axes)}]`"
                context.fail(Code.BAD_SUBSCRIPT, node, f"`{name}` has axes, so it needs subscripts", hint)
            if tensor.is_list:
                hint = "give its members axes and pick one, or use `same_as: reduce(Op, list)`"
                context.fail(Code.BAD_SUBSCRIPT, node, f"the list `{name}` is not one tensor", hint)
            return Read(tensor.type, name, (AffineSubscript.of(ELEMENTS),) if tensor.axes else ())
        if name in context.tensors:
            context.fail(
                Code.BAD_TENSOR, node, f"`{name}` has any shape, so compute cannot read it", "name its axes"
            )
        if name in context.plan.axes:
            return PlanValue(INT64, name, context.length(name), is_length=True)
        if name in context.plan.names:
            return self._plan_name(node, place)
        if name in _CONSTANTS:
            return build.number(_CONSTANTS[name])
        context.refuse_if_pending(node)
        if name.upper() in context.plan.axes or place.in_subscript and len(name) == 1:
            axis = name.upper() if name.upper() in context.plan.axes else "AXIS"
            hint = f"subscript `{context.target}` with it, or reduce over it: sum(... for {name} in {axis})"
            context.fail(Code.UNBOUND_INDEX, node, f"the index `{name}` is not bound", hint)
        known = {*place.indices, *context.readable, *context.constants, *context.plan.names} - {"out_quant"}
        hint = "write `exp(...)`" if name == "e" else suggestion(name, known)
        context.fail(Code.UNKNOWN_NAME, node, f"unknown name `{name}`", hint)

    def _plan_name(self, node: ast.Name, place: Surroundings) -> ExprNode:
        context, name = self.context, node.id
        attr = context.attrs.get(name)
        if attr and attr.type not in ("int", "float", "bool") and name not in context.plan.variables:
            hint = (
                f"take one element: `{name}[0]`" if "list" in attr.type else f'compare it: `{name} == "..."`'
            )
            context.fail(Code.WRONG_TYPE, node, f"the {attr.type} `{name}` is not a number", hint)
        guessed = place.in_subscript and attr is None
        whole = guessed or name in context.plan.integers or (attr is not None and attr.type == "bool")
        return PlanValue(INT64 if whole else REAL, name, PlanExpr(ast.Name(name)))

    def _power(self, left: ast.expr, right: ast.expr, place: Surroundings) -> ExprNode:
        """Python's power of two integers is a float where it has to be, but a kernel has one type for it."""
        context, (base, exponent) = self.context, self.values([left, right], place)
        if (
            isinstance(base, NumberLiteral)
            and isinstance(exponent, NumberLiteral)
            and REAL not in (base.type, exponent.type)
        ):
            return build.constant_power(int(base.value), int(exponent.value))
        is_negated = isinstance(right, ast.UnaryOp) and isinstance(right.op, ast.USub)
        wants_real = is_negated or (context.gives_reals and not isinstance(exponent, NumberLiteral))
        if place.in_subscript or not wants_real or context.is_real(base.type | exponent.type):
            return build.power(base, exponent)
        whole = ast.BinOp(ast.Call(ast.Name("float"), [left], []), ast.Pow(), right)
        has_group = any(isinstance(part, ast.Name) and context.is_group(part.id) for part in ast.walk(whole))
        if not has_group and context.is_plan_time(whole, place):
            return context.plan_value(whole, REAL)
        return build.power(build.convert(base, REAL), exponent)

    def _call(self, name: str, node: ast.Call, place: Surroundings) -> ExprNode:
        context = self.context
        if name in KINDS and node.args and isinstance(listed := node.args[0], ast.ListComp):
            node.args[0] = ast.copy_location(ast.GeneratorExp(listed.elt, listed.generators), listed)
        if name in KINDS and node.args and isinstance(node.args[0], ast.GeneratorExp):
            return read_reduction(self, name, node, place)
        if name in ("min", "max") and len(node.args) >= 2:
            return reduce(lambda a, b: build.apply(FUNCTIONS[name].name, a, b), self.values(node.args, place))
        if name in KINDS:
            hint = f"write `{name}(x[k] for k in K)`" + (f" or `{name}(a, b)`" if name in FUNCTIONS else "")
            context.fail(Code.BAD_CALL, node, f"`{name}` needs something to reduce", hint)
        arity = FUNCTIONS[name].arity if name in FUNCTIONS else _OTHER_FUNCTIONS.get(name, 1)
        arity = build.COMPOSED[name][0] if name in build.COMPOSED else arity
        if len(node.args) != arity:
            message = f"`{name}` takes {counted(arity, 'argument')}, not {len(node.args)}"
            context.fail(Code.BAD_CALL, node, message, f"give it {arity}")
        if name == "pow":
            return self._power(node.args[0], node.args[1], place)
        if name in build.COMPOSED:
            return build.COMPOSED[name][1](*self.values(node.args, place))
        if name == "uniform":
            return build.apply(name, *(self.integer(arg, place) for arg in node.args))
        if name == "border":
            return read_border(self, node, place)
        if name in FUNCTIONS:
            return build.apply(FUNCTIONS[name].name, *self.values(node.args, place))
        if name == "inside":
            index, extent = (self.integer(arg, place) for arg in node.args)
            return Check(INT64, index, extent, place.guard, "")
        if name == "padded":
            return read_padded(self, node, place)
        if name == "tap":
            return IndexValue(INT64, (tap_of(context, node, place),))
        return self._window_count(name, node, place)

    def _window_count(self, name: str, node: ast.Call, place: Surroundings) -> ExprNode:
        window, index = self.context.spec.window, place.indices.get(ast.unparse(node.args[0]))
        if window is None or index is None or index.axis != window.positions:
            self.context.fail(
                Code.BAD_CALL, node, f"`{name}` takes a window's position", f"write `{name}(p)`"
            )
        return Read(frozenset({"int32"}), f"_{name}", (AffineSubscript.of(index),))
