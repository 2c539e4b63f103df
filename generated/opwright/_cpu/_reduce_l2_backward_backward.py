# Generated from reduction/reduce_l2.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReduceL2BackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, absolute, converter, select, sqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, fetch, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, scalar,
    status, write,
)


# usual[b] = sum(x[b, k] ** 2 for k in K)
# shrunk[b] = sum((x[b, k] * shrink if abs(x[b, k]) > 1e7 else 0) ** 2 for k in K)
# grown[b] = sum((x[b, k] * grow) ** 2 for k in K)
# unit[b] = rescale(usual[b])
# the gradient through grown[b] = sum((x[b, k] * grow) ** 2 for k in K)
# the gradient through shrunk[b] = sum((x[b, k] * shrink if abs(x[b, k]) > 1e7 else 0) ** 2 for k in K)
# the gradient through usual[b] = sum(x[b, k] ** 2 for k in K)
# the gradient through the gradient through usual[b] = sum(x[b, k] ** 2 for k in K)
# the gradient through the gradient through shrunk[b] = sum((x[b, k] * shrink if abs(x[b, k]) > 1e7 else 0) **
#     2 for k in K)
# the gradient through the gradient through grown[b] = sum((x[b, k] * grow) ** 2 for k in K)
# the gradient of x
# the gradient of y_grad
def reduce_l2_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_GRAD_GRAD, X_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_usual = reducer(variant, 0, "sum", real)
    running_shrunk = reducer(variant, 1, "sum", real)
    running_grown = reducer(variant, 2, "sum", real)
    running_usual_grad_grad_sum = reducer(variant, 3, "sum", real)
    running_shrunk_grad_grad_sum = reducer(variant, 4, "sum", real)
    running_grown_grad_grad_sum = reducer(variant, 5, "sum", real)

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
            part_8 = sqrt(part_6)
            part_9 = real(0.5) * (y_grad / unit) / part_8
            grown_grad = select(
                part_7, select(part_4, real(0.0), select(part_5, part_9, real(0.0))), real(0.0),
            )
            shrunk_grad = select(part_7, select(part_4, part_9, real(0.0)), real(0.0))
            usual_grad = select(
                part_7, select(part_4, real(0.0), select(part_5, real(0.0), part_9)), real(0.0),
            )
            part_10 = usual_grad != real(0.0)
            part_12 = shrunk_grad != real(0.0)
            part_15 = grown_grad != real(0.0)
            for inner in inner_steps(
                running_usual_grad_grad_sum, running_shrunk_grad_grad_sum, running_grown_grad_grad_sum,
            ):
                fetch(X, 1)
                fetch(X_GRAD, 0)
                x = read(X, inner, real)
                part = absolute(x) > real(10000000.0)
                part_2 = select(part, x * shrink_2, real(0.0))
                part_3 = x * grow_2
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_11 = real(2.0) * x
                part_13 = x_grad_grad * shrink_2
                part_14 = real(2.0) * part_2
                part_16 = x_grad_grad * grow_2
                part_17 = real(2.0) * part_3
                feed(running_usual_grad_grad_sum, select(part_10, x_grad_grad * part_11, real(0.0)))
                feed(
                    running_shrunk_grad_grad_sum,
                    select(part_12, select(part, part_13 * part_14, real(0.0)), real(0.0)),
                )
                feed(running_grown_grad_grad_sum, select(part_15, part_16 * part_17, real(0.0)))
            usual_grad_grad_sum = outcome(running_usual_grad_grad_sum)
            shrunk_grad_grad_sum = outcome(running_shrunk_grad_grad_sum)
            grown_grad_grad_sum = outcome(running_grown_grad_grad_sum)
            part_18 = usual_grad_grad_sum != real(0.0)
            part_19 = real(0.5) * -(usual_grad_grad_sum * part_9 / part_8) / part_8
            part_20 = shrunk_grad_grad_sum != real(0.0)
            part_21 = real(0.5) * -(shrunk_grad_grad_sum * part_9 / part_8) / part_8
            part_22 = grown_grad_grad_sum != real(0.0)
            part_23 = real(0.5) * -(grown_grad_grad_sum * part_9 / part_8) / part_8
            grown_grad_2 = (
                select(
                    part_18,
                    select(
                        part_7,
                        select(
                            part_4,
                            real(0.0),
                            select(
                                part_5,
                                real(0.0),
                                select(
                                    part_7,
                                    select(part_4, real(0.0), select(part_5, part_19, real(0.0))),
                                    real(0.0),
                                ),
                            ),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_20,
                    select(
                        part_7,
                        select(
                            part_4,
                            select(
                                part_7,
                                select(part_4, real(0.0), select(part_5, part_21, real(0.0))),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_22,
                    select(
                        part_7,
                        select(
                            part_4,
                            real(0.0),
                            select(
                                part_5,
                                select(
                                    part_7,
                                    select(part_4, real(0.0), select(part_5, part_23, real(0.0))),
                                    real(0.0),
                                ),
                                real(0.0),
                            ),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
            )
            shrunk_grad_2 = (
                select(
                    part_18,
                    select(
                        part_7,
                        select(
                            part_4,
                            real(0.0),
                            select(
                                part_5,
                                real(0.0),
                                select(part_7, select(part_4, part_19, real(0.0)), real(0.0)),
                            ),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_20,
                    select(
                        part_7,
                        select(
                            part_4, select(part_7, select(part_4, part_21, real(0.0)), real(0.0)), real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_22,
                    select(
                        part_7,
                        select(
                            part_4,
                            real(0.0),
                            select(
                                part_5,
                                select(part_7, select(part_4, part_23, real(0.0)), real(0.0)),
                                real(0.0),
                            ),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
            )
            usual_grad_2 = (
                select(
                    part_18,
                    select(
                        part_7,
                        select(
                            part_4,
                            real(0.0),
                            select(
                                part_5,
                                real(0.0),
                                select(
                                    part_7,
                                    select(part_4, real(0.0), select(part_5, real(0.0), part_19)),
                                    real(0.0),
                                ),
                            ),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_20,
                    select(
                        part_7,
                        select(
                            part_4,
                            select(
                                part_7,
                                select(part_4, real(0.0), select(part_5, real(0.0), part_21)),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_22,
                    select(
                        part_7,
                        select(
                            part_4,
                            real(0.0),
                            select(
                                part_5,
                                select(
                                    part_7,
                                    select(part_4, real(0.0), select(part_5, real(0.0), part_23)),
                                    real(0.0),
                                ),
                                real(0.0),
                            ),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
            )
            part_24 = grown_grad_2 != real(0.0)
            part_25 = shrunk_grad_2 != real(0.0)
            part_26 = usual_grad_2 != real(0.0)
            for inner in inner_steps():
                x = read(X, inner, real)
                part = absolute(x) > real(10000000.0)
                part_2 = select(part, x * shrink_2, real(0.0))
                part_3 = x * grow_2
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_11 = real(2.0) * x
                part_13 = x_grad_grad * shrink_2
                part_14 = real(2.0) * part_2
                part_16 = x_grad_grad * grow_2
                part_17 = real(2.0) * part_3
                write(
                    X_GRAD,
                    inner,
                    select(part_15, part_16 * grown_grad * real(2.0) * grow_2, real(0.0))
                    + select(
                        part_12,
                        select(
                            part,
                            select(part, part_13 * shrunk_grad * real(2.0) * shrink_2, real(0.0)),
                            real(0.0),
                        ),
                        real(0.0),
                    )
                    + select(part_10, x_grad_grad * usual_grad * real(2.0), real(0.0))
                    + select(part_24, grown_grad_2 * part_17 * grow_2, real(0.0))
                    + select(part_25, select(part, shrunk_grad_2 * part_14 * shrink_2, real(0.0)), real(0.0))
                    + select(part_26, usual_grad_2 * part_11, real(0.0)),
                )
            write(
                Y_GRAD_GRAD,
                outer,
                select(
                    part_18,
                    select(
                        part_7,
                        select(
                            part_4,
                            real(0.0),
                            select(part_5, real(0.0), usual_grad_grad_sum / part_8 * real(0.5) / unit),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_20,
                    select(
                        part_7,
                        select(part_4, shrunk_grad_grad_sum / part_8 * real(0.5) / unit, real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_22,
                    select(
                        part_7,
                        select(
                            part_4,
                            real(0.0),
                            select(part_5, grown_grad_grad_sum / part_8 * real(0.5) / unit, real(0.0)),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
            )
        return status()

    return kernel
