"""Widens integer arithmetic, so that it never wraps in a type narrower than a value that it feeds."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TypeGuard

from opwright_runtime._dtypes import ALL, WIDEST, is_real, itemsize

from ..._model.equations import (
    INT64,
    MASK,
    REAL,
    SMALL,
    Apply,
    Equation,
    ExprNode,
    Named,
    NumberLiteral,
    Read,
    Reduce,
    Scatter,
    Type,
    in_order,
    promoted,
    value_type,
)
from ..._model.operations import convert, number
from .context import Context

_PRODUCTS = {"multiply", "power", "prod"}
_SUMS = {"add", "subtract", "sum"}
_MAY_WRAP = {*_PRODUCTS, *_SUMS, "negative", "absolute", "floor_divide", "div", "shift_left"}
# A float may stand in for an integer in these, at the cost of no more than its rounding.
_KEEP_ROUNDING = {
    *_PRODUCTS,
    "negative",
    "absolute",
    "select",
    "choose",
    "maximum",
    "minimum",
    "max",
    "min",
    "stop_gradient",
    None,
}
_USUAL_BITS = 31  # of a size, an index or an int64: two of them multiply exactly
_UNBOUNDED = 64


def widen(context: Context) -> tuple[Equation, ...]:
    return _Widener(context).equations()


def _operation(node: ExprNode) -> str | None:
    """None for a node that only passes a value on."""
    if isinstance(node, Apply):
        return node.operation
    if isinstance(node, Reduce | Scatter):
        return node.kind
    return None if isinstance(node, Named | Read) else type(node).__name__


def _is_end_of_type(node: ExprNode) -> TypeGuard[NumberLiteral]:
    return isinstance(node, NumberLiteral) and node.type == SMALL and isinstance(node.value, float)


class _Widener:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._definitions = {equation.target: equation.value for equation in context.equations}
        self._nodes = list(dict.fromkeys(n for each in context.equations for n in in_order(each.value)))
        self._fed: dict[ExprNode, Type] = defaultdict(frozenset)  # the types of all the values that it feeds
        self._stays_whole: set[ExprNode] = set()  # an integer depends on it, or its exact value does
        self._is_summed: set[ExprNode] = set()  # in integers, where a product's rounding would not cancel
        self._bits: dict[ExprNode, int] = {}

    def equations(self) -> tuple[Equation, ...]:
        context = self._context
        for tensor in context.spec.signature.outputs:
            is_known = tensor.type in (*ALL, *context.dtypes)
            value, type = self._definitions[tensor.name], value_type(tensor.type) if is_known else INT64
            self._fed[value] |= type
            if not context.is_real(type):
                self._stays_whole.add(value)
        for node in self._nodes:
            if isinstance(node, Read) and node.earlier:  # the next step may need it whole
                self._stays_whole.add(self._definitions[node.tensor])
        for node in reversed(self._nodes):
            self._pass_down(node)
        new: dict[ExprNode, ExprNode] = {}
        for node in self._nodes:
            self._bits[node] = self._bound(node)
            new[node] = self._retype(node, new)
        return tuple(replace(equation, value=new[equation.value]) for equation in context.equations)

    def _operands(self, node: ExprNode) -> Sequence[ExprNode]:
        """The nodes whose values make up its own, and so its type."""
        match node:
            case Read(earlier=None):
                return [self._definitions[node.tensor]] if node.tensor in self._definitions else []
            case Apply(operation="select" | "choose"):
                return node.args[1:]
            case Read() | Apply(operation="uniform"):
                return []
            case Apply(operation="shift_left" | "shift_right") | Reduce():
                return node.children[:1]
            case Scatter():
                return node.children[:2]
        return node.children

    def _widths(self, source: str) -> Iterable[int]:
        dtypes = self._context.dtypes.get(source, [source])
        return [64 if name == "real" or is_real(name) else 8 * itemsize(name) for name in dtypes]

    def _pass_down(self, node: ExprNode) -> None:
        operands, operation = self._operands(node), _operation(node)
        type = promoted(*(child.type for child in operands)) if node.type == MASK else node.type
        is_float = self._context.is_real(type) and node.type != MASK
        keeps_rounding = operation in _KEEP_ROUNDING or operation in _SUMS
        for child in node.children:
            if child not in operands:  # a test, a subscript or a scatter's place
                self._fed[child] |= self._fed[node] | (type if child.type == MASK else INT64)
                self._stays_whole.add(child)
        for child in operands:
            self._fed[child] |= self._fed[node] | type
            if is_float:
                continue
            if node in self._stays_whole or not keeps_rounding:
                self._stays_whole.add(child)
            if node in self._is_summed or operation in _SUMS:
                self._is_summed.add(child)

    def _bound(self, node: ExprNode) -> int:
        """Roughly the bits that its size needs."""
        operation, bits = _operation(node), [self._bits[child] for child in self._operands(node)]
        if isinstance(node, NumberLiteral) and isinstance(node.value, int):
            return node.value.bit_length()
        if operation in ("power", "prod", "shift_left"):
            return _UNBOUNDED
        if operation == "multiply":
            return sum(bits)
        if bits and (operation in _KEEP_ROUNDING or operation in _SUMS):
            return max(bits)
        widths = (width for source in node.type - MASK for width in self._widths(source))
        return min(max(widths, default=1), _USUAL_BITS)

    def _retype(self, node: ExprNode, new: Mapping[ExprNode, ExprNode]) -> ExprNode:
        operands, operation = self._operands(node), _operation(node)
        rebuilt = node.with_children([new[child] for child in node.children])
        if node.type == MASK or operation in ("convert", "argmax", "argmin", "Check"):
            return rebuilt
        type = promoted(node.type, *(new[child].type for child in operands))
        if operation in _MAY_WRAP and not self._context.is_real(type):
            type = REAL if self._becomes_float(node) else self._wide_enough(type, self._fed[node])
        if any(map(_is_end_of_type, node.children)):  # converting an infinity saturates
            rebuilt = node.with_children(
                [convert(number(c.value), type) if _is_end_of_type(c) else new[c] for c in node.children]
            )
        return rebuilt if type == node.type else replace(rebuilt, type=type)

    def _becomes_float(self, node: ExprNode) -> bool:
        """A product that ends as a float starts as one, unless it is summed first and 64 bits hold it."""
        if _operation(node) not in _PRODUCTS or node in self._stays_whole:
            return False
        return node not in self._is_summed or self._bits[node] >= _UNBOUNDED

    def _wide_enough(self, type: Type, fed: Type) -> Type:
        bits = max((width for source in fed - type - MASK for width in self._widths(source)), default=0)
        if WIDEST in type or any(min(self._widths(source)) >= bits for source in type):
            return type
        return type | {"int32" if bits <= 32 else WIDEST}
