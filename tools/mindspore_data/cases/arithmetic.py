"""Elementwise ops."""

import functools
from typing import Any

import numpy as np

from ..case import documented, dtype, f32, i32, integers, primitive, reals, run, truths

_SIGNS = (i32([7, -7, 7, -7, 6, -6, 0]), i32([2, 2, -2, -2, 3, 3, -5]))
_REAL_SIGNS = (f32([7.5, -7.5, 7.5, -7.5, 6, 0]), f32([2, 2, -2, -2, -3, 5]))
_HALVES = f32([-2.5, -1.5, -0.5, 0, 0.5, 1.5, 2.5, 2.51, -3.7])
_ORDERS = (f32([[1], [2], [np.nan]]), f32([1, 2, 0.5, np.nan]))
_TIES = (f32([[1, 2, 3], [2, 0, 5]]), f32([2, 2, 3]))


def _cast(x: Any, to: str) -> Any:
    return primitive("Cast")(x, dtype(to))


def _eltwise(xs: list[Any], n: int, mode: int = 1, coeff: Any = None) -> Any:
    terms = [x * np.float32(factor) for x, factor in zip(xs, coeff or [1] * n)]
    return functools.reduce([np.multiply, np.add, np.maximum][mode], terms)


CASES = [
    *(
        run(name, reals(2, 1, 3), reals(4, 1))
        for name in "Add Sub Mul Div RealDiv Maximum Minimum SquaredDifference".split()
    ),
    *(run(name, integers(2, 3), i32(4)) for name in "Add Sub Mul Maximum Minimum".split()),
    *(
        run(name, *operands)
        for name in "Div RealDiv TruncateDiv FloorDiv Mod TruncateMod FloorMod".split()
        for operands in (_SIGNS, _REAL_SIGNS)
    ),
    run("RealDiv", f32([1, -1, 0]), f32([0, 0, 0])),
    run("Pow", f32([2, -2, 0, 4, -8, 0]), f32([-1, 3, 0, 0.5, 0.5, -1])),
    run("Pow", i32([2, -3, 0, 5]), i32([10, 3, 0, 1])),
    *(run(name, *_ORDERS) for name in "Equal NotEqual Less LessEqual Greater GreaterEqual".split()),
    # The kernels lose a NaN in their first input, which the documentation says is kept.
    documented("Maximum", *_ORDERS, formula=np.maximum),
    documented("Minimum", *_ORDERS, formula=np.minimum),
    run("ApproximateEqual", f32([1, 1, 1, 0]), f32([1, 1.000005, 1.00002, -0.1])),
    run("ApproximateEqual", f32([1, 2, 3, 4]), f32([2, 4, 6, 2.5]), tolerance=2.0),
    *(run(name, truths(3, 1), truths(2, 3, 4)) for name in ("LogicalAnd", "LogicalOr")),
    run("LogicalNot", truths(2, 3)),
    *(run(name, integers(2, 3), integers(3)) for name in ("BitwiseAnd", "BitwiseOr", "BitwiseXor")),
    run("Invert", integers(5)),
    *(
        run(name, reals(7))
        for name in "Cos Cosh Sin Sinh Tan Atan Asinh Exp Expm1 Erf Square Neg Abs Reciprocal Inv".split()
    ),
    # Each has values within its domain, at its ends and beyond them.
    *(
        run(name, f32([-1.5, -1, -0.3, 0, 1e-3, 0.7, 1, 2.5]))
        for name in "ACos Asin Acosh Atanh Log Log1p Sqrt Rsqrt Reciprocal".split()
    ),
    *(run(name, _HALVES) for name in "Round Rint Floor Ceil Sign".split()),
    *(run(name, i32([-3, -1, 1, 2, 7])) for name in "Square Neg Abs Sign".split()),
    *(
        run(name, x)
        for name in ("ZerosLike", "OnesLike")
        for x in (f32([[np.nan, np.inf, 2]]), integers(2), truths(2))
    ),
    run("Cast", f32([-2.7, -0.5, 0.5, 2.7]), "int32", via=_cast),
    run("Cast", f32([-0.5, 0, 2]), "bool", via=_cast),
    run("Cast", i32([-1, 200, 300]), "uint8", via=_cast),
    run("AddN", [reals(2, 3), reals(2, 3)]),
    run("AddN", [integers(3), integers(3), integers(3)], via=lambda xs, n: primitive("AddN")(xs), n=3),
    documented("AccumulateNV2", [reals(2, 3), reals(2, 3), reals(2, 3)], formula=lambda xs, n: sum(xs), n=3),
    documented("Eltwise", [reals(2, 3), reals(2, 3), reals(2, 3)], formula=_eltwise, n=3),
    documented("Eltwise", [reals(2, 3), reals(2, 3)], formula=_eltwise, n=2, mode=0),
    documented("Eltwise", [reals(2, 3), reals(2, 3)], formula=_eltwise, n=2, mode=1, coeff=(0.5, -1.0)),
    documented("Eltwise", [reals(2, 3), reals(2, 3)], formula=_eltwise, n=2, mode=2),
    run("BiasAdd", reals(2, 3), reals(3)),
    run("BiasAdd", reals(2, 2, 2, 2), reals(2)),
    run("BiasAdd", reals(2, 2, 2, 2), reals(2), format="NHWC"),
    run("BiasAdd", reals(1, 2, 2, 1, 2), reals(2), format="NCDHW"),
    run("AbsGrad", f32([-2, 0, 3]), f32([5, 6, 7])),
    *(
        run(name, *operands, reals(2, 3), **attrs)
        for name in ("MaximumGrad", "MinimumGrad")
        for operands, attrs in (
            (_TIES, {}),
            ((f32([[1], [2]]), f32([[0, 1.5, 3]])), {}),
            ((f32(1.5), _TIES[0]), {}),
            (_TIES, {"grad_x": False}),
        )
    ),
]
