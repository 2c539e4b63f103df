"""What the plans of the sorting and suppressing algorithms share."""

import math
from typing import Any

import numpy as np

from ...._errors import ArgumentError
from ...._ir.views import View
from ...._plan.planner import Planner
from ...._tensors import Quant, checked_quant

RADIX = 256  # the buckets of one pass of the sort
BLOCK = 32  # elements that a scan tests at once
BOX_LANES = 8  # kept boxes that a candidate is compared with at once


def sorting_words(count: int) -> int:
    """The int64 words that `count` (key, item) pairs need, with the room behind them that `sort` uses."""
    return 4 * count + RADIX


def kept_words(count: int) -> int:
    """The int64 words that `admit` needs to keep this many boxes."""
    return math.ceil(count / BOX_LANES) * BOX_LANES * 2


def result_quant(x: View, out_quant: Any) -> Quant:
    """For values chosen from among several channels of `x`, which no one of their scales suits."""
    if isinstance(out_quant, Quant) and out_quant.axis is not None:
        raise ArgumentError("x is quantised per channel, so the call needs out_quant=(scale, zero_point)")
    return checked_quant("out_quant", x.dtype, (), *out_quant)


def float32s(planner: Planner, view: View) -> View:
    return planner.dense(view if view.dtype == "float32" else planner.converted(view, "float32"))


def rounded(*numbers: float, up: bool = False) -> tuple[int, ...]:
    """Frame words for numbers rounded to float32 or, with `up`, for the float32 after that."""
    with np.errstate(over="ignore"):
        values = np.array(numbers, np.float32)
        values = np.nextafter(values, np.float32(np.inf)) if up else values
    return tuple(values.astype(np.float64).view(np.int64).tolist())
