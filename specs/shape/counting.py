"""The length of a range, for references."""

import math


def steps_between(start: float, limit: float, step: float) -> int:
    if isinstance(start, int):
        return len(range(start, int(limit), int(step)))
    return max(math.ceil((limit - start) / step), 0)
