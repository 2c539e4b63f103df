"""Finds the norms in a formula. A norm has no derivative at zero, where we take its gradient as 0."""

from collections.abc import Hashable, Iterator, Sequence

from .._model.equations import Apply, Equation, ExprNode, Named, NumberLiteral, PlanValue, Read, Reduce, walk

_TOTALS = ("sum", "mean", "max")


def kinks_of_norms(equations: Sequence[Equation]) -> set[ExprNode]:
    """Roots of sums of squares or powers, and each `abs` in such a sum: flat where the argument is 0."""
    finder = _Finder(equations)
    kinks: set[ExprNode] = set()
    for node in walk(*(equation.value for equation in equations)):
        match node:
            case Apply(operation="sqrt" | "power") if finder.is_total(node.args[0]):
                kinks.add(node)
            case Reduce() if finder.is_total(node):
                kinks.update(part for part in finder.sizes(node.value) if _is(part, "absolute"))
    return kinks


def _is(node: ExprNode, operation: str) -> bool:
    return isinstance(node, Apply) and node.operation == operation


class _Finder:
    def __init__(self, equations: Sequence[Equation]) -> None:
        self._values = {equation.target: equation.value for equation in equations}
        self._sizes: dict[ExprNode, frozenset[ExprNode]] = {}
        for equation in equations:  # in order, so that a long chain of them is no deep recursion
            self.sizes(equation.value)

    def is_total(self, node: ExprNode) -> bool:
        """Whether it is made of squares and absolute values, and not itself just one absolute value."""
        is_reduction = not isinstance(node, Reduce) or node.kind in _TOTALS
        return is_reduction and bool(self.sizes(node)) and not _is(node, "absolute")

    def sizes(self, node: ExprNode) -> frozenset[ExprNode]:
        """The squares and absolute values that it adds up, with any weights; none if it is no such sum."""
        if node not in self._sizes:
            self._sizes[node] = frozenset()  # for a recurrence, which leads back here
            self._sizes[node] = self._found(node)
        return self._sizes[node]

    def _found(self, node: ExprNode) -> frozenset[ExprNode]:
        match node:
            case Read() if node.tensor in self._values:
                return self.sizes(self._values[node.tensor])
            case Named() | Reduce(kind="sum" | "mean" | "max"):
                return self.sizes(node.value)
            case Apply(operation="absolute"):
                return frozenset({node})
            case Apply(operation="power" | "divide" | "convert"):
                return self.sizes(node.args[0])
            case Apply(operation="add" | "select" | "choose"):
                parts = [self.sizes(arg) for arg in node.args[-2:] if not _is_fixed(arg)]
                return frozenset().union(*parts) if all(parts) else frozenset()
            case Apply(operation="multiply"):
                factors = list(_factors(node))
                is_square = len({_spelling(factor) for factor in factors}) < len(factors)
                return frozenset({node} if is_square else ()).union(*map(self.sizes, factors))
        return frozenset()


def _is_fixed(node: ExprNode) -> bool:
    return isinstance(node, NumberLiteral | PlanValue)


def _factors(node: ExprNode) -> Iterator[ExprNode]:
    if not (isinstance(node, Apply) and node.operation == "multiply"):
        yield node
    elif _spelling(node.args[0]) == _spelling(node.args[1]):
        yield from node.args
    else:
        for arg in node.args:
            yield from _factors(arg)


def _spelling(node: ExprNode, depth: int = 4) -> Hashable:
    """Equal for a short expression that is written twice."""
    if isinstance(node, Read) and not node.children:
        return node.tensor, node.subscripts
    if isinstance(node, Apply) and depth:
        return node.operation, *(_spelling(arg, depth - 1) for arg in node.args)
    return (
        node.value if isinstance(node, NumberLiteral) else node.code if isinstance(node, PlanValue) else node
    )
