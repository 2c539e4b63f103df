"""Assignments, scatters in place, and reductions by segment."""

import numpy as np

from ..case import f32, i32, integers, reals, run

_ROWS = i32([[2, 0], [2, 3]])
_COMBINING = ("Add", "Sub", "Mul", "Max", "Min")
_SEGMENTS = [f"UnsortedSegment{name}" for name in ("Sum", "Prod", "Max", "Min")]

CASES = [
    *(run(name, reals(2, 3), reals(2, 3), updates=(0,)) for name in ("Assign", "AssignAdd", "AssignSub")),
    *(run(name, integers(), integers(), updates=(0,)) for name in ("Assign", "AssignAdd", "AssignSub")),
    run("ScatterUpdate", reals(4, 2), i32([3, 1]), reals(2, 2), updates=(0,), use_locking=True),
    *(run(f"Scatter{name}", reals(4, 2), _ROWS, reals(2, 2, 2), updates=(0,)) for name in _COMBINING),
    *(run(f"Scatter{name}", integers(4), _ROWS, integers(2, 2), updates=(0,)) for name in _COMBINING),
    run("ScatterDiv", reals(4, 2), _ROWS, reals(2, 2, 2, low=0.5), updates=(0,)),
    run("ScatterDiv", i32([7, 5, -23, -7]), _ROWS, i32([[2, -2], [3, 2]]), updates=(0,)),
    run("ScatterNdUpdate", reals(3, 4, 2), _ROWS, reals(2, 2), updates=(0,)),
    *(
        run(f"ScatterNd{name}", reals(3, 2), i32([[2], [0], [2]]), reals(3, 2), updates=(0,))
        for name in ("Add", "Sub")
    ),
    *(run(f"Inplace{name}", reals(4, 2), reals(2, 2), indices=(3, 0)) for name in ("Update", "Add", "Sub")),
    *(run(name, reals(5, 2), i32([2, 0, 2, 3, 0]), 5) for name in _SEGMENTS),
    *(run(name, integers(4), i32([2, 0, 2, 0]), 3) for name in _SEGMENTS),
    run("UnsortedSegmentSum", reals(2, 2, 3), i32([[1, -1], [0, 1]]), 2),
    run("UnsortedSegmentMax", f32([1, np.inf, -2]), i32([-1, 0, 1]), 2),
]
