"""Equations with the same meaning, in the forms that the fast schedules take."""

from collections.abc import Sequence

from ..._model.equations import Equation, reads
from ..._model.spec import Spec
from .inlining import with_grids_inlined
from .masks import with_live_ranges
from .naming import Names
from .positions import with_narrow_positions
from .products import with_plain_factors
from .remarks import with_remarks


def rewritten_equations(spec: Spec) -> Sequence[Equation]:
    equations, names = list(spec.equations), Names(spec)
    if not spec.exact and not any(read.earlier for each in equations for read in reads(each)):
        equations = with_live_ranges(with_plain_factors(with_grids_inlined(equations), names), names)
    return [with_remarks(with_narrow_positions(each), spec.exact) for each in equations]
