# Generated from movement/space_to_depth.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SpaceToDepthBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of y_grad
def space_to_depth_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        write(Y_GRAD_GRAD, outer, x_grad_grad)

    return kernel
