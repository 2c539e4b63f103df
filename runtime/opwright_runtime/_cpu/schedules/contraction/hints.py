"""What follows from the generator's hints for a contraction, once its types and scalars are known."""

import math

from ...._dtypes import computed_in
from ...._ir.computation import Computation
from ...._ir.hints import ContractionHints, ScaledSum


def hints_of(computation: Computation) -> ContractionHints:
    return computation.stage.hints(ContractionHints)


def total_dtype(computation: Computation) -> str:
    return computed_in((*computation.types, "int64")[hints_of(computation).sum_type])


def coefficients(computation: Computation) -> list[float]:
    """Those of the sum and of the bias."""
    result = hints_of(computation).result or ScaledSum()
    return [
        each.number * math.prod(computation.scalars[number] for number in each.scalars)
        for each in (result.of_sum, result.of_bias)
    ]
