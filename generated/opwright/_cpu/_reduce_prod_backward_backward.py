# Generated from reduction/reduce_prod.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReduceProdBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, fetch, inner_steps, keep, kept, open_nest, operands, outcome, outer_steps, read, reducer,
    status, write,
)


# the gradient through y[b] = prod(x[b, k] for k in K)
# the gradient through the gradient through y[b] = prod(x[b, k] for k in K)
# the gradient of x
# the gradient of y_grad
def reduce_prod_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, X_GRAD_GRAD, Y_GRAD, X_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real, T] = map(converter, variant.types)
    keeps = variant.keeps
    running_y_prod_zeros = reducer(variant, 0, "sum", real)
    running_y_prod_rest = reducer(variant, 1, "prod", real)
    running_y_prod_rest_zeros = reducer(variant, 2, "sum", real)
    running_y_prod_rest_rest = reducer(variant, 3, "prod", real)
    running_y_prod_rest_grad_sum = reducer(variant, 4, "sum", real)
    running_y_grad_grad_sum = reducer(variant, 5, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            for inner in inner_steps(
                running_y_prod_zeros, running_y_prod_rest, running_y_prod_rest_zeros,
                running_y_prod_rest_rest,
            ):
                x = read(X, inner, T)
                part = real(x == T(0))
                part_2 = x != T(0)
                part_3 = select(part_2, x, T(1))
                part_3_as_real = real(part_3)
                part_6 = real(part_3 == T(0))
                part_7 = real(select(part_3 != T(0), part_3, T(1)))
                feed(running_y_prod_zeros, part)
                feed(running_y_prod_rest, part_3_as_real)
                feed(running_y_prod_rest_zeros, part_6)
                feed(running_y_prod_rest_rest, part_7)
            y_prod_zeros = outcome(running_y_prod_zeros)
            y_prod_rest = outcome(running_y_prod_rest)
            y_prod_rest_zeros = outcome(running_y_prod_rest_zeros)
            y_prod_rest_rest = outcome(running_y_prod_rest_rest)
            for inner in inner_steps(running_y_prod_rest_grad_sum, running_y_grad_grad_sum):
                fetch(X, 1)
                fetch(X_GRAD, 0)
                x = read(X, inner, T)
                part = real(x == T(0))
                part_2 = x != T(0)
                part_3 = select(part_2, x, T(1))
                part_3_as_real = real(part_3)
                part_4 = y_prod_zeros == part
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_5 = x_grad_grad * y_grad
                part_8 = y_prod_rest / part_3_as_real
                keep(nest, 0, part_8)
                feed(running_y_prod_rest_grad_sum, select(part_4, part_5 / part_3_as_real, real(0.0)))
                feed(running_y_grad_grad_sum, x_grad_grad * select(part_4, part_8, real(0.0)))
            y_prod_rest_grad_sum = outcome(running_y_prod_rest_grad_sum)
            y_grad_grad_sum = outcome(running_y_grad_grad_sum)
            part_9 = y_prod_rest_grad_sum != real(0.0)
            for inner in inner_steps():
                x = read(X, inner, T)
                part = real(x == T(0))
                part_2 = x != T(0)
                part_3 = select(part_2, x, T(1))
                part_3_as_real = real(part_3)
                part_4 = y_prod_zeros == part
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_5 = x_grad_grad * y_grad
                part_6 = real(part_3 == T(0))
                part_7 = real(select(part_3 != T(0), part_3, T(1)))
                part_8 = kept(nest, 0, real) if keeps else y_prod_rest / part_3_as_real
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
        return status()

    return kernel
