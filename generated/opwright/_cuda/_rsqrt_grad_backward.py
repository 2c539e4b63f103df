# Generated from arithmetic/rsqrt_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of RsqrtGradBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of y
# the gradient of g
def rsqrt_grad_backward_g_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, DX_GRAD: GridOperand, Y: GridOperand, G: GridOperand, Y_GRAD: GridOperand,
        G_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        dx_grad = real(read(DX_GRAD, outer))
        y = real(read(Y, outer))
        part = dx_grad * y
        part_2 = part * y
        g = real(read(G, outer))
        part_3 = real(-0.5) * g
        part_4 = part_3 * y
        write(Y_GRAD, outer, part_2 * part_3 + part * part_4 + dx_grad * (part_4 * y))
        write(G_GRAD, outer, part_2 * y * real(-0.5))

    return kernel
