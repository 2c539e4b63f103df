# Generated from pooling/max_unpool.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of MaxUnpool."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[n, h, i, w, j, c] = x[n, h, w, c] if inside(taps[n, h, w, c], I * J) == i * J + j else 0
def max_unpool_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, TAPS: GridOperand, I_2: GridOperand, J_2: GridOperand, X: GridOperand, Y: GridOperand,
        I: ThreadTile, J: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        taps = int64(read(TAPS, outer))
        i = int64(read(I_2, outer))
        j = int64(read(J_2, outer))
        x = real(read(X, outer))
        write(Y, outer, select(checked(0, outer, taps, I * J) == i * J + j, x, real(0.0)))

    return kernel
