# Generated from selection/hardmax.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of HardmaxBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
def hardmax_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        write(X_GRAD, outer, real(0.0))

    return kernel
