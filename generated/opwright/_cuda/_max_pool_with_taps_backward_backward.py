# Generated from pooling/max_pool_with_taps.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of MaxPoolWithTapsBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient through y[n, c, p] = max(x[n, c, s] for s in window(p))
# the gradient through the gradient through y[n, c, p] = max(x[n, c, s] for s in window(p))
# the gradient of y_grad
def max_pool_with_taps_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, S: GridOperand, X_GRAD_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_y_max_winner = start(outer, "argmax", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            s = int64(read(S, inner))
            running_y_max_winner = feed(running_y_max_winner, inner, x, s)
        y_max_winner = outcome(running_y_max_winner, outer, 0, 0)
        running_y_grad_grad_windows = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            s = int64(read(S, inner))
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            running_y_grad_grad_windows = feed(
                running_y_grad_grad_windows, inner, select(s == y_max_winner, x_grad_grad, real(0.0)),
            )
        y_grad_grad_windows = outcome(running_y_grad_grad_windows, outer, 1, 1)
        write(Y_GRAD_GRAD, outer, y_grad_grad_windows)

    return kernel
