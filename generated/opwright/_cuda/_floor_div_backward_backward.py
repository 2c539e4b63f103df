# Generated from arithmetic/floor_div.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of FloorDivBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of a
def floor_div_backward_backward_a_grad_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, A_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        write(A_GRAD, outer, T(0))

    return kernel
