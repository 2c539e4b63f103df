"""What to write in `compute`, for people who bring habits from NumPy, PyTorch or C."""

import ast
import math
from collections.abc import Collection

import numpy as np

from ..._yaml.problems import suggestion

_CONVERT = "use `int(a)` or `float(a)`; a store converts to the output's declared type"
_RANDOM = "write `uniform(seed, position)`, which lies in [0, 1)"
_NEAR_MISSES = (
    "erfcx",
    "erfi",
    "erfinv",
    "logit",
    "logsigmoid",
    "hardsigmoid",
    "normal",
    "normal_pdf",
    "randn",
)
_FUNCTIONS = {
    "where": "write `a if c else b`",
    "select": "write `a if c else b`",
    "sign": "write `(a > 0) - (a < 0)`",
    "relu": "write `max(a, 0)`",
    "square": "write `a ** 2`",
    "softplus": "write `max(a, 0) + log1p(exp(-abs(a)))`",
    "log2": "write `log(a) / log(2)`",
    "log10": "write `log(a) / log(10)`",
    "exp2": "write `2 ** a`",
    "tan": "write `sin(a) / cos(a)`",
    "sinh": "write `(expm1(a) - expm1(-a)) / 2`",
    "cosh": "write `(exp(a) + exp(-a)) / 2`",
    "asinh": "write `log(a + sqrt(a * a + 1))`, with `abs(a)` and its sign apart if `a` may be negative",
    "acosh": "write `log(a + sqrt((a - 1) * (a + 1)))`",
    "atanh": "write `(log1p(a) - log1p(-a)) / 2`",
    "isfinite": "write `abs(a) < inf`",
    "cumsum": "write a recurrence: `y[t] = padded(y[t - 1], 0) + x[t]`",
    "cumprod": "write a recurrence: `y[t] = padded(y[t - 1], 1) * x[t]`",
    "detach": "write `stop_gradient(a)`",
    "rand": _RANDOM,
    "random": _RANDOM,
    "any": "write `max(a[k] != 0 for k in K)`",
    "all": "write `min(a[k] != 0 for k in K)`",
    "len": "an axis is its size: write `K`",
    "cast": _CONVERT,
    "astype": _CONVERT,
}
_OPERATORS: dict[type[ast.AST], str] = {
    ast.MatMult: "write `sum(a[m, k] * b[k, n] for k in K)`",
}
_REDUCE = "write `{}(x[b, k] for k in K)`, with the axes named under `inputs`"


def function_hint(name: str, functions: Collection[str]) -> str:
    if name[0].isupper():
        return "compute cannot call an op; use `same_as`, or call it in `plan`"
    is_other_function = name in vars(np) or name in vars(math) or name in _NEAR_MISSES
    return _FUNCTIONS.get(name) or suggestion(name, functions, 1 if is_other_function else 0.74)


def syntax_hint(node: ast.expr, functions: Collection[str], reductions: Collection[str]) -> str:
    match node:
        case ast.BinOp(op=operator) | ast.UnaryOp(op=operator) if type(operator) in _OPERATORS:
            return _OPERATORS[type(operator)]
        case ast.Call(ast.Name(name) | ast.Attribute(attr=name), args) if (
            name in reductions and len(args) < 2
        ):
            return _REDUCE.format(name)
        case ast.Call(ast.Name()):
            return "give the arguments by position"
        case ast.Call(ast.Attribute(attr=name)) if name in functions:
            return f"write `{name}(...)`"
        case ast.Call(ast.Attribute(ast.Name(), name)):
            return function_hint(name, functions)
        case ast.Attribute(ast.Name("np" | "numpy" | "math"), "pi" | "inf" | "nan" as name):
            return f"write `{name}`"
        case ast.Constant(str()):
            return "text can only be compared with a string attr"
    return "compute has arithmetic, comparisons, `a if c else b`, subscripts and its own functions"
