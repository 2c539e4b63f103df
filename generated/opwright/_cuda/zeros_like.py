# Generated from arithmetic/zeros_like.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ZerosLike."""

from typing import Any
from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import Variant
from opwright_runtime._cuda.frames.records import Nest, Operand


# y = 0
def zeros_like_y_nest(variant: Variant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: Nest, Y: Operand) -> None:
        outer = outer_place(nest)
        write(Y, outer, T(0))

    return kernel
