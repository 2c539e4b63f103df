# Generated from reduction/reduce_prod.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReduceProdBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, status, write,
)


# the gradient through y[b] = prod(x[b, k] for k in K)
# the gradient of x
def reduce_prod_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD] = operands(variant)
    [real, T] = map(converter, variant.types)
    running_y_prod_zeros = reducer(variant, 0, "sum", real)
    running_y_prod_rest = reducer(variant, 1, "prod", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            for inner in inner_steps(running_y_prod_zeros, running_y_prod_rest):
                x = read(X, inner, T)
                part = real(x == T(0))
                part_2 = real(select(x != T(0), x, T(1)))
                feed(running_y_prod_zeros, part)
                feed(running_y_prod_rest, part_2)
            y_prod_zeros = outcome(running_y_prod_zeros)
            y_prod_rest = outcome(running_y_prod_rest)
            for inner in inner_steps():
                x = read(X, inner, T)
                part = real(x == T(0))
                part_2 = real(select(x != T(0), x, T(1)))
                write(X_GRAD, inner, y_grad * select(y_prod_zeros == part, y_prod_rest / part_2, real(0.0)))
        return status()

    return kernel
