# Generated from arithmetic/zeros_like.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ZerosLike."""

from typing import Any
from opwright_runtime._cuda.device.maths import converter
from opwright_runtime._cuda.device.operands import write
from opwright_runtime._cuda.device.places import outer_place
from opwright_runtime._cuda.launch import Variant
from opwright_runtime._cuda.records import Nest, Operand


# y = 0
def zeros_like_y_nest(variant: Variant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: Nest, Y: Operand) -> None:
        outer = outer_place(nest)
        write(Y, outer, T(0))

    return kernel
