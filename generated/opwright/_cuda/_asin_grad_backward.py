# Generated from arithmetic/asin_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AsinGradBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of g
# the gradient of x
def asin_grad_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, DX_GRAD: GridOperand, X: GridOperand, G: GridOperand, G_GRAD: GridOperand,
        X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        dx_grad = real(read(DX_GRAD, outer))
        x = real(read(X, outer))
        part = real(1.0) - x
        part_2 = real(1.0) + x
        part_3 = part * part_2
        part_4 = rsqrt(part_3)
        g = real(read(G, outer))
        part_5 = real(-0.5) * (dx_grad * g) * part_4 / part_3
        write(G_GRAD, outer, dx_grad * part_4)
        write(X_GRAD, outer, -(part_5 * part_2) + part_5 * part)

    return kernel
