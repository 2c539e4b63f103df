"""Reductions, searches and running totals."""

from math import inf, nan
from typing import Any

from ..case import f32, i32, integers, primitive, reals, run, truths

_TIES = f32([[1, 5, 5, 1], [7, 7, -2, -2], [7, 5, -2, 3]])
_AXES: tuple[tuple[Any, dict[str, bool]], ...] = (((), {}), (-1, {}), ((2, 0), {"keep_dims": True}))


def _argmax_v2(x: Any, dimension: Any, output_type: str = "int64") -> Any:
    return primitive("Argmax", axis=int(dimension), output_type=output_type)(x)


CASES = [
    *(
        run(name, reals(2, 3, 2), axes, **attrs)
        for name in "ReduceSum ReduceMean ReduceProd ReduceMax ReduceMin".split()
        for axes, attrs in _AXES
    ),
    *(
        run(name, truths(2, 3, 2), axes, **attrs)
        for name in ("ReduceAll", "ReduceAny")
        for axes, attrs in _AXES
    ),
    run("ReduceSum", integers(2, 3)),
    run("ReduceSum", reals(2, 3), (), keep_dims=True),
    run("ReduceMean", i32([[1, 2], [-1, -2]]), 1),
    run("SquareSumAll", reals(2, 3), reals(2, 3)),
    *(
        run(name, _TIES, **attrs)
        for name in ("Argmax", "Argmin")
        for attrs in ({}, {"axis": 0, "output_type": "int64"})
    ),
    run("ArgMaxV2", _TIES, i32(-1), via=_argmax_v2),
    run("ArgMaxV2", _TIES, i32(0), via=_argmax_v2, output_type="int32"),
    *(
        run(name, _TIES, **attrs)
        for name in ("ArgMaxWithValue", "ArgMinWithValue")
        for attrs in ({}, {"axis": -1, "keep_dims": True})
    ),
    *(
        run(name, reals(2, 4), axis, **attrs)
        for name in ("CumSum", "CumProd")
        for axis, attrs in ((0, {}), (-1, {"exclusive": True}), (1, {"exclusive": True, "reverse": True}))
    ),
    run("TopK", reals(2, 5), 3),
    run("TopK", _TIES, 3, sorted=True),
    run("InTopK", _TIES, i32([2, 3, 3]), k=1),
    run("InTopK", _TIES, i32([3, 3, 2]), k=3),
    run("InTopK", f32([[1, nan, 2], [inf, 1, 2], [1, 2, nan]]), i32([1, 0, 1]), k=1),
]
