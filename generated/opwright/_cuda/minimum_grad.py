# Generated from arithmetic/minimum_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of MinimumGrad."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# da = 0 if a > b else g / 2 if a == b else g
# db = 0 if b > a else g / 2 if a == b else g
def minimum_grad_db_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, A: GridOperand, B: GridOperand, G: GridOperand, DA: GridOperand, DB: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        a = real(read(A, outer))
        b = real(read(B, outer))
        g = real(read(G, outer))
        part = select(a == b, g / real(2.0), g)
        write(DA, outer, select(a > b, real(0.0), part))
        write(DB, outer, select(b > a, real(0.0), part))

    return kernel
