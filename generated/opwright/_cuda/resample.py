# Generated from resize/resample.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Resample."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[a, p, b] = sum(weights[p, i] * x[a, indices[p, i], b] for i in I)
def resample_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, WEIGHTS: GridOperand, INDICES: GridOperand, X: GridOperand, Y: GridOperand,
        x_length: ThreadTile, x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_y_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            weights = real(read(WEIGHTS, inner))
            indices = int64(read(INDICES, inner))
            x = real(read(X, inner, checked(0, inner, indices, x_length) * x_stride))
            running_y_sum = feed(running_y_sum, inner, weights * x)
        y_sum = outcome(running_y_sum, outer, 0, 0)
        write(Y, outer, y_sum)

    return kernel
