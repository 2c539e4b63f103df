"""What the plans of the sorting and suppressing algorithms share."""

from typing import Any

import numpy as np

from ...._errors import ArgumentError
from ...._ir.views import View
from ...._plan.planner import Planner
from ...._rounding import round_up
from ...._tensors import Quant, checked_quant
from ...frames.algorithms import BOX_LANES, RADIX
from ..words import float_bits


def sorting_words(count: int) -> int:
    """The int64 words that `count` (key, item) pairs need, with the room behind them that `sort` uses."""
    return 4 * count + RADIX


def kept_words(count: int) -> int:
    """The int64 words that `admit` needs to keep this many boxes."""
    return 2 * round_up(count, BOX_LANES)


def result_quant(x: View, out_quant: Any) -> Quant:
    """For values chosen from among several channels of `x`, which no one of their scales suits."""
    if isinstance(out_quant, Quant) and out_quant.axis is not None:
        raise ArgumentError("x is quantised per channel, so the call needs out_quant=(scale, zero_point)")
    return checked_quant("out_quant", x.dtype, (), *out_quant)


def float32s(planner: Planner, view: View) -> View:
    return planner.dense(view if view.dtype == "float32" else planner.converted(view, "float32"))


def float32_word(number: float, up: bool = False) -> int:
    """The frame word for a number rounded to float32 or, with `up`, for the float32 after that."""
    with np.errstate(over="ignore"):
        value = np.float32(number)
        return float_bits(float(np.nextafter(value, np.float32(np.inf)) if up else value))
