# Generated from reduction/cum_prod.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of CumProd."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.recurrences import accumulate, so_far, start_total
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[a, k, b] = (padded(y[a, k + 1, b], 1) if reverse else padded(y[a, k - 1, b], 1)) * padded(x[a, k -
#     skipped, b], 1)
def cumprod_y_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)
    [lag] = variant.lags
    depth = max(variant.lags)

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        total_state = start_total(outer, T, "multiply")
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = T(read(X, inner))
            total_state = accumulate(total_state, inner, x, "multiply")
            y = so_far(total_state)
            write(Y, inner, y)

    return kernel
