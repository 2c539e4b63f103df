"""Elementwise functions with a formula of their own."""

import numpy as np

from ..case import f32, reals, run

_EDGES = f32([0, 0, 1, np.inf, np.nan, 0, -2]), f32([0, np.nan, 0, 0, 0, np.inf, 4])

CASES = [
    run("Erfc", f32([-4, -0.5, 0, 0.7, 3])),
    run("Atan2", reals(2, 4), reals(4)),
    run("Atan2", f32([0, 0, 1, -1]), f32([0, -1, 0, 0])),
    run("Xlogy", reals(2, 3), reals(3, low=0.1)),
    run("Xlogy", f32([0, 1, 1]), f32([2, 0, -1])),
    *(run(name, reals(2, 3), f32([1.5, 0, -2])) for name in ("DivNoNan", "MulNoNan", "Xdivy")),
    *(run(name, *_EDGES) for name in ("DivNoNan", "MulNoNan", "Xdivy")),
]
