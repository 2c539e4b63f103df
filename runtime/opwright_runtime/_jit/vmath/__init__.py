"""Vector maths in float32 and float64, for kernels and for code over `Lanes`. See docs/numerics.md."""

from .division import div, floor_divide, fmod, remainder
from .error_function import erf, erfc, normal_cdf
from .exponential import exp, expm1, sigmoid, tanh
from .logarithm import log, log1p
from .powers import power
from .trigonometry import cos, sin

__all__ = [
    "cos",
    "div",
    "erf",
    "erfc",
    "exp",
    "expm1",
    "floor_divide",
    "fmod",
    "log",
    "log1p",
    "normal_cdf",
    "power",
    "remainder",
    "sigmoid",
    "sin",
    "tanh",
]
