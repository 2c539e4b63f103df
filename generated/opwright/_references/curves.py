# Generated: a copy of activation/curves.py among the specs. Do not edit.
"""Pieces of the activations' references, in forms that neither cancel nor overflow."""

import math
from typing import Any

import numpy as np

_ROOT = math.sqrt(2 / math.pi)
_CUBIC = 0.044715


def logistic(x: Any) -> Any:
    return np.exp(-np.logaddexp(0, -x))


def gated(x: Any, gate: Any) -> Any:
    """x * gate, for a gate that closes faster than x grows: a closed gate gives 0 even at infinity."""
    return np.where(gate == 0, np.sign(x), x) * gate


def normal_below(x: Any, approximate: Any) -> Any:
    """The standard normal distribution function, or the tanh form that approximates it."""
    if approximate == "tanh":
        return logistic(2 * _ROOT * (x + _CUBIC * x**3))
    return np.vectorize(math.erfc, otypes=[float])(-x / math.sqrt(2)) / 2


def normal_density(x: Any, approximate: Any) -> Any:
    """The slope of `normal_below`."""
    if approximate == "tanh":
        bell = normal_below(x, approximate) * normal_below(-x, approximate)
        return gated(2 * _ROOT * (1 + 3 * _CUBIC * x**2), bell)
    return np.exp(-(x**2) / 2) / math.sqrt(2 * math.pi)
