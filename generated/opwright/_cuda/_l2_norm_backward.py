# Generated from normalization/l2_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of L2NormBackward."""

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
# the gradient of x
def l2_norm_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand, epsilon: ThreadTile,
        largest_square: ThreadTile, shrink: ThreadTile, least_square: ThreadTile, grow: ThreadTile,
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
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_2 = x * unit
            y_grad = real(read(Y_GRAD, inner))
            running_factor_sum = feed(running_factor_sum, inner, part_2 * part_2)
            running_factor_grad_sum = feed(running_factor_grad_sum, inner, y_grad * part_2)
        factor_sum = outcome(running_factor_sum, outer, 1, 1)
        factor_grad_sum = outcome(running_factor_grad_sum, outer, 1, 2)
        part_5 = maximum(factor_sum, part_4)
        factor = rsqrt(part_5)
        factor_sum_grad = select(
            (factor_sum > part_4) | (factor_sum == part_4) & (-(part_3 + part_3) < real(0.0)),
            real(-0.5) * factor_grad_sum * factor / part_5,
            real(0.0),
        )
        part_6 = factor_sum_grad != real(0.0)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part_2 = x * unit
            y_grad = real(read(Y_GRAD, inner))
            write(
                X_GRAD,
                inner,
                y_grad * factor * unit
                + select(part_6, factor_sum_grad * (real(2.0) * part_2) * unit, real(0.0)),
            )

    return kernel
