"""What the generator found out about a stage, for each schedule that may suit it.

Loads, scalars and flags are given by number. A type is a position among the stage's types, with int64 last.
"""

from typing import NamedTuple


class CopyHints(NamedTuple):
    pass


class TableHints(NamedTuple):
    pass


class TakeHints(NamedTuple):
    length: int  # these three are scalars
    stride: int
    period: int | None = None  # by which a negative index wraps
    wraps: int | None = None  # the flag that says whether it does


class ScatterHints(NamedTuple):
    places: int  # a load, as `values` is
    values: int
    length: int  # a scalar, as `stride` is
    stride: int


class WindowHints(NamedTuple):
    types: tuple[int, ...]  # of the reductions
    has_winners: bool = False  # an argmax or an argmin
    is_extreme: bool = False  # the result is just the largest or the smallest cell


class ReductionHints(NamedTuple):
    kind: str
    type: int


class SpanHints(NamedTuple):
    """Loops visit only a part of each of the last inner axes."""

    axes: int
    loads: tuple[int, ...]  # those that the parts' ends follow from
    are_optional: bool  # the terms outside change nothing


class NestHints(NamedTuple):
    passes: int = 0  # over the inner axes
    reductions: tuple[ReductionHints, ...] = ()
    kept: int = 0  # costly values that a later pass needs again
    splits: bool = False  # one pass that only reduces, so it can be done in parts
    winners: tuple[int, ...] = ()  # each reduction's index load or -1, if every argmax has a plain one
    spans: SpanHints | None = None
    states: int = 0  # of a recurrence
    only_sums: bool = False  # each state is a running sum


class Coefficient(NamedTuple):
    """A number times some of the stage's scalars."""

    number: float = 1.0
    scalars: tuple[int, ...] = ()


class ScaledSum(NamedTuple):
    """A result that is `of_sum * sum + of_bias * bias`."""

    of_sum: Coefficient = Coefficient()
    bias: int | None = None
    of_bias: Coefficient = Coefficient()


class ContractionHints(NamedTuple):
    x: int  # the loads that a term is made of; the plan decides which is the weights
    w: int
    sum_type: int
    result: ScaledSum | None = None
    is_product: bool = True  # a term is just x * w
    is_mean: bool = False
    tail: NestHints | None = None  # for all that follows the sum, as a map of its own
    tail_loads: tuple[int, ...] = ()


class GroupedHints(NamedTuple):
    x: int  # these three are loads
    lookup: int
    w: int
    length: int  # a scalar, as `stride` is
    stride: int
    sum_type: int


class GroupedSumsHints(NamedTuple):
    left: int  # these three are loads
    lookup: int
    right: int
    length: int  # a scalar, as `stride` is
    stride: int


class CudaNestHints(NamedTuple):
    reductions: tuple[int, ...] = ()  # how many in each pass
    adds: bool = False  # it is a scatter that only adds
    only_sums: bool = False  # it is a recurrence, and each state a running sum
    spans: SpanHints | None = None


class CudaProductHints(NamedTuple):
    x: int
    w: int


Hints = (
    CopyHints
    | TableHints
    | TakeHints
    | ScatterHints
    | WindowHints
    | NestHints
    | ContractionHints
    | GroupedHints
    | GroupedSumsHints
    | CudaNestHints
    | CudaProductHints
)
