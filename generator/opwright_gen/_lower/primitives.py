"""The scalar functions and operators of `compute`: one row each, read by typing, kernels and gradients."""

from dataclasses import dataclass
from typing import Literal

# real: converts its arguments to `real`. number: works on their common type, integers included.
# compare: gives a mask. logic: takes and gives masks. select: a mask, then two values.
Kind = Literal["real", "number", "compare", "logic", "select"]


@dataclass(frozen=True)
class Primitive:
    name: str  # in kernels, on every device
    arity: int
    kind: Kind
    spelling: str | None = None  # the function's name in a spec
    symbol: str | None = None  # kernels write this operator in place of a call
    cost: int = 1  # rough vector instructions


_ROWS = (
    Primitive("add", 2, "number", symbol="+"),
    Primitive("subtract", 2, "number", symbol="-"),
    Primitive("multiply", 2, "number", symbol="*"),
    Primitive("divide", 2, "real", symbol="/", cost=6),
    Primitive("negative", 1, "number", symbol="-"),
    # As Python's // and %. On integers, dividing by zero gives 0 and the lowest value by -1 wraps.
    Primitive("floor_divide", 2, "number", cost=20),
    Primitive("remainder", 2, "number", cost=20),
    Primitive("div", 2, "number", "div", cost=8),  # a / b, truncated for integers
    Primitive("fmod", 2, "number", "fmod", cost=20),  # has the sign of the dividend
    Primitive("power", 2, "number", "pow", cost=60),  # exact for integers
    Primitive("absolute", 1, "number", "abs"),
    Primitive("maximum", 2, "number", "max", cost=2),  # both keep NaN
    Primitive("minimum", 2, "number", "min", cost=2),
    Primitive("floor", 1, "number", "floor"),
    Primitive("ceil", 1, "number", "ceil"),
    Primitive("trunc", 1, "number", "trunc"),
    Primitive("rint", 1, "number", "round"),  # halves go to even
    Primitive("sqrt", 1, "real", "sqrt", cost=8),
    Primitive("rsqrt", 1, "real", "rsqrt", cost=14),
    Primitive("exp", 1, "real", "exp", cost=16),
    Primitive("expm1", 1, "real", "expm1", cost=18),
    Primitive("log", 1, "real", "log", cost=22),
    Primitive("log1p", 1, "real", "log1p", cost=28),
    Primitive("tanh", 1, "real", "tanh", cost=22),
    Primitive("sigmoid", 1, "real", "sigmoid", cost=22),
    Primitive("erf", 1, "real", "erf", cost=28),
    Primitive("erfc", 1, "real", "erfc", cost=36),
    Primitive("normal_cdf", 1, "real", "normal_cdf", cost=28),
    Primitive("sin", 1, "real", "sin", cost=22),
    Primitive("cos", 1, "real", "cos", cost=22),
    Primitive("less", 2, "compare", symbol="<"),
    Primitive("less_equal", 2, "compare", symbol="<="),
    Primitive("greater", 2, "compare", symbol=">"),
    Primitive("greater_equal", 2, "compare", symbol=">="),
    Primitive("equal", 2, "compare", symbol="=="),
    Primitive("not_equal", 2, "compare", symbol="!="),
    Primitive("both", 2, "logic", symbol="&"),
    Primitive("either", 2, "logic", symbol="|"),
    Primitive("logical_not", 1, "logic"),
    Primitive("select", 3, "select"),
)

PRIMITIVES = {row.name: row for row in _ROWS}
FUNCTIONS = {row.spelling: row for row in _ROWS if row.spelling}
