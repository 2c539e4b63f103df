"""The nearest resize of TFLite and MindSpore."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..node import NodePlanner

_MOST_LENGTH = 1 << 24  # float32 counts no further


def nearest_in_float32(
    planner: NodePlanner, x: Any, sizes: Sequence[int], aligned: bool, centred: bool, first: int = 1
) -> Any:
    """Resize the axis `first` and the next.

    Both find each position in float32, whose rounding decides between two elements that are as near.
    """
    image = x.shape[first : first + 2]
    if len(sizes) != 2 or not all(0 < length <= _MOST_LENGTH for length in (*sizes, *image)):
        raise planner.refusal("a resize", [image, sizes], f"two lengths from 1 to {_MOST_LENGTH}")
    repeats, rounding = [1] * x.ndim, 0.5 if aligned else 0
    for axis, new in ((first + 1, sizes[1]), (first, sizes[0])):
        old, ends = x.shape[axis], 1 if aligned and new > 1 else 0
        step = np.float32(old - ends) / np.float32(new - ends)
        positions = (np.arange(new, dtype=np.float32) + np.float32(0.5 if centred else 0)) * step
        picks = np.minimum((positions.astype(np.float64) + rounding).astype(np.int64), old - 1)
        if np.array_equal(picks, np.arange(old).repeat(new // old)):
            repeats[axis] = new // old
        else:
            x = planner.call("GatherV2", x, picks, axis=axis, wraps=False)
    return planner.call("Repeat", x, repeats)
