"""Which side of `max`, `min` and `abs` counts where both are equal.

Every kink takes the side that wins when the first input that bears on it is a little smaller. So the kinks
of one formula agree, however they are written: `max(x, 0) + log1p(exp(-abs(x)))` has derivative 0.5 at 0.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import islice

from .._model import operations as build
from .._model.equations import (
    REAL,
    AffineSubscript,
    Apply,
    Equation,
    ExprNode,
    Named,
    NumberLiteral,
    Read,
    walk,
)
from .._model.renaming import rename_indices
from .derivatives import DIFFERENTIABLE, ONE, PIECEWISE, ZERO, chain_rule, is_number, minus, negative, plus

# An intermediate with a longer derivative counts as an input of its own, as a reduction does.
_MOST_TERMS = 24


class Kinks:
    def __init__(self, inputs: Sequence[str], equations: Sequence[Equation]) -> None:
        self._sources = [*inputs, *(equation.target for equation in equations)]
        self._equations = {equation.target: equation for equation in equations}
        self._derivatives: dict[tuple[ExprNode, str], ExprNode] = {}
        self._tests: dict[ExprNode, ExprNode] = {}

    def test(self, node: Apply) -> ExprNode:
        """Where a piecewise primitive takes its first piece."""
        if node.operation in ("select", "choose"):
            return node.args[0]
        if node not in self._tests:
            a, b = (*node.args, ZERO)[:2]
            self._tests[node] = self._exceeds(b, a) if node.operation == "minimum" else self._exceeds(a, b)
        return self._tests[node]

    def _exceeds(self, a: ExprNode, b: ExprNode) -> ExprNode:
        gaps = (minus(self._derivative(a, source), self._derivative(b, source)) for source in self._sources)
        gap = _same_sign(next((gap for gap in gaps if not is_number(gap, 0)), ZERO))
        if isinstance(gap, NumberLiteral):
            return build.apply("greater_equal" if gap.value < 0 else "greater", a, b)
        tie = build.apply("both", build.apply("equal", a, b), build.apply("less", gap, ZERO))
        return build.apply("either", build.apply("greater", a, b), tie)

    def _derivative(self, node: ExprNode, source: str) -> ExprNode:
        if (node, source) not in self._derivatives:
            derivative = self._new_derivative(node, source)
            self._derivatives[node, source] = (
                ZERO if any(islice(walk(derivative), _MOST_TERMS, None)) else derivative
            )
        return self._derivatives[node, source]

    def _derivative_of(self, equation: Equation, source: str) -> ExprNode:
        # Earlier equations go first, so that a long chain of them is no deep recursion.
        for earlier in () if (equation.value, source) in self._derivatives else self._equations.values():
            if earlier is equation:
                break
            self._derivative(earlier.value, source)
        return self._derivative(equation.value, source)

    def _new_derivative(self, node: ExprNode, source: str) -> ExprNode:
        match node:
            case Read() if node.tensor == source:
                return ONE
            case Read() if equation := self._equations.get(node.tensor):
                places = [
                    part.bare for part in node.subscripts if isinstance(part, AffineSubscript) and part.bare
                ]
                if len(places) == len(equation.indices):
                    return rename_indices(
                        self._derivative_of(equation, source), dict(zip(equation.indices, places))
                    )
            case Named():
                return self._derivative(node.value, source)
            case Apply() if node.operation in PIECEWISE:
                derivatives = [self._derivative(arg, source) for arg in node.args[-2:]]
                if not all(is_number(derivative, 0) for derivative in derivatives):
                    then, otherwise = (*derivatives, negative(derivatives[0]))[:2]
                    kind = "choose" if node.operation == "choose" else "select"
                    return Apply(REAL, kind, (self.test(node), then, otherwise))
            case Apply() if node.operation in DIFFERENTIABLE:
                derivatives = [self._derivative(arg, source) for arg in node.args]
                terms = (
                    chain_rule(node, n, derivative)
                    for n, derivative in enumerate(derivatives)
                    if not is_number(derivative, 0)
                )
                return reduce(plus, terms, ZERO)
        return ZERO


def _same_sign(derivative: ExprNode) -> ExprNode:
    """Something simpler with the derivative's sign, except where that is 0 and either side will do."""
    match derivative:
        case Apply(operation="select" | "choose", args=(_, a, b)) if is_number(a, 0) or is_number(b, 0):
            return _same_sign(a if is_number(b, 0) else b)
        case Apply(operation="negative", args=(inner,)):
            return negative(_same_sign(inner))
    return derivative
