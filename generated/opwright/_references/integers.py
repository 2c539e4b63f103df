# Generated: a copy of arithmetic/integers.py among the specs. Do not edit.
"""Arithmetic for references, where NumPy's differs from C's."""

from typing import Any

import numpy as np


def quotient_as_in_c(a: Any, b: Any) -> Any:
    if a.dtype.kind == "f":
        return np.divide(a, b)
    return np.floor_divide(a - np.fmod(a, b), b)


def power_as_in_c(a: Any, b: Any) -> Any:
    if np.asarray(a).dtype.kind == "f":
        # For one exponent of 0.5 NumPy takes a root, which differs at -0 and -inf.
        return np.power(np.where((b == 0.5) & ((a == 0) | np.isinf(a)), np.abs(a), a), b)
    whole = np.power(a, np.where(b < 0, b % 2, b))
    return np.where((b < 0) & (np.abs(a) != 1), 0, whole)
