# Generated from contraction/matmul.yaml by templates/cuda/{product,nest}.py.j2. Do not edit.
"""The CUDA kernels of MatMulBackwardBackward."""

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


# the gradient of a
def matmul_backward_backward_a_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, B_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, A_GRAD: GridOperand,
    ) -> None:
        block = open_block(product, B_GRAD_GRAD, Y_GRAD)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            a_grad_sum = result_at(outer)
            write(A_GRAD, outer, a_grad_sum)

    return kernel


def matmul_backward_backward_a_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, B_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, A_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        running_a_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            b_grad_grad = real(read(B_GRAD_GRAD, inner))
            y_grad = real(read(Y_GRAD, inner))
            running_a_grad_sum = feed(running_a_grad_sum, inner, b_grad_grad * y_grad)
        a_grad_sum = outcome(running_a_grad_sum, outer, 0, 0)
        write(A_GRAD, outer, a_grad_sum)

    return kernel


# the gradient of b
def matmul_backward_backward_b_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, A_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, B_GRAD: GridOperand,
    ) -> None:
        block = open_block(product, A_GRAD_GRAD, Y_GRAD)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            b_grad_sum = result_at(outer)
            write(B_GRAD, outer, b_grad_sum)

    return kernel


def matmul_backward_backward_b_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, A_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, B_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        running_b_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            a_grad_grad = real(read(A_GRAD_GRAD, inner))
            y_grad = real(read(Y_GRAD, inner))
            running_b_grad_sum = feed(running_b_grad_sum, inner, a_grad_grad * y_grad)
        b_grad_sum = outcome(running_b_grad_sum, outer, 0, 0)
        write(B_GRAD, outer, b_grad_sum)

    return kernel


# the gradient of y_grad
def matmul_backward_backward_y_grad_grad_sum_product(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        product: GridProduct, B_GRAD_GRAD: GridOperand, A: GridOperand, Y_GRAD_GRAD_SUM: GridOperand,
    ) -> None:
        block = open_block(product, B_GRAD_GRAD, A)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            y_grad_grad_sum = result_at(outer)
            write(Y_GRAD_GRAD_SUM, outer, y_grad_grad_sum)

    return kernel


def matmul_backward_backward_y_grad_grad_sum_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, B_GRAD_GRAD: GridOperand, A: GridOperand, Y_GRAD_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_y_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            b_grad_grad = real(read(B_GRAD_GRAD, inner))
            a = T(read(A, inner))
            running_y_grad_grad_sum = feed(running_y_grad_grad_sum, inner, b_grad_grad * real(a))
        y_grad_grad_sum = outcome(running_y_grad_grad_sum, outer, 0, 0)
        write(Y_GRAD_GRAD_SUM, outer, y_grad_grad_sum)

    return kernel


# the gradient of y_grad
def matmul_backward_backward_y_grad_grad_product(variant: GridVariant) -> Any:
    [real, W] = map(converter, variant.types)

    def kernel(
        product: GridProduct, A_GRAD_GRAD: GridOperand, B: GridOperand, Y_GRAD_GRAD_SUM_2: GridOperand,
        Y_GRAD_GRAD: GridOperand,
    ) -> None:
        block = open_block(product, A_GRAD_GRAD, B)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            y_grad_grad_sum_2 = real(read(Y_GRAD_GRAD_SUM_2, outer))
            y_grad_grad_sum = result_at(outer)
            write(Y_GRAD_GRAD, outer, y_grad_grad_sum_2 + y_grad_grad_sum)

    return kernel


def matmul_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real, W] = map(converter, variant.types)

    def kernel(
        nest: GridNest, A_GRAD_GRAD: GridOperand, B: GridOperand, Y_GRAD_GRAD_SUM_2: GridOperand,
        Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        y_grad_grad_sum_2 = real(read(Y_GRAD_GRAD_SUM_2, outer))
        running_y_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            a_grad_grad = real(read(A_GRAD_GRAD, inner))
            b = W(read(B, inner))
            running_y_grad_grad_sum = feed(running_y_grad_grad_sum, inner, a_grad_grad * real(b))
        y_grad_grad_sum = outcome(running_y_grad_grad_sum, outer, 0, 0)
        write(Y_GRAD_GRAD, outer, y_grad_grad_sum_2 + y_grad_grad_sum)

    return kernel
