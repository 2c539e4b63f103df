"""Equations that only choose among their input's values, and so work on quantised integers as they are."""

from collections.abc import Sequence

from opwright_runtime._ir.primitives import PRIMITIVES
from opwright_runtime._ir.signature import Signature

from .equations import Apply, Equation, Named, Node, Read, Reduce, Scatter, in_order

CARRIED = frozenset({"T"})


class Selection:
    def __init__(self, equations: Sequence[Equation]) -> None:
        self._chosen: set[Node] = set()  # each is one of the values of type T
        self._blind: set[Node] = set()  # each depends on no more than the order of those values
        self._values: dict[str, Node] = {}
        for equation in equations:
            for node in in_order(equation.value):
                self._classify(node)
            self._values.setdefault(equation.target, equation.value)

    def selects(self, equations: Sequence[Equation], signature: Signature) -> bool:
        declared = {tensor.name: tensor.type for tensor in signature.outputs}
        others = [each for each in equations if each.value not in self._chosen]
        return len(others) < len(equations) and all(
            each.value in self._blind and declared.get(each.target) != "T" for each in others
        )

    def _classify(self, node: Node) -> None:
        match node:
            case Read() if all(child in self._blind for child in node.children):
                value = self._values.get(node.tensor)
                chosen = node.type == CARRIED if value is None else value in self._chosen
                blind = "T" not in node.type if value is None else value in self._blind
                self._chosen |= {node} if chosen else set()
                self._blind |= {node} if blind else set()
                return
            case Apply(operation="select" | "choose"):
                values, others = node.args[1:], node.args[:1]
            case Apply(operation="maximum" | "minimum") | Named() | Reduce(kind="max" | "min"):
                values, others = node.children, ()
            case Scatter(kind="last"):
                values, others = node.children[:2], node.children[2:]
            case _:
                values, others = (), ()
        if values and self._chosen.issuperset(values) and self._blind.issuperset(others):
            self._chosen.add(node)
        elif self._blind.issuperset(node.children) or (
            _compares(node) and self._chosen.issuperset(node.children)
        ):
            self._blind.add(node)


def _compares(node: Node) -> bool:
    if isinstance(node, Apply):
        return node.operation in PRIMITIVES and PRIMITIVES[node.operation].kind == "compare"
    return isinstance(node, Reduce) and node.kind.startswith("arg")
