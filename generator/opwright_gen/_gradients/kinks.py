"""Which side of `max`, `min` and `abs` counts where both are equal.

Every kink takes the side that wins when the first input that bears on it is a little smaller. So the kinks
of one formula agree, however they are written: `max(x, 0) + log1p(exp(-abs(x)))` has slope 0.5 at 0.
"""

from collections.abc import Sequence
from functools import reduce
from itertools import islice

from .._model import operations as build
from .._model.equations import REAL, Affine, Apply, Constant, Equation, Named, Node, Read, walk
from .derivatives import ONE, PIECEWISE, SLOPED, ZERO, chained, is_number, minus, negative, plus
from .indices import renamed

# An intermediate whose slope is longer than this counts as an input of its own, as a reduction does.
_MOST_TERMS = 24


class Kinks:
    def __init__(self, inputs: Sequence[str], equations: Sequence[Equation]) -> None:
        self._sources = [*inputs, *(equation.target for equation in equations)]
        self._equations = {equation.target: equation for equation in equations}
        self._slopes: dict[tuple[Node, str], Node] = {}
        self._tests: dict[Node, Node] = {}

    def test(self, node: Apply) -> Node:
        """Where a piecewise primitive takes its first piece."""
        if node.operation in ("select", "choose"):
            return node.args[0]
        if node not in self._tests:
            a, b = (*node.args, ZERO)[:2]
            self._tests[node] = self._exceeds(b, a) if node.operation == "minimum" else self._exceeds(a, b)
        return self._tests[node]

    def _exceeds(self, a: Node, b: Node) -> Node:
        gaps = (minus(self._slope(a, source), self._slope(b, source)) for source in self._sources)
        gap = _same_sign(next((gap for gap in gaps if not is_number(gap, 0)), ZERO))
        if isinstance(gap, Constant):
            return build.apply("greater_equal" if gap.value < 0 else "greater", a, b)
        tie = build.apply("both", build.apply("equal", a, b), build.apply("less", gap, ZERO))
        return build.apply("either", build.apply("greater", a, b), tie)

    def _slope(self, node: Node, source: str) -> Node:
        if (node, source) not in self._slopes:
            slope = self._new_slope(node, source)
            self._slopes[node, source] = ZERO if any(islice(walk(slope), _MOST_TERMS, None)) else slope
        return self._slopes[node, source]

    def _slope_of(self, equation: Equation, source: str) -> Node:
        # Earlier equations go first, so that a long chain of them is no deep recursion.
        for earlier in () if (equation.value, source) in self._slopes else self._equations.values():
            if earlier is equation:
                break
            self._slope(earlier.value, source)
        return self._slope(equation.value, source)

    def _new_slope(self, node: Node, source: str) -> Node:
        match node:
            case Read() if node.tensor == source:
                return ONE
            case Read() if equation := self._equations.get(node.tensor):
                places = [part.bare for part in node.subscripts if isinstance(part, Affine) and part.bare]
                if len(places) == len(equation.indices):
                    return renamed(self._slope_of(equation, source), dict(zip(equation.indices, places)))
            case Named():
                return self._slope(node.value, source)
            case Apply() if node.operation in PIECEWISE:
                slopes = [self._slope(arg, source) for arg in node.args[-2:]]
                if not all(is_number(slope, 0) for slope in slopes):
                    then, otherwise = (*slopes, negative(slopes[0]))[:2]
                    kind = "choose" if node.operation == "choose" else "select"
                    return Apply(REAL, kind, (self.test(node), then, otherwise))
            case Apply() if node.operation in SLOPED:
                slopes = [self._slope(arg, source) for arg in node.args]
                terms = (chained(node, n, slope) for n, slope in enumerate(slopes) if not is_number(slope, 0))
                return reduce(plus, terms, ZERO)
        return ZERO


def _same_sign(slope: Node) -> Node:
    """Something simpler that has the slope's sign, except where the slope is 0 and either side will do."""
    match slope:
        case Apply(operation="select" | "choose", args=(_, a, b)) if is_number(a, 0) or is_number(b, 0):
            return _same_sign(a if is_number(b, 0) else b)
        case Apply(operation="negative", args=(inner,)):
            return negative(_same_sign(inner))
    return slope
