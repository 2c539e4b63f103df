# Generated from reduction/reduce_max.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReduceMaxBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient through y[b] = max(x[b, k] for k in K)
# the gradient of x
def reduce_max_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, K: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        running_y_max_winner = start(outer, "argmax", T)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = T(read(X, inner))
            k = int64(read(K, inner))
            running_y_max_winner = feed(running_y_max_winner, inner, x, k)
        y_max_winner = outcome(running_y_max_winner, outer, 0, 0)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            k = int64(read(K, inner))
            write(X_GRAD, inner, select(k == y_max_winner, y_grad, real(0.0)))

    return kernel
