# Generated from arithmetic/minimum_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of MinimumGradBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of g
def minimum_grad_backward_g_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, B: GridOperand, A: GridOperand, DB_GRAD: GridOperand, DA_GRAD: GridOperand,
        G_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        b = real(read(B, outer))
        a = real(read(A, outer))
        part = b > a
        part_2 = a == b
        db_grad = real(read(DB_GRAD, outer))
        part_3 = a > b
        da_grad = real(read(DA_GRAD, outer))
        write(
            G_GRAD,
            outer,
            select(part, real(0.0), select(part_2, db_grad / real(2.0), real(0.0)))
            + select(part, real(0.0), select(part_2, real(0.0), db_grad))
            + select(part_3, real(0.0), select(part_2, da_grad / real(2.0), real(0.0)))
            + select(part_3, real(0.0), select(part_2, real(0.0), da_grad)),
        )

    return kernel
