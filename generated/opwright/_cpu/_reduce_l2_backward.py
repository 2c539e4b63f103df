# Generated from reduction/reduce_l2.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReduceL2Backward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, absolute, converter, select, sqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar, status,
    write,
)


# usual[b] = sum(x[b, k] ** 2 for k in K)
# shrunk[b] = sum((x[b, k] * shrink if abs(x[b, k]) > 1e7 else 0) ** 2 for k in K)
# grown[b] = sum((x[b, k] * grow) ** 2 for k in K)
# unit[b] = rescale(usual[b])
# the gradient through grown[b] = sum((x[b, k] * grow) ** 2 for k in K)
# the gradient through shrunk[b] = sum((x[b, k] * shrink if abs(x[b, k]) > 1e7 else 0) ** 2 for k in K)
# the gradient through usual[b] = sum(x[b, k] ** 2 for k in K)
# the gradient of x
def reduce_l2_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_usual = reducer(variant, 0, "sum", real)
    running_shrunk = reducer(variant, 1, "sum", real)
    running_grown = reducer(variant, 2, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        largest_square = scalar(0, real)
        shrink = scalar(1, real)
        least_square = scalar(2, real)
        grow = scalar(3, real)
        for outer in outer_steps(lo, hi):
            shrink_2 = select(
                real(INF) > largest_square, shrink, select(real(INF) < least_square, grow, real(1.0)),
            )
            grow_2 = select(
                real(0.0) > largest_square, shrink, select(real(0.0) < least_square, grow, real(1.0)),
            )
            y_grad = read(Y_GRAD, outer, real)
            for inner in inner_steps(running_usual, running_shrunk, running_grown):
                x = read(X, inner, real)
                part = absolute(x) > real(10000000.0)
                part_2 = select(part, x * shrink_2, real(0.0))
                part_3 = x * grow_2
                feed(running_usual, x * x)
                feed(running_shrunk, part_2 * part_2)
                feed(running_grown, part_3 * part_3)
            usual = outcome(running_usual)
            shrunk = outcome(running_shrunk)
            grown = outcome(running_grown)
            unit = select(usual > largest_square, shrink, select(usual < least_square, grow, real(1.0)))
            part_4 = unit < real(1.0)
            part_5 = unit > real(1.0)
            part_6 = select(part_4, shrunk, select(part_5, grown, usual))
            part_7 = part_6 != real(0.0)
            part_8 = real(0.5) * (y_grad / unit) / sqrt(part_6)
            grown_grad = select(
                part_7, select(part_4, real(0.0), select(part_5, part_8, real(0.0))), real(0.0),
            )
            shrunk_grad = select(part_7, select(part_4, part_8, real(0.0)), real(0.0))
            usual_grad = select(
                part_7, select(part_4, real(0.0), select(part_5, real(0.0), part_8)), real(0.0),
            )
            part_9 = grown_grad != real(0.0)
            part_10 = shrunk_grad != real(0.0)
            part_11 = usual_grad != real(0.0)
            for inner in inner_steps():
                x = read(X, inner, real)
                part = absolute(x) > real(10000000.0)
                part_2 = select(part, x * shrink_2, real(0.0))
                part_3 = x * grow_2
                write(
                    X_GRAD,
                    inner,
                    select(part_9, grown_grad * (real(2.0) * part_3) * grow_2, real(0.0))
                    + select(
                        part_10,
                        select(part, shrunk_grad * (real(2.0) * part_2) * shrink_2, real(0.0)),
                        real(0.0),
                    )
                    + select(part_11, usual_grad * (real(2.0) * x), real(0.0)),
                )
        return status()

    return kernel
