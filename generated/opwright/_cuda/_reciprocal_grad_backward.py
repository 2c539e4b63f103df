# Generated from arithmetic/reciprocal_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReciprocalGradBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of y
# the gradient of g
def reciprocal_grad_backward_g_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, DX_GRAD: GridOperand, Y: GridOperand, G: GridOperand, Y_GRAD: GridOperand,
        G_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        dx_grad = real(read(DX_GRAD, outer))
        y = real(read(Y, outer))
        part = dx_grad * y
        g = real(read(G, outer))
        part_2 = -g
        write(Y_GRAD, outer, part * part_2 + dx_grad * (part_2 * y))
        write(G_GRAD, outer, -(part * y))

    return kernel
