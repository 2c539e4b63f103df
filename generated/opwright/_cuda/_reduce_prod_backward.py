# Generated from reduction/reduce_prod.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReduceProdBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient through y[b] = prod(x[b, k] for k in K)
# the gradient of x
def reduce_prod_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        running_y_prod_zeros = start(outer, "sum", real)
        running_y_prod_rest = start(outer, "prod", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = T(read(X, inner))
            part = real(x == T(0))
            part_2 = real(select(x != T(0), x, T(1)))
            running_y_prod_zeros = feed(running_y_prod_zeros, inner, part)
            running_y_prod_rest = feed(running_y_prod_rest, inner, part_2)
        y_prod_zeros = outcome(running_y_prod_zeros, outer, 0, 0)
        y_prod_rest = outcome(running_y_prod_rest, outer, 0, 1)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = T(read(X, inner))
            part = real(x == T(0))
            part_2 = real(select(x != T(0), x, T(1)))
            write(X_GRAD, inner, y_grad * select(y_prod_zeros == part, y_prod_rest / part_2, real(0.0)))

    return kernel
