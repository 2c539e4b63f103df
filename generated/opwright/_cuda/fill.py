# Generated from pad/fill.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Fill."""

from typing import Any
from opwright_runtime._cuda.device.maths import converter
from opwright_runtime._cuda.device.operands import read, write
from opwright_runtime._cuda.device.places import outer_place
from opwright_runtime._cuda.launch import Variant
from opwright_runtime._cuda.records import Nest, Operand


# y[s] = value
def fill_y_nest(variant: Variant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: Nest, VALUE: Operand, Y: Operand) -> None:
        outer = outer_place(nest)
        value = T(read(VALUE, outer))
        write(Y, outer, value)

    return kernel
