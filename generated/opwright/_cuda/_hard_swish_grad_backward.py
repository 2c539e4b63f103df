# Generated from activation/hard_swish_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of HardSwishGradBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of g
# the gradient of x
def hard_swish_grad_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, DX_GRAD: GridOperand, G: GridOperand, G_GRAD: GridOperand,
        X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        part = x < real(-3.0)
        part_2 = x > real(3.0)
        dx_grad = real(read(DX_GRAD, outer))
        g = real(read(G, outer))
        write(
            G_GRAD,
            outer,
            select(
                part,
                real(0.0),
                select(part_2, dx_grad, real(0.0))
                + select(part_2, real(0.0), dx_grad * ((x + real(1.5)) / real(3.0))),
            ),
        )
        write(X_GRAD, outer, select(part, real(0.0), select(part_2, real(0.0), dx_grad * g / real(3.0))))

    return kernel
