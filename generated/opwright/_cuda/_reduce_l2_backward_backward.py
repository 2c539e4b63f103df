# Generated from reduction/reduce_l2.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReduceL2BackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import INF, absolute, converter, select, sqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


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
def reduce_l2_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, X_GRAD_GRAD: GridOperand, X_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand, largest_square: ThreadTile, shrink: ThreadTile, least_square: ThreadTile,
        grow: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        shrink_2 = select(
            real(INF) > largest_square, shrink, select(real(INF) < least_square, grow, real(1.0)),
        )
        grow_2 = select(real(0.0) > largest_square, shrink, select(real(0.0) < least_square, grow, real(1.0)))
        y_grad = real(read(Y_GRAD, outer))
        running_usual = start(outer, "sum", real)
        running_shrunk = start(outer, "sum", real)
        running_grown = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = absolute(x) > real(10000000.0)
            part_2 = select(part, x * shrink_2, real(0.0))
            part_3 = x * grow_2
            running_usual = feed(running_usual, inner, x * x)
            running_shrunk = feed(running_shrunk, inner, part_2 * part_2)
            running_grown = feed(running_grown, inner, part_3 * part_3)
        usual = outcome(running_usual, outer, 0, 0)
        shrunk = outcome(running_shrunk, outer, 0, 1)
        grown = outcome(running_grown, outer, 0, 2)
        unit = select(usual > largest_square, shrink, select(usual < least_square, grow, real(1.0)))
        part_4 = unit < real(1.0)
        part_5 = unit > real(1.0)
        part_6 = select(part_4, shrunk, select(part_5, grown, usual))
        part_7 = part_6 != real(0.0)
        part_8 = sqrt(part_6)
        part_9 = real(0.5) * (y_grad / unit) / part_8
        grown_grad = select(part_7, select(part_4, real(0.0), select(part_5, part_9, real(0.0))), real(0.0))
        shrunk_grad = select(part_7, select(part_4, part_9, real(0.0)), real(0.0))
        usual_grad = select(part_7, select(part_4, real(0.0), select(part_5, real(0.0), part_9)), real(0.0))
        part_10 = usual_grad != real(0.0)
        part_12 = shrunk_grad != real(0.0)
        part_15 = grown_grad != real(0.0)
        running_usual_grad_grad_sum = start(outer, "sum", real)
        running_shrunk_grad_grad_sum = start(outer, "sum", real)
        running_grown_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = absolute(x) > real(10000000.0)
            part_2 = select(part, x * shrink_2, real(0.0))
            part_3 = x * grow_2
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_11 = real(2.0) * x
            part_13 = x_grad_grad * shrink_2
            part_14 = real(2.0) * part_2
            part_16 = x_grad_grad * grow_2
            part_17 = real(2.0) * part_3
            running_usual_grad_grad_sum = feed(
                running_usual_grad_grad_sum, inner, select(part_10, x_grad_grad * part_11, real(0.0)),
            )
            running_shrunk_grad_grad_sum = feed(
                running_shrunk_grad_grad_sum,
                inner,
                select(part_12, select(part, part_13 * part_14, real(0.0)), real(0.0)),
            )
            running_grown_grad_grad_sum = feed(
                running_grown_grad_grad_sum, inner, select(part_15, part_16 * part_17, real(0.0)),
            )
        usual_grad_grad_sum = outcome(running_usual_grad_grad_sum, outer, 1, 3)
        shrunk_grad_grad_sum = outcome(running_shrunk_grad_grad_sum, outer, 1, 4)
        grown_grad_grad_sum = outcome(running_grown_grad_grad_sum, outer, 1, 5)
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
                            part_7, select(part_4, real(0.0), select(part_5, part_21, real(0.0))), real(0.0),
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
                            part_5, real(0.0), select(part_7, select(part_4, part_19, real(0.0)), real(0.0)),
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
                    select(part_4, select(part_7, select(part_4, part_21, real(0.0)), real(0.0)), real(0.0)),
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
                            part_5, select(part_7, select(part_4, part_23, real(0.0)), real(0.0)), real(0.0),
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
                            part_7, select(part_4, real(0.0), select(part_5, real(0.0), part_21)), real(0.0),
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
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = absolute(x) > real(10000000.0)
            part_2 = select(part, x * shrink_2, real(0.0))
            part_3 = x * grow_2
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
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

    return kernel
