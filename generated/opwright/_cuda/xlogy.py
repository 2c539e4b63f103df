# Generated from arithmetic/xlogy.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Xlogy."""

from typing import Any

from opwright_runtime._cuda.emit.functions import INF, converter, log, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y = 0 if a == 0 and (b <= 0 or b == inf) else a * log(b)
def xlogy_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, A: GridOperand, B: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        a = real(read(A, outer))
        b = real(read(B, outer))
        write(
            Y, outer, select((a == real(0.0)) & ((b <= real(0.0)) | (b == real(INF))), real(0.0), a * log(b)),
        )

    return kernel
