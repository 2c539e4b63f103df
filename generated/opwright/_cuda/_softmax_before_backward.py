# Generated from normalization/softmax.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Softmax."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, exp
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# top[b] = max(x[b, k] for k in K)
# weight[b, k] = exp(x[b, k] - top[b] if beta == 1 else beta * (x[b, k] - top[b]))
# share[b] = 1 / sum(weight[b, k] for k in K)
# y[b, k] = weight[b, k] * share[b]
def softmax_before_backward_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [beta_is_1] = variant.flags

    def kernel(
        nest: GridNest, X: GridOperand, SHARE_SUM: GridOperand, Y: GridOperand, beta: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_top = start(outer, "max", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_top = feed(running_top, inner, x)
        top = outcome(running_top, outer, 0, 0)
        running_share_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - top
            weight = exp(part if beta_is_1 else beta * part)
            running_share_sum = feed(running_share_sum, inner, weight)
        share_sum = outcome(running_share_sum, outer, 1, 1)
        share = real(1.0) / share_sum
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - top
            weight = exp(part if beta_is_1 else beta * part)
            write(Y, inner, weight * share)
        write(SHARE_SUM, outer, share_sum)

    return kernel
