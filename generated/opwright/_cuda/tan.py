# Generated from arithmetic/tan.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Tan."""

from typing import Any
from opwright_runtime._cuda.device.maths import converter
from opwright_runtime._cuda.device.operands import read, write
from opwright_runtime._cuda.device.places import outer_place
from opwright_runtime._cuda.device.trigonometry import cos, sin
from opwright_runtime._cuda.launch import Variant
from opwright_runtime._cuda.records import Nest, Operand


# y = sin(x) / cos(x)
def tan_y_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, X: Operand, Y: Operand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        write(Y, outer, sin(x) / cos(x))

    return kernel
