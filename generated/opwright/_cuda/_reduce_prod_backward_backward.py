# Generated from reduction/reduce_prod.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReduceProdBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient through y[b] = prod(x[b, k] for k in K)
# the gradient through the gradient through y[b] = prod(x[b, k] for k in K)
# the gradient of x
# the gradient of y_grad
def reduce_prod_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, X_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        running_y_prod_zeros = start(outer, "sum", real)
        running_y_prod_rest = start(outer, "prod", real)
        running_y_prod_rest_zeros = start(outer, "sum", real)
        running_y_prod_rest_rest = start(outer, "prod", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = T(read(X, inner))
            part = real(x == T(0))
            part_2 = x != T(0)
            part_3 = select(part_2, x, T(1))
            part_3_as_real = real(part_3)
            part_6 = real(part_3 == T(0))
            part_7 = real(select(part_3 != T(0), part_3, T(1)))
            running_y_prod_zeros = feed(running_y_prod_zeros, inner, part)
            running_y_prod_rest = feed(running_y_prod_rest, inner, part_3_as_real)
            running_y_prod_rest_zeros = feed(running_y_prod_rest_zeros, inner, part_6)
            running_y_prod_rest_rest = feed(running_y_prod_rest_rest, inner, part_7)
        y_prod_zeros = outcome(running_y_prod_zeros, outer, 0, 0)
        y_prod_rest = outcome(running_y_prod_rest, outer, 0, 1)
        y_prod_rest_zeros = outcome(running_y_prod_rest_zeros, outer, 0, 2)
        y_prod_rest_rest = outcome(running_y_prod_rest_rest, outer, 0, 3)
        running_y_prod_rest_grad_sum = start(outer, "sum", real)
        running_y_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = T(read(X, inner))
            part = real(x == T(0))
            part_2 = x != T(0)
            part_3 = select(part_2, x, T(1))
            part_3_as_real = real(part_3)
            part_4 = y_prod_zeros == part
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_5 = x_grad_grad * y_grad
            part_8 = y_prod_rest / part_3_as_real
            running_y_prod_rest_grad_sum = feed(
                running_y_prod_rest_grad_sum, inner, select(part_4, part_5 / part_3_as_real, real(0.0)),
            )
            running_y_grad_grad_sum = feed(
                running_y_grad_grad_sum, inner, x_grad_grad * select(part_4, part_8, real(0.0)),
            )
        y_prod_rest_grad_sum = outcome(running_y_prod_rest_grad_sum, outer, 1, 4)
        y_grad_grad_sum = outcome(running_y_grad_grad_sum, outer, 1, 5)
        part_9 = y_prod_rest_grad_sum != real(0.0)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = T(read(X, inner))
            part = real(x == T(0))
            part_2 = x != T(0)
            part_3 = select(part_2, x, T(1))
            part_3_as_real = real(part_3)
            part_4 = y_prod_zeros == part
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_5 = x_grad_grad * y_grad
            part_6 = real(part_3 == T(0))
            part_7 = real(select(part_3 != T(0), part_3, T(1)))
            part_8 = y_prod_rest / part_3_as_real
            write(
                X_GRAD,
                inner,
                select(part_4, select(part_2, -(part_5 * part_8 / part_3_as_real), real(0.0)), real(0.0))
                + select(
                    part_9,
                    select(
                        part_2,
                        y_prod_rest_grad_sum
                        * select(y_prod_rest_zeros == part_6, y_prod_rest_rest / part_7, real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
        write(Y_GRAD_GRAD, outer, y_grad_grad_sum)

    return kernel
