"""What the plans of the sorting and suppressing algorithms share."""

import math
from collections.abc import Hashable
from typing import TYPE_CHECKING

import numpy as np

from .._errors import UnsupportedError
from .._plan.rows import Kernel
from .._plan.views import View

if TYPE_CHECKING:
    from .._plan.planner import Planner

RADIX = 256  # the buckets of one pass of the sort
BLOCK = 32  # elements that a scan tests at once
BOX_LANES = 8  # kept boxes that a candidate is compared with at once


def kernel(planner: "Planner", algorithm: str, variant: Hashable = ()) -> Kernel:
    return Kernel(f"{planner.package}._cpu._{algorithm}", algorithm, variant)


def sorting_words(count: int) -> int:
    """The int64 words that `count` (key, item) pairs need, with the room behind them that `sort` uses."""
    return 4 * count + RADIX


def kept_words(count: int) -> int:
    """The int64 words that `admit` needs to keep this many boxes."""
    return math.ceil(count / BOX_LANES) * BOX_LANES * 2


def check_one_scale(x: View) -> None:
    """Stored integers are in the order of their real values only under one scale."""
    if x.quant is not None and x.quant.axis is not None:
        raise UnsupportedError("x is quantised per channel, but must have one scale; dequantize() it first")


def float32s(planner: "Planner", view: View) -> View:
    return planner.dense(view if view.dtype == "float32" else planner.converted(view, "float32"))


def rounded(*numbers: float, up: bool = False) -> tuple[int, ...]:
    """Frame words for numbers rounded to float32 or, with `up`, for the float32 after that."""
    with np.errstate(over="ignore"):
        values = np.array(numbers, np.float32)
        values = np.nextafter(values, np.float32(np.inf)) if up else values
    return tuple(values.astype(np.float64).view(np.int64).tolist())
