# Generated from normalization/l2_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of L2NormBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, maximum, rsqrt, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# unit[b] = rescale(sum(x[b, k] ** 2 for k in K) + epsilon)
# factor[b] = rsqrt(max(sum((x[b, k] * unit[b]) ** 2 for k in K), epsilon * unit[b] * unit[b]))
# the gradient through factor[b] = rsqrt(max(sum((x[b, k] * unit[b]) ** 2 for k in K), epsilon * unit[b] *
#     unit[b]))
# the gradient through the gradient through factor[b] = rsqrt(max(sum((x[b, k] * unit[b]) ** 2 for k in K),
#     epsilon * unit[b] * unit[b]))
# the gradient of x
# the gradient of y_grad
def l2_norm_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, X_GRAD_GRAD: GridOperand, X_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand, epsilon: ThreadTile, largest_square: ThreadTile, shrink: ThreadTile,
        least_square: ThreadTile, grow: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        running_unit_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_unit_sum = feed(running_unit_sum, inner, x * x)
        unit_sum = outcome(running_unit_sum, outer, 0, 0)
        part = unit_sum + epsilon
        unit = select(part > largest_square, shrink, select(part < least_square, grow, real(1.0)))
        part_3 = epsilon * unit
        part_4 = part_3 * unit
        running_factor_sum = start(outer, "sum", real)
        running_factor_grad_sum = start(outer, "sum", real)
        running_factor_grad_sum_2 = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_2 = x * unit
            y_grad = real(read(Y_GRAD, inner))
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_10 = x_grad_grad * unit
            running_factor_sum = feed(running_factor_sum, inner, part_2 * part_2)
            running_factor_grad_sum = feed(running_factor_grad_sum, inner, y_grad * part_2)
            running_factor_grad_sum_2 = feed(running_factor_grad_sum_2, inner, part_10 * y_grad)
        factor_sum = outcome(running_factor_sum, outer, 1, 1)
        factor_grad_sum = outcome(running_factor_grad_sum, outer, 1, 2)
        factor_grad_sum_2 = outcome(running_factor_grad_sum_2, outer, 1, 3)
        part_5 = maximum(factor_sum, part_4)
        factor = rsqrt(part_5)
        part_6 = (factor_sum > part_4) | (factor_sum == part_4) & (-(part_3 + part_3) < real(0.0))
        part_7 = real(-0.5) * factor_grad_sum
        part_8 = part_7 * factor / part_5
        factor_sum_grad = select(part_6, part_8, real(0.0))
        part_9 = factor_sum_grad != real(0.0)
        running_factor_sum_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_2 = x * unit
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_10 = x_grad_grad * unit
            part_11 = real(2.0) * part_2
            running_factor_sum_grad_grad_sum = feed(
                running_factor_sum_grad_grad_sum, inner, select(part_9, part_10 * part_11, real(0.0)),
            )
        factor_sum_grad_grad_sum = outcome(running_factor_sum_grad_grad_sum, outer, 2, 4)
        part_12 = factor_sum_grad_grad_sum != real(0.0)
        part_13 = factor_sum_grad_grad_sum / part_5
        factor_grad_sum_grad = select(
            part_12, select(part_6, part_13 * factor * real(-0.5), real(0.0)), real(0.0),
        )
        factor_sum_grad_2 = (
            select(
                part_12,
                select(
                    part_6,
                    select(
                        part_6,
                        -(factor_sum_grad_grad_sum * part_8 / part_5)
                        + real(-0.5) * (part_13 * part_7) * factor / part_5,
                        real(0.0),
                    ),
                    real(0.0),
                ),
                real(0.0),
            )
            + select(part_6, real(-0.5) * factor_grad_sum_2 * factor / part_5, real(0.0))
        )
        part_14 = factor_grad_sum_grad != real(0.0)
        part_15 = factor_sum_grad_2 != real(0.0)
        for step in range(inner_steps(outer, 3)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_2 = x * unit
            y_grad = real(read(Y_GRAD, inner))
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_10 = x_grad_grad * unit
            part_11 = real(2.0) * part_2
            write(
                X_GRAD,
                inner,
                select(part_9, part_10 * factor_sum_grad * real(2.0) * unit, real(0.0))
                + select(part_14, factor_grad_sum_grad * y_grad * unit, real(0.0))
                + select(part_15, factor_sum_grad_2 * part_11 * unit, real(0.0)),
            )
            write(
                Y_GRAD_GRAD,
                inner,
                part_10 * factor + select(part_14, factor_grad_sum_grad * part_2, real(0.0)),
            )

    return kernel
