# Generated from attention/rotary_embedding.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of RotaryEmbeddingBackward."""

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
# the gradient of x
def rotary_embedding_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, OF2: GridOperand, Y_GRAD: GridOperand, POSITIONS: GridOperand, COS_2: GridOperand,
        SIN_2: GridOperand, Y_1_GRAD_SUM: GridOperand, Y_0_GRAD_SUM: GridOperand, X_GRAD: GridOperand,
        cos_length: ThreadTile, cos_stride: ThreadTile, sin_length: ThreadTile, sin_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        positions = int64(read(POSITIONS, outer))
        cos_2 = real(read(COS_2, outer, checked(0, outer, positions, cos_length) * cos_stride))
        sin_2 = real(read(SIN_2, outer, checked(1, outer, positions, sin_length) * sin_stride))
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
        part_2 = y_1_grad_sum != real(0.0)
        part_3 = y_0_grad_sum != real(0.0)
        part_4 = (
            select(part_2, y_1_grad_sum * cos_2, real(0.0))
            + select(part_3, -y_0_grad_sum * sin_2, real(0.0))
        )
        part_5 = (
            select(part_2, y_1_grad_sum * sin_2, real(0.0)) + select(part_3, y_0_grad_sum * cos_2, real(0.0))
        )
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            of2 = int64(read(OF2, inner))
            part = of2 == int64(0)
            write(X_GRAD, inner, select(of2 == int64(1), part_4, real(0.0)) + select(part, part_5, real(0.0)))
        write(Y_1_GRAD_SUM, outer, y_1_grad_sum)
        write(Y_0_GRAD_SUM, outer, y_0_grad_sum)

    return kernel


# the gradient of cos
def rotary_embedding_backward_cos_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, COS_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(COS_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of cos
def rotary_embedding_backward_cos_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, POSITIONS: GridOperand, Y_1_GRAD_SUM: GridOperand, X: GridOperand,
        COS_GRAD_PART: GridOperand, cos_length: ThreadTile, cos_grad_part_length: ThreadTile,
        cos_grad_part_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            positions = int64(read(POSITIONS, inner))
            y_1_grad_sum = real(read(Y_1_GRAD_SUM, inner))
            x = real(read(X, inner))
            add_to(
                COS_GRAD_PART,
                inner,
                select(y_1_grad_sum != real(0.0), y_1_grad_sum * x, real(0.0)),
                checked(1, inner, checked(0, inner, positions, cos_length), cos_grad_part_length)
                * cos_grad_part_stride,
            )

    return kernel


# the gradient of cos
def rotary_embedding_backward_cos_grad_part__start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, COS_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(COS_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of cos
def rotary_embedding_backward_cos_grad_part_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, POSITIONS: GridOperand, Y_0_GRAD_SUM: GridOperand, X: GridOperand,
        COS_GRAD_PART: GridOperand, cos_length: ThreadTile, cos_grad_part__length: ThreadTile,
        cos_grad_part__stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            positions = int64(read(POSITIONS, inner))
            y_0_grad_sum = real(read(Y_0_GRAD_SUM, inner))
            x = real(read(X, inner))
            add_to(
                COS_GRAD_PART,
                inner,
                select(y_0_grad_sum != real(0.0), y_0_grad_sum * x, real(0.0)),
                checked(1, inner, checked(0, inner, positions, cos_length), cos_grad_part__length)
                * cos_grad_part__stride,
            )

    return kernel


# the gradient of cos
def rotary_embedding_backward_cos_grad_nest(variant: GridVariant) -> Any:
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
def rotary_embedding_backward_sin_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, SIN_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(SIN_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of sin
def rotary_embedding_backward_sin_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, POSITIONS: GridOperand, Y_1_GRAD_SUM: GridOperand, X: GridOperand,
        SIN_GRAD_PART: GridOperand, sin_length: ThreadTile, sin_grad_part_length: ThreadTile,
        sin_grad_part_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            positions = int64(read(POSITIONS, inner))
            y_1_grad_sum = real(read(Y_1_GRAD_SUM, inner))
            x = real(read(X, inner))
            add_to(
                SIN_GRAD_PART,
                inner,
                select(y_1_grad_sum != real(0.0), y_1_grad_sum * x, real(0.0)),
                checked(1, inner, checked(0, inner, positions, sin_length), sin_grad_part_length)
                * sin_grad_part_stride,
            )

    return kernel


# the gradient of sin
def rotary_embedding_backward_sin_grad_part__start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, SIN_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(SIN_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of sin
def rotary_embedding_backward_sin_grad_part_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, POSITIONS: GridOperand, Y_0_GRAD_SUM: GridOperand, X: GridOperand,
        SIN_GRAD_PART: GridOperand, sin_length: ThreadTile, sin_grad_part__length: ThreadTile,
        sin_grad_part__stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            positions = int64(read(POSITIONS, inner))
            y_0_grad_sum = real(read(Y_0_GRAD_SUM, inner))
            x = real(read(X, inner))
            add_to(
                SIN_GRAD_PART,
                inner,
                select(y_0_grad_sum != real(0.0), -y_0_grad_sum * x, real(0.0)),
                checked(1, inner, checked(0, inner, positions, sin_length), sin_grad_part__length)
                * sin_grad_part__stride,
            )

    return kernel


# the gradient of sin
def rotary_embedding_backward_sin_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, SIN_GRAD_PART: GridOperand, SIN_GRAD_PART_2: GridOperand, SIN_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        sin_grad_part = real(read(SIN_GRAD_PART, outer))
        sin_grad_part_2 = real(read(SIN_GRAD_PART_2, outer))
        write(SIN_GRAD, outer, sin_grad_part + sin_grad_part_2)

    return kernel
