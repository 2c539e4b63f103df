"""The gradient through a matrix product of which only some results count.

Leaving out terms one by one would cost the register tiles. But 0 times an infinity is NaN, so the factors
lose their infinities and NaNs, and a result that has one and counts passes on NaN instead.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace

from .._check.language.context import Context
from .._model import operations as build
from .._model.equations import Apply, Equation, ExprNode, Read, Reduce, bare_indices, whole_read
from .derivatives import ZERO, times


def plain_factors(equation: Equation) -> tuple[Read, Read] | None:
    """If it is a product of two tensors that are read as they lie."""
    match equation.value:
        case Reduce(
            kind="sum",
            window=None,
            spans=(),
            value=Apply(operation="multiply", args=(Read() as a, Read() as b)),
        ):
            are_plain = all(len({*bare_indices(f)} - {None}) == len(f.subscripts) for f in (a, b))
            have_own = all((x.indices - y.indices) & {*equation.indices} for x, y in ((a, b), (b, a)))
            return (a, b) if are_plain and have_own and not (a.is_piecewise or b.is_piecewise) else None
    return None


class PartlyUsedProducts:
    def __init__(self, context: Context, fresh: Callable[[str], str]) -> None:
        self._context, self._fresh = context, fresh
        self._finite: dict[str, str] = {}

    def gradients(self, equation: Equation, a: Read, b: Read, g: ExprNode) -> Iterator[tuple[Read, ExprNode]]:
        """Each factor with what a term gives it. `g` is 0 where the result does not count."""
        spoilt = build.select(build.is_finite(whole_read(equation)), g, build.number(math.nan))
        name = self._fresh(f"{equation.target}_grad_checked")
        g = self._context.define(name, equation.indices, build.select(g, spoilt, ZERO))
        return ((own, times(g, self._made_finite(other))) for own, other in ((a, b), (b, a)))

    def _made_finite(self, factor: Read) -> Read:
        if not self._context.may_be_real(factor.type):
            return factor
        if factor.tensor not in self._finite:
            name = self._finite[factor.tensor] = self._fresh(f"{factor.tensor}_finite")
            indices = tuple(index for index in bare_indices(factor) if index)
            self._context.define(name, indices, build.select(build.is_finite(factor), factor, ZERO))
        return replace(factor, tensor=self._finite[factor.tensor])
