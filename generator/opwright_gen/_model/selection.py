"""Equations that only choose among their input's values, and so work on quantised integers as they are."""

from collections.abc import Sequence

from opwright_runtime._ir.primitives import PRIMITIVES
from opwright_runtime._ir.signature import Signature

from .equations import Apply, Earlier, Equation, ExprNode, Named, Read, Reduce, Scatter, in_order

CARRIED = frozenset({"T"})


class Selection:
    def __init__(self, equations: Sequence[Equation]) -> None:
        self._selected: set[ExprNode] = set()  # each is one of the values of type T
        self._order_only: set[ExprNode] = set()  # each depends on no more than the order of those values
        self._values: dict[str, ExprNode] = {}
        for equation in equations:
            for node in in_order(equation.value):
                self._classify(node)
            self._values.setdefault(equation.target, equation.value)

    def selects(self, equations: Sequence[Equation], signature: Signature) -> bool:
        declared = {tensor.name: tensor.type for tensor in signature.outputs}
        others = [each for each in equations if each.value not in self._selected]
        return len(others) < len(equations) and all(
            each.value in self._order_only and declared.get(each.target) != "T" for each in others
        )

    def _classify(self, node: ExprNode) -> None:
        match node:
            case Read(earlier=Earlier()):
                return
            case Read() if all(child in self._order_only for child in node.children):
                value = self._values.get(node.tensor)
                chosen = node.type == CARRIED if value is None else value in self._selected
                order_only = "T" not in node.type if value is None else value in self._order_only
                self._selected |= {node} if chosen else set()
                self._order_only |= {node} if order_only else set()
                return
            case Apply(operation="select" | "choose"):
                values, others = node.args[1:], node.args[:1]
            case Apply(operation="maximum" | "minimum") | Named():
                values, others = node.children, ()
            case Reduce(kind="max" | "min"):
                values, others = node.children[:1], node.children[1:]
            case Scatter(kind="last"):
                values, others = node.children[:2], node.children[2:]
            case _:
                values, others = (), ()
        if values and self._selected.issuperset(values) and self._order_only.issuperset(others):
            self._selected.add(node)
        elif self._order_only.issuperset(node.children) or (
            _compares(node) and self._selected.issuperset(node.children)
        ):
            self._order_only.add(node)


def _compares(node: ExprNode) -> bool:
    if isinstance(node, Apply):
        return node.operation in PRIMITIVES and PRIMITIVES[node.operation].kind == "compare"
    return isinstance(node, Reduce) and node.kind.startswith("arg")
