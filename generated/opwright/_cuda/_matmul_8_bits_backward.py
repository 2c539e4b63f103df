# Generated from contraction/matmul_8_bits.yaml by templates/cuda/{product,nest}.py.j2. Do not edit.
"""The CUDA kernels of MatMul8BitsBackward."""

from typing import Any

from opwright_runtime._cuda.emit.engines import multiply_panels, share_totals, zero_totals
from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.panels import (
    await_panels, depth_steps, fetch_ahead, fill_pipeline, open_block, result_at, result_place, result_steps,
)
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand, GridProduct


# weight[n, g, j] = (float(w[n, g, j]) - zero_point[n, g]) * scale[n, g]
# the gradient through weight[n, g, j] = (float(w[n, g, j]) - zero_point[n, g]) * scale[n, g]
def matmul_8_bits_backward_weight_grad_sum_product(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(
        product: GridProduct, W: GridOperand, ZERO_POINT: GridOperand, SCALE: GridOperand,
        Y_GRAD: GridOperand, X: GridOperand, WEIGHT: GridOperand, WEIGHT_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, Y_GRAD, X)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            w = uint8(read(W, outer))
            zero_point = real(read(ZERO_POINT, outer))
            scale = real(read(SCALE, outer))
            weight = (real(w) - zero_point) * scale
            weight_grad_sum = result_at(outer)
            write(WEIGHT, outer, weight)
            write(WEIGHT_GRAD_SUM, outer, weight_grad_sum)

    return kernel


def matmul_8_bits_backward_weight_grad_sum_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(
        nest: GridNest, W: GridOperand, ZERO_POINT: GridOperand, SCALE: GridOperand, Y_GRAD: GridOperand,
        X: GridOperand, WEIGHT: GridOperand, WEIGHT_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        w = uint8(read(W, outer))
        zero_point = real(read(ZERO_POINT, outer))
        scale = real(read(SCALE, outer))
        weight = (real(w) - zero_point) * scale
        running_weight_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            x = real(read(X, inner))
            running_weight_grad_sum = feed(running_weight_grad_sum, inner, y_grad * x)
        weight_grad_sum = outcome(running_weight_grad_sum, outer, 0, 0)
        write(WEIGHT, outer, weight)
        write(WEIGHT_GRAD_SUM, outer, weight_grad_sum)

    return kernel


# the gradient of x
def matmul_8_bits_backward_x_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(product: GridProduct, Y_GRAD: GridOperand, WEIGHT: GridOperand, X_GRAD: GridOperand) -> None:
        block = open_block(product, Y_GRAD, WEIGHT)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            x_grad_sum = result_at(outer)
            write(X_GRAD, outer, x_grad_sum)

    return kernel


def matmul_8_bits_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_GRAD: GridOperand, WEIGHT: GridOperand, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        running_x_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            weight = real(read(WEIGHT, inner))
            running_x_grad_sum = feed(running_x_grad_sum, inner, y_grad * weight)
        x_grad_sum = outcome(running_x_grad_sum, outer, 0, 0)
        write(X_GRAD, outer, x_grad_sum)

    return kernel


# the gradient of scale
# the gradient of zero_point
def matmul_8_bits_backward_zero_point_grad_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(
        nest: GridNest, WEIGHT_GRAD_SUM: GridOperand, W: GridOperand, ZERO_POINT: GridOperand,
        SCALE: GridOperand, SCALE_GRAD: GridOperand, ZERO_POINT_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        zero_point = real(read(ZERO_POINT, outer))
        scale = real(read(SCALE, outer))
        running_scale_grad_sum = start(outer, "sum", real)
        running_zero_point_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            weight_grad_sum = real(read(WEIGHT_GRAD_SUM, inner))
            w = uint8(read(W, inner))
            running_scale_grad_sum = feed(
                running_scale_grad_sum, inner, weight_grad_sum * (real(w) - zero_point),
            )
            running_zero_point_grad_sum = feed(running_zero_point_grad_sum, inner, -(weight_grad_sum * scale))
        scale_grad_sum = outcome(running_scale_grad_sum, outer, 0, 0)
        zero_point_grad_sum = outcome(running_zero_point_grad_sum, outer, 0, 1)
        write(SCALE_GRAD, outer, scale_grad_sum)
        write(ZERO_POINT_GRAD, outer, zero_point_grad_sum)

    return kernel
