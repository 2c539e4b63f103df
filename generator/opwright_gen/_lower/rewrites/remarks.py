"""Tells a spec's author why a reduction that looks like a product of matrices gets no register tiles."""

from dataclasses import replace
from itertools import permutations

from ..._model.equations import ENDLESS, Equation, Read, Reduce, walk
from .products import is_matrix_product


def with_remarks(equation: Equation, is_exact: bool) -> Equation:
    total = equation.value
    if (
        not isinstance(total, Reduce)
        or total.window
        or equation.is_apart
        or not _shares_loads(equation, total)
    ):
        return equation
    if is_exact:
        reason = "the spec is `exact`"
    elif is_matrix_product(equation):
        return equation
    elif total.kind != "sum":
        reason = f"they take a sum, and this is a {total.kind}"
    elif any(index.axis == ENDLESS for index in total.over):
        reason = "its range has no fixed length"
    else:
        reason = "its term is not a factor for the rows times a factor for the columns"
    return replace(equation, remarks=(*equation.remarks, f"no register tiles: {reason}"))


def _shares_loads(equation: Equation, total: Reduce) -> bool:
    """Whether it has rows and columns, and something to read for each that the other does not change."""
    terms = [
        n.indices for n in walk(total.value) if isinstance(n, Read) and not n.indices.isdisjoint(total.over)
    ]
    own = [(a, b) for a, b in permutations(equation.indices, 2) if any(a in t and b not in t for t in terms)]
    return any((b, a) in own for a, b in own)
