"""CUDA's body for each primitive that is called by name, and what else an equation's code uses."""

from .bits import shift_left, shift_right, uniform
from .division import div, floor_divide, fmod, power, remainder
from .maths import (
    INF,
    NAN,
    absolute,
    acos,
    asin,
    atan,
    atan2,
    ceil,
    converter,
    erf,
    erfc,
    exp,
    expm1,
    floor,
    int64,
    log,
    log1p,
    logical_not,
    maximum,
    minimum,
    normal_cdf,
    rint,
    rsqrt,
    select,
    sigmoid,
    sqrt,
    tanh,
    trunc,
)
from .trigonometry import cos, sin
