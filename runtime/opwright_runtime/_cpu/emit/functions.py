"""The CPU's body for each primitive that is called by name, and what else an equation's code uses."""

from .bits import shift_left, shift_right, uniform
from .primitives import (
    INF,
    NAN,
    absolute,
    ceil,
    converter,
    floor,
    int64,
    logical_not,
    maximum,
    minimum,
    rint,
    rsqrt,
    select,
    sqrt,
    trunc,
)
from .vmath.arcs import acos, asin, atan, atan2
from .vmath.division import div, floor_divide, fmod, remainder
from .vmath.error_function import erf, erfc, normal_cdf
from .vmath.exponential import exp, expm1, sigmoid, tanh
from .vmath.logarithm import log, log1p
from .vmath.powers import power
from .vmath.trigonometry import cos, sin
