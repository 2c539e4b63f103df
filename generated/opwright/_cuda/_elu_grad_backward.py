# Generated from activation/elu_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of EluGradBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of g
# the gradient of y
def elu_grad_backward_y_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y: GridOperand, DX_GRAD: GridOperand, G: GridOperand, G_GRAD: GridOperand,
        Y_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        y = real(read(Y, outer))
        part = y < real(0.0)
        dx_grad = real(read(DX_GRAD, outer))
        g = real(read(G, outer))
        write(
            G_GRAD,
            outer,
            select(part, dx_grad * (y + real(1.0)), real(0.0)) + select(part, real(0.0), dx_grad),
        )
        write(Y_GRAD, outer, select(part, dx_grad * g, real(0.0)))

    return kernel
