# Generated from attention/rotary_embedding.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of RotaryEmbeddingBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient through y[b, h, l, a, 1, c] = x[b, h, l, a, 1, c] * cos[positions[b, l], a, c] + x[b, h, l, a,
#     0, c] * sin[positions[b, l], a, c]
# the gradient through y[b, h, l, a, 0, c] = x[b, h, l, a, 0, c] * cos[positions[b, l], a, c] - x[b, h, l, a,
#     1, c] * sin[positions[b, l], a, c]
# the gradient through the gradient through y[b, h, l, a, 0, c] = x[b, h, l, a, 0, c] * cos[positions[b, l],
#     a, c] - x[b, h, l, a, 1, c] * sin[positions[b, l], a, c]
# the gradient through the gradient through y[b, h, l, a, 1, c] = x[b, h, l, a, 1, c] * cos[positions[b, l],
#     a, c] + x[b, h, l, a, 0, c] * sin[positions[b, l], a, c]
# the gradient of x
def rotary_embedding_backward_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF2: GridOperand, Y_GRAD: GridOperand, X_GRAD_GRAD: GridOperand,
        POSITIONS: GridOperand, SIN_2: GridOperand, COS_2: GridOperand, SIN_GRAD_GRAD: GridOperand,
        X: GridOperand, COS_GRAD_GRAD: GridOperand, X_2: GridOperand, SIN_GRAD_GRAD_2: GridOperand,
        COS_GRAD_GRAD_2: GridOperand, Y_1_GRAD_SUM: GridOperand, Y_0_GRAD_SUM: GridOperand,
        Y_0_GRAD_SUM_GRAD: GridOperand, Y_1_GRAD_SUM_GRAD: GridOperand, X_GRAD: GridOperand,
        sin_length: ThreadTile, sin_stride: ThreadTile, cos_length: ThreadTile, cos_stride: ThreadTile,
        M: ThreadTile, sin_grad_grad_stride: ThreadTile, cos_grad_grad_stride: ThreadTile,
        sin_grad_grad_stride_2: ThreadTile, cos_grad_grad_stride_2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        positions = int64(read(POSITIONS, outer))
        checked_index = checked(0, outer, positions, sin_length)
        sin_2 = real(read(SIN_2, outer, checked_index * sin_stride))
        checked_index_2 = checked(1, outer, positions, cos_length)
        cos_2 = real(read(COS_2, outer, checked_index_2 * cos_stride))
        sin_grad_grad = real(
            read(SIN_GRAD_GRAD, outer, checked(2, outer, checked_index, M) * sin_grad_grad_stride),
        )
        x = real(read(X, outer))
        cos_grad_grad = real(
            read(COS_GRAD_GRAD, outer, checked(3, outer, checked_index_2, M) * cos_grad_grad_stride),
        )
        x_2 = real(read(X_2, outer))
        sin_grad_grad_2 = real(
            read(SIN_GRAD_GRAD_2, outer, checked(4, outer, checked_index, M) * sin_grad_grad_stride_2),
        )
        cos_grad_grad_2 = real(
            read(COS_GRAD_GRAD_2, outer, checked(5, outer, checked_index_2, M) * cos_grad_grad_stride_2),
        )
        running_y_1_grad_sum = start(outer, "sum", real)
        running_y_0_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            of2 = int64(read(OF2, inner))
            part = of2 == int64(0)
            y_grad = real(read(Y_GRAD, inner))
            running_y_1_grad_sum = feed(running_y_1_grad_sum, inner, select(part, real(0.0), y_grad))
            running_y_0_grad_sum = feed(running_y_0_grad_sum, inner, select(part, y_grad, real(0.0)))
        y_1_grad_sum = outcome(running_y_1_grad_sum, outer, 0, 0)
        y_0_grad_sum = outcome(running_y_0_grad_sum, outer, 0, 1)
        part_3 = y_0_grad_sum != real(0.0)
        part_6 = y_1_grad_sum != real(0.0)
        part_7 = (
            select(part_3, sin_grad_grad * -y_0_grad_sum, real(0.0))
            + select(part_6, cos_grad_grad_2 * y_1_grad_sum, real(0.0))
        )
        part_8 = (
            select(part_6, sin_grad_grad_2 * y_1_grad_sum, real(0.0))
            + select(part_3, cos_grad_grad * y_0_grad_sum, real(0.0))
        )
        running_y_0_grad_sum_grad_sum = start(outer, "sum", real)
        running_y_1_grad_sum_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            of2 = int64(read(OF2, inner))
            part = of2 == int64(0)
            part_2 = of2 == int64(1)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            part_4 = x_grad_grad * sin_2
            part_5 = x_grad_grad * cos_2
            write(X_GRAD, inner, select(part_2, part_7, real(0.0)) + select(part, part_8, real(0.0)))
            running_y_0_grad_sum_grad_sum = feed(
                running_y_0_grad_sum_grad_sum,
                inner,
                select(part_2, select(part_3, -part_4, real(0.0)), real(0.0))
                + select(part, select(part_3, part_5, real(0.0)), real(0.0)),
            )
            running_y_1_grad_sum_grad_sum = feed(
                running_y_1_grad_sum_grad_sum,
                inner,
                select(part_2, select(part_6, part_5, real(0.0)), real(0.0))
                + select(part, select(part_6, part_4, real(0.0)), real(0.0)),
            )
        y_0_grad_sum_grad_sum = outcome(running_y_0_grad_sum_grad_sum, outer, 1, 2)
        y_1_grad_sum_grad_sum = outcome(running_y_1_grad_sum_grad_sum, outer, 1, 3)
        y_0_grad_sum_grad = (
            select(part_3, -(sin_grad_grad * x) + cos_grad_grad * x_2, real(0.0)) + y_0_grad_sum_grad_sum
        )
        y_1_grad_sum_grad = (
            select(part_6, sin_grad_grad_2 * x_2 + cos_grad_grad_2 * x, real(0.0)) + y_1_grad_sum_grad_sum
        )
        write(Y_1_GRAD_SUM, outer, y_1_grad_sum)
        write(Y_0_GRAD_SUM, outer, y_0_grad_sum)
        write(Y_0_GRAD_SUM_GRAD, outer, y_0_grad_sum_grad)
        write(Y_1_GRAD_SUM_GRAD, outer, y_1_grad_sum_grad)

    return kernel


# the gradient of cos
def rotary_embedding_backward_backward_cos_grad_part___start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, COS_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(COS_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of cos
def rotary_embedding_backward_backward_cos_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, POSITIONS: GridOperand, OF2: GridOperand, Y_1_GRAD_SUM: GridOperand,
        X_GRAD_GRAD: GridOperand, COS_GRAD_PART: GridOperand, cos_length: ThreadTile,
        cos_grad_part___length: ThreadTile, cos_grad_part___stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            positions = int64(read(POSITIONS, inner))
            of2 = int64(read(OF2, inner))
            y_1_grad_sum = real(read(Y_1_GRAD_SUM, inner))
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            add_to(
                COS_GRAD_PART,
                inner,
                select(
                    of2 == int64(1),
                    select(y_1_grad_sum != real(0.0), x_grad_grad * y_1_grad_sum, real(0.0)),
                    real(0.0),
                ),
                checked(1, inner, checked(0, inner, positions, cos_length), cos_grad_part___length)
                * cos_grad_part___stride,
            )

    return kernel


# the gradient of cos
def rotary_embedding_backward_backward_cos_grad_part____start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, COS_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(COS_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of cos
def rotary_embedding_backward_backward_cos_grad_part_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, POSITIONS: GridOperand, OF2: GridOperand, Y_0_GRAD_SUM: GridOperand,
        X_GRAD_GRAD: GridOperand, COS_GRAD_PART: GridOperand, cos_length: ThreadTile,
        cos_grad_part____length: ThreadTile, cos_grad_part____stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            positions = int64(read(POSITIONS, inner))
            of2 = int64(read(OF2, inner))
            y_0_grad_sum = real(read(Y_0_GRAD_SUM, inner))
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            add_to(
                COS_GRAD_PART,
                inner,
                select(
                    of2 == int64(0),
                    select(y_0_grad_sum != real(0.0), x_grad_grad * y_0_grad_sum, real(0.0)),
                    real(0.0),
                ),
                checked(1, inner, checked(0, inner, positions, cos_length), cos_grad_part____length)
                * cos_grad_part____stride,
            )

    return kernel


# the gradient of cos
def rotary_embedding_backward_backward_cos_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, COS_GRAD_PART: GridOperand, COS_GRAD_PART_2: GridOperand, COS_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        cos_grad_part = real(read(COS_GRAD_PART, outer))
        cos_grad_part_2 = real(read(COS_GRAD_PART_2, outer))
        write(COS_GRAD, outer, cos_grad_part + cos_grad_part_2)

    return kernel


# the gradient of sin
def rotary_embedding_backward_backward_sin_grad_part___start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, SIN_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(SIN_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of sin
def rotary_embedding_backward_backward_sin_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, POSITIONS: GridOperand, OF2: GridOperand, Y_0_GRAD_SUM: GridOperand,
        X_GRAD_GRAD: GridOperand, SIN_GRAD_PART: GridOperand, sin_length: ThreadTile,
        sin_grad_part___length: ThreadTile, sin_grad_part___stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            positions = int64(read(POSITIONS, inner))
            of2 = int64(read(OF2, inner))
            y_0_grad_sum = real(read(Y_0_GRAD_SUM, inner))
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            add_to(
                SIN_GRAD_PART,
                inner,
                select(
                    of2 == int64(1),
                    select(y_0_grad_sum != real(0.0), x_grad_grad * -y_0_grad_sum, real(0.0)),
                    real(0.0),
                ),
                checked(1, inner, checked(0, inner, positions, sin_length), sin_grad_part___length)
                * sin_grad_part___stride,
            )

    return kernel


# the gradient of sin
def rotary_embedding_backward_backward_sin_grad_part____start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, SIN_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(SIN_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of sin
def rotary_embedding_backward_backward_sin_grad_part_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, POSITIONS: GridOperand, OF2: GridOperand, Y_1_GRAD_SUM: GridOperand,
        X_GRAD_GRAD: GridOperand, SIN_GRAD_PART: GridOperand, sin_length: ThreadTile,
        sin_grad_part____length: ThreadTile, sin_grad_part____stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            positions = int64(read(POSITIONS, inner))
            of2 = int64(read(OF2, inner))
            y_1_grad_sum = real(read(Y_1_GRAD_SUM, inner))
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            add_to(
                SIN_GRAD_PART,
                inner,
                select(
                    of2 == int64(0),
                    select(y_1_grad_sum != real(0.0), x_grad_grad * y_1_grad_sum, real(0.0)),
                    real(0.0),
                ),
                checked(1, inner, checked(0, inner, positions, sin_length), sin_grad_part____length)
                * sin_grad_part____stride,
            )

    return kernel


# the gradient of sin
def rotary_embedding_backward_backward_sin_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, SIN_GRAD_PART: GridOperand, SIN_GRAD_PART_2: GridOperand, SIN_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        sin_grad_part = real(read(SIN_GRAD_PART, outer))
        sin_grad_part_2 = real(read(SIN_GRAD_PART_2, outer))
        write(SIN_GRAD, outer, sin_grad_part + sin_grad_part_2)

    return kernel


# the gradient of y_grad
def rotary_embedding_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_0_GRAD_SUM_GRAD: GridOperand, OF2: GridOperand, Y_1_GRAD_SUM_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        y_0_grad_sum_grad = real(read(Y_0_GRAD_SUM_GRAD, outer))
        of2 = int64(read(OF2, outer))
        part = of2 == int64(0)
        y_1_grad_sum_grad = real(read(Y_1_GRAD_SUM_GRAD, outer))
        write(
            Y_GRAD_GRAD,
            outer,
            select(y_0_grad_sum_grad != real(0.0), select(part, y_0_grad_sum_grad, real(0.0)), real(0.0))
            + select(y_1_grad_sum_grad != real(0.0), select(part, real(0.0), y_1_grad_sum_grad), real(0.0)),
        )

    return kernel
