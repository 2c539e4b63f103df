# Generated: a copy of shape/counting.py among the specs. Do not edit.
"""The length of a range, for references."""

import math

import numpy as np


def steps_between(start: float, limit: float, step: float) -> int:
    if isinstance(start, int):
        return len(range(start, int(limit), int(step)))
    steps = (limit - start) / step
    is_single = all(float(np.float32(value)) == value for value in (start, limit, step))
    return max(math.ceil(np.float32(steps) if is_single and abs(steps) <= 2**24 else steps), 0)
