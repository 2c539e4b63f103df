# Generated from attention/rotary_embedding.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of RotaryEmbeddingBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    scalar, status, write,
)


# the gradient through y[b, h, l, a, 1, c] = x[b, h, l, a, 1, c] * cos[positions[b, l], a, c] + x[b, h, l, a,
#     0, c] * sin[positions[b, l], a, c]
# the gradient through y[b, h, l, a, 0, c] = x[b, h, l, a, 0, c] * cos[positions[b, l], a, c] - x[b, h, l, a,
#     1, c] * sin[positions[b, l], a, c]
# the gradient through the gradient through y[b, h, l, a, 0, c] = x[b, h, l, a, 0, c] * cos[positions[b, l],
#     a, c] - x[b, h, l, a, 1, c] * sin[positions[b, l], a, c]
# the gradient through the gradient through y[b, h, l, a, 1, c] = x[b, h, l, a, 1, c] * cos[positions[b, l],
#     a, c] + x[b, h, l, a, 0, c] * sin[positions[b, l], a, c]
# the gradient of x
def rotary_embedding_backward_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        OF2, Y_GRAD, X_GRAD_GRAD, POSITIONS, SIN_2, COS_2, SIN_GRAD_GRAD, X, COS_GRAD_GRAD, X_2,
        SIN_GRAD_GRAD_2, COS_GRAD_GRAD_2, Y_1_GRAD_SUM, Y_0_GRAD_SUM, Y_0_GRAD_SUM_GRAD, Y_1_GRAD_SUM_GRAD,
        X_GRAD,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_1_grad_sum = reducer(variant, 0, "sum", real)
    running_y_0_grad_sum = reducer(variant, 1, "sum", real)
    running_y_0_grad_sum_grad_sum = reducer(variant, 2, "sum", real)
    running_y_1_grad_sum_grad_sum = reducer(variant, 3, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        sin_length = scalar(0, int64)
        sin_stride = scalar(1, int64)
        cos_length = scalar(2, int64)
        cos_stride = scalar(3, int64)
        M = scalar(4, int64)
        sin_grad_grad_stride = scalar(5, int64)
        cos_grad_grad_stride = scalar(6, int64)
        sin_grad_grad_stride_2 = scalar(7, int64)
        cos_grad_grad_stride_2 = scalar(8, int64)
        for outer in outer_steps(lo, hi):
            positions = read(POSITIONS, outer, int64)
            checked_index = checked(0, outer, positions, sin_length)
            sin_2 = read(SIN_2, outer, real, checked_index * sin_stride)
            checked_index_2 = checked(1, outer, positions, cos_length)
            cos_2 = read(COS_2, outer, real, checked_index_2 * cos_stride)
            sin_grad_grad = read(
                SIN_GRAD_GRAD, outer, real, checked(2, outer, checked_index, M) * sin_grad_grad_stride,
            )
            x = read(X, outer, real)
            cos_grad_grad = read(
                COS_GRAD_GRAD, outer, real, checked(3, outer, checked_index_2, M) * cos_grad_grad_stride,
            )
            x_2 = read(X_2, outer, real)
            sin_grad_grad_2 = read(
                SIN_GRAD_GRAD_2, outer, real, checked(4, outer, checked_index, M) * sin_grad_grad_stride_2,
            )
            cos_grad_grad_2 = read(
                COS_GRAD_GRAD_2, outer, real, checked(5, outer, checked_index_2, M) * cos_grad_grad_stride_2,
            )
            for inner in inner_steps(running_y_1_grad_sum, running_y_0_grad_sum):
                of2 = read(OF2, inner, int64)
                part = of2 == int64(0)
                y_grad = read(Y_GRAD, inner, real)
                feed(running_y_1_grad_sum, select(part, real(0.0), y_grad))
                feed(running_y_0_grad_sum, select(part, y_grad, real(0.0)))
            y_1_grad_sum = outcome(running_y_1_grad_sum)
            y_0_grad_sum = outcome(running_y_0_grad_sum)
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
            for inner in inner_steps(running_y_0_grad_sum_grad_sum, running_y_1_grad_sum_grad_sum):
                of2 = read(OF2, inner, int64)
                part = of2 == int64(0)
                part_2 = of2 == int64(1)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                part_4 = x_grad_grad * sin_2
                part_5 = x_grad_grad * cos_2
                write(X_GRAD, inner, select(part_2, part_7, real(0.0)) + select(part, part_8, real(0.0)))
                feed(
                    running_y_0_grad_sum_grad_sum,
                    select(part_2, select(part_3, -part_4, real(0.0)), real(0.0))
                    + select(part, select(part_3, part_5, real(0.0)), real(0.0)),
                )
                feed(
                    running_y_1_grad_sum_grad_sum,
                    select(part_2, select(part_6, part_5, real(0.0)), real(0.0))
                    + select(part, select(part_6, part_4, real(0.0)), real(0.0)),
                )
            y_0_grad_sum_grad_sum = outcome(running_y_0_grad_sum_grad_sum)
            y_1_grad_sum_grad_sum = outcome(running_y_1_grad_sum_grad_sum)
            y_0_grad_sum_grad = (
                select(part_3, -(sin_grad_grad * x) + cos_grad_grad * x_2, real(0.0)) + y_0_grad_sum_grad_sum
            )
            y_1_grad_sum_grad = (
                select(part_6, sin_grad_grad_2 * x_2 + cos_grad_grad_2 * x, real(0.0))
                + y_1_grad_sum_grad_sum
            )
            write(Y_1_GRAD_SUM, outer, y_1_grad_sum)
            write(Y_0_GRAD_SUM, outer, y_0_grad_sum)
            write(Y_0_GRAD_SUM_GRAD, outer, y_0_grad_sum_grad)
            write(Y_1_GRAD_SUM_GRAD, outer, y_1_grad_sum_grad)
        return status()

    return kernel


# the gradient of cos
def rotary_embedding_backward_backward_cos_grad_part___start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [COS_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(COS_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient of cos
def rotary_embedding_backward_backward_cos_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [POSITIONS, OF2, Y_1_GRAD_SUM, X_GRAD_GRAD, COS_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        cos_length = scalar(0, int64)
        cos_grad_part___length = scalar(1, int64)
        cos_grad_part___stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                positions = read(POSITIONS, inner, int64)
                of2 = read(OF2, inner, int64)
                y_1_grad_sum = read(Y_1_GRAD_SUM, inner, real)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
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
        return status()

    return kernel


# the gradient of cos
def rotary_embedding_backward_backward_cos_grad_part____start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [COS_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(COS_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient of cos
def rotary_embedding_backward_backward_cos_grad_part_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [POSITIONS, OF2, Y_0_GRAD_SUM, X_GRAD_GRAD, COS_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        cos_length = scalar(0, int64)
        cos_grad_part____length = scalar(1, int64)
        cos_grad_part____stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                positions = read(POSITIONS, inner, int64)
                of2 = read(OF2, inner, int64)
                y_0_grad_sum = read(Y_0_GRAD_SUM, inner, real)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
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
        return status()

    return kernel


# the gradient of cos
def rotary_embedding_backward_backward_cos_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [COS_GRAD_PART, COS_GRAD_PART_2, COS_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            cos_grad_part = read(COS_GRAD_PART, outer, real)
            cos_grad_part_2 = read(COS_GRAD_PART_2, outer, real)
            write(COS_GRAD, outer, cos_grad_part + cos_grad_part_2)
        return status()

    return kernel


# the gradient of sin
def rotary_embedding_backward_backward_sin_grad_part___start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SIN_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(SIN_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient of sin
def rotary_embedding_backward_backward_sin_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [POSITIONS, OF2, Y_0_GRAD_SUM, X_GRAD_GRAD, SIN_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        sin_length = scalar(0, int64)
        sin_grad_part___length = scalar(1, int64)
        sin_grad_part___stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                positions = read(POSITIONS, inner, int64)
                of2 = read(OF2, inner, int64)
                y_0_grad_sum = read(Y_0_GRAD_SUM, inner, real)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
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
        return status()

    return kernel


# the gradient of sin
def rotary_embedding_backward_backward_sin_grad_part____start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SIN_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(SIN_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient of sin
def rotary_embedding_backward_backward_sin_grad_part_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [POSITIONS, OF2, Y_1_GRAD_SUM, X_GRAD_GRAD, SIN_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        sin_length = scalar(0, int64)
        sin_grad_part____length = scalar(1, int64)
        sin_grad_part____stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                positions = read(POSITIONS, inner, int64)
                of2 = read(OF2, inner, int64)
                y_1_grad_sum = read(Y_1_GRAD_SUM, inner, real)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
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
        return status()

    return kernel


# the gradient of sin
def rotary_embedding_backward_backward_sin_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SIN_GRAD_PART, SIN_GRAD_PART_2, SIN_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            sin_grad_part = read(SIN_GRAD_PART, outer, real)
            sin_grad_part_2 = read(SIN_GRAD_PART_2, outer, real)
            write(SIN_GRAD, outer, sin_grad_part + sin_grad_part_2)
        return status()

    return kernel


# the gradient of y_grad
def rotary_embedding_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_0_GRAD_SUM_GRAD, OF2, Y_1_GRAD_SUM_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            y_0_grad_sum_grad = read(Y_0_GRAD_SUM_GRAD, outer, real)
            of2 = read(OF2, outer, int64)
            part = of2 == int64(0)
            y_1_grad_sum_grad = read(Y_1_GRAD_SUM_GRAD, outer, real)
            write(
                Y_GRAD_GRAD,
                outer,
                select(y_0_grad_sum_grad != real(0.0), select(part, y_0_grad_sum_grad, real(0.0)), real(0.0))
                + select(
                    y_1_grad_sum_grad != real(0.0), select(part, real(0.0), y_1_grad_sum_grad), real(0.0),
                ),
            )
        return status()

    return kernel
