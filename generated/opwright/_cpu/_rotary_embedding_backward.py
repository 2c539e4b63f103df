# Generated from attention/rotary_embedding.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of RotaryEmbeddingBackward."""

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
# the gradient of x
def rotary_embedding_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [OF2, Y_GRAD, POSITIONS, COS_2, SIN_2, Y_1_GRAD_SUM, Y_0_GRAD_SUM, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_1_grad_sum = reducer(variant, 0, "sum", real)
    running_y_0_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        cos_length = scalar(0, int64)
        cos_stride = scalar(1, int64)
        sin_length = scalar(2, int64)
        sin_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            positions = read(POSITIONS, outer, int64)
            cos_2 = read(COS_2, outer, real, checked(0, outer, positions, cos_length) * cos_stride)
            sin_2 = read(SIN_2, outer, real, checked(1, outer, positions, sin_length) * sin_stride)
            for inner in inner_steps(running_y_1_grad_sum, running_y_0_grad_sum):
                of2 = read(OF2, inner, int64)
                part = of2 == int64(0)
                y_grad = read(Y_GRAD, inner, real)
                feed(running_y_1_grad_sum, select(part, real(0.0), y_grad))
                feed(running_y_0_grad_sum, select(part, y_grad, real(0.0)))
            y_1_grad_sum = outcome(running_y_1_grad_sum)
            y_0_grad_sum = outcome(running_y_0_grad_sum)
            part_2 = y_1_grad_sum != real(0.0)
            part_3 = y_0_grad_sum != real(0.0)
            part_4 = (
                select(part_2, y_1_grad_sum * cos_2, real(0.0))
                + select(part_3, -y_0_grad_sum * sin_2, real(0.0))
            )
            part_5 = (
                select(part_2, y_1_grad_sum * sin_2, real(0.0))
                + select(part_3, y_0_grad_sum * cos_2, real(0.0))
            )
            for inner in inner_steps():
                of2 = read(OF2, inner, int64)
                part = of2 == int64(0)
                write(
                    X_GRAD,
                    inner,
                    select(of2 == int64(1), part_4, real(0.0)) + select(part, part_5, real(0.0)),
                )
            write(Y_1_GRAD_SUM, outer, y_1_grad_sum)
            write(Y_0_GRAD_SUM, outer, y_0_grad_sum)
        return status()

    return kernel


# the gradient of cos
def rotary_embedding_backward_cos_grad_part_start_nest(variant: Variant) -> Any:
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
def rotary_embedding_backward_cos_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [POSITIONS, Y_1_GRAD_SUM, X, COS_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        cos_length = scalar(0, int64)
        cos_grad_part_length = scalar(1, int64)
        cos_grad_part_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                positions = read(POSITIONS, inner, int64)
                y_1_grad_sum = read(Y_1_GRAD_SUM, inner, real)
                x = read(X, inner, real)
                add_to(
                    COS_GRAD_PART,
                    inner,
                    select(y_1_grad_sum != real(0.0), y_1_grad_sum * x, real(0.0)),
                    checked(1, inner, checked(0, inner, positions, cos_length), cos_grad_part_length)
                    * cos_grad_part_stride,
                )
        return status()

    return kernel


# the gradient of cos
def rotary_embedding_backward_cos_grad_part__start_nest(variant: Variant) -> Any:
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
def rotary_embedding_backward_cos_grad_part_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [POSITIONS, Y_0_GRAD_SUM, X, COS_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        cos_length = scalar(0, int64)
        cos_grad_part__length = scalar(1, int64)
        cos_grad_part__stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                positions = read(POSITIONS, inner, int64)
                y_0_grad_sum = read(Y_0_GRAD_SUM, inner, real)
                x = read(X, inner, real)
                add_to(
                    COS_GRAD_PART,
                    inner,
                    select(y_0_grad_sum != real(0.0), y_0_grad_sum * x, real(0.0)),
                    checked(1, inner, checked(0, inner, positions, cos_length), cos_grad_part__length)
                    * cos_grad_part__stride,
                )
        return status()

    return kernel


# the gradient of cos
def rotary_embedding_backward_cos_grad_nest(variant: Variant) -> Any:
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
def rotary_embedding_backward_sin_grad_part_start_nest(variant: Variant) -> Any:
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
def rotary_embedding_backward_sin_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [POSITIONS, Y_1_GRAD_SUM, X, SIN_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        sin_length = scalar(0, int64)
        sin_grad_part_length = scalar(1, int64)
        sin_grad_part_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                positions = read(POSITIONS, inner, int64)
                y_1_grad_sum = read(Y_1_GRAD_SUM, inner, real)
                x = read(X, inner, real)
                add_to(
                    SIN_GRAD_PART,
                    inner,
                    select(y_1_grad_sum != real(0.0), y_1_grad_sum * x, real(0.0)),
                    checked(1, inner, checked(0, inner, positions, sin_length), sin_grad_part_length)
                    * sin_grad_part_stride,
                )
        return status()

    return kernel


# the gradient of sin
def rotary_embedding_backward_sin_grad_part__start_nest(variant: Variant) -> Any:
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
def rotary_embedding_backward_sin_grad_part_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [POSITIONS, Y_0_GRAD_SUM, X, SIN_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        sin_length = scalar(0, int64)
        sin_grad_part__length = scalar(1, int64)
        sin_grad_part__stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                positions = read(POSITIONS, inner, int64)
                y_0_grad_sum = read(Y_0_GRAD_SUM, inner, real)
                x = read(X, inner, real)
                add_to(
                    SIN_GRAD_PART,
                    inner,
                    select(y_0_grad_sum != real(0.0), -y_0_grad_sum * x, real(0.0)),
                    checked(1, inner, checked(0, inner, positions, sin_length), sin_grad_part__length)
                    * sin_grad_part__stride,
                )
        return status()

    return kernel


# the gradient of sin
def rotary_embedding_backward_sin_grad_nest(variant: Variant) -> Any:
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
