"""What the generator found out about a stage that is a contraction."""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple

from ..._plan.computation import Computation

# Numbers to multiply. One in a tuple of its own is the position of one of the stage's scalars.
Coefficient = tuple[float | tuple[int], ...]


class Hints(NamedTuple):
    factors: tuple[int, int]  # the loads that a term is made of
    total: int  # the type of the sum, as a position among the stage's types with int64 last
    linear: tuple[Coefficient, int | None, Coefficient] | None  # a, load and b of `a * sum + b * load`
    real_scalars: tuple[bool, ...] | None = None  # given only where a term is not the plain product
    tail: Mapping[str, object] | None = None  # the general schedule's hints for all that follows the sum
    tail_loads: tuple[int, ...] = ()
    is_mean: bool = False


def hints_of(computation: Computation) -> Hints:
    given: Any = computation.stage.schedules["cpu"]["contraction"]
    return Hints(**given)


def total_dtype(computation: Computation) -> str:
    dtype = (*computation.types, "int64")[hints_of(computation).total]
    return "float32" if dtype == "float16" else dtype


def coefficients(computation: Computation) -> list[float]:
    """Those of the sum and of the load that is added to it."""
    of_sum, _, of_load = hints_of(computation).linear or ((), None, ())
    scalars = computation.scalars
    return [
        math.prod(scalars[f[0]] if isinstance(f, tuple) else f for f in each) for each in (of_sum, of_load)
    ]
