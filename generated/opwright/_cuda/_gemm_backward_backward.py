# Generated from contraction/gemm.yaml by templates/cuda/{product,nest}.py.j2. Do not edit.
"""The CUDA kernels of GemmBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.engines import multiply_panels, share_totals, zero_totals
from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.panels import (
    await_panels, depth_steps, fetch_ahead, fill_pipeline, open_block, result_at, result_place, result_steps,
)
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand, GridProduct


# the gradient through y[m, n] = alpha * sum(a[m, k] * b[k, n] for k in K) + beta * c[m, n]
# the gradient through the gradient through y[m, n] = alpha * sum(a[m, k] * b[k, n] for k in K) + beta * c[m,
#     n]
def gemm_backward_backward_y_sum_grad_grad_sum_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, Y_GRAD: GridOperand, B_GRAD_GRAD: GridOperand, A: GridOperand,
        Y_SUM_GRAD: GridOperand, Y_SUM_GRAD_GRAD_SUM: GridOperand, alpha: ThreadTile,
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
            y_grad = real(read(Y_GRAD, outer))
            y_sum_grad = y_grad * alpha
            y_sum_grad_grad_sum = result_at(outer)
            write(Y_SUM_GRAD, outer, y_sum_grad)
            write(Y_SUM_GRAD_GRAD_SUM, outer, y_sum_grad_grad_sum)

    return kernel


def gemm_backward_backward_y_sum_grad_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_GRAD: GridOperand, B_GRAD_GRAD: GridOperand, A: GridOperand,
        Y_SUM_GRAD: GridOperand, Y_SUM_GRAD_GRAD_SUM: GridOperand, alpha: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        y_sum_grad = y_grad * alpha
        running_y_sum_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            b_grad_grad = real(read(B_GRAD_GRAD, inner))
            a = real(read(A, inner))
            running_y_sum_grad_grad_sum = feed(running_y_sum_grad_grad_sum, inner, b_grad_grad * a)
        y_sum_grad_grad_sum = outcome(running_y_sum_grad_grad_sum, outer, 0, 0)
        write(Y_SUM_GRAD, outer, y_sum_grad)
        write(Y_SUM_GRAD_GRAD_SUM, outer, y_sum_grad_grad_sum)

    return kernel


# the gradient through the gradient through y[m, n] = alpha * sum(a[m, k] * b[k, n] for k in K) + beta * c[m,
#     n]
def gemm_backward_backward_y_sum_grad_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, A_GRAD_GRAD: GridOperand, B: GridOperand, Y_SUM_GRAD_GRAD_SUM_2: GridOperand,
        Y_SUM_GRAD_GRAD: GridOperand,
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
            y_sum_grad_grad_sum_2 = real(read(Y_SUM_GRAD_GRAD_SUM_2, outer))
            y_sum_grad_grad_sum = result_at(outer)
            y_sum_grad_grad = y_sum_grad_grad_sum_2 + y_sum_grad_grad_sum
            write(Y_SUM_GRAD_GRAD, outer, y_sum_grad_grad)

    return kernel


def gemm_backward_backward_y_sum_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, A_GRAD_GRAD: GridOperand, B: GridOperand, Y_SUM_GRAD_GRAD_SUM_2: GridOperand,
        Y_SUM_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        y_sum_grad_grad_sum_2 = real(read(Y_SUM_GRAD_GRAD_SUM_2, outer))
        running_y_sum_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            a_grad_grad = real(read(A_GRAD_GRAD, inner))
            b = real(read(B, inner))
            running_y_sum_grad_grad_sum = feed(running_y_sum_grad_grad_sum, inner, a_grad_grad * b)
        y_sum_grad_grad_sum = outcome(running_y_sum_grad_grad_sum, outer, 0, 0)
        y_sum_grad_grad = y_sum_grad_grad_sum_2 + y_sum_grad_grad_sum
        write(Y_SUM_GRAD_GRAD, outer, y_sum_grad_grad)

    return kernel


# the gradient of a
def gemm_backward_backward_a_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, B_GRAD_GRAD: GridOperand, Y_SUM_GRAD: GridOperand, A_GRAD: GridOperand,
    ) -> None:
        block = open_block(product, B_GRAD_GRAD, Y_SUM_GRAD)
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


def gemm_backward_backward_a_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, B_GRAD_GRAD: GridOperand, Y_SUM_GRAD: GridOperand, A_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_a_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            b_grad_grad = real(read(B_GRAD_GRAD, inner))
            y_sum_grad = real(read(Y_SUM_GRAD, inner))
            running_a_grad_sum = feed(running_a_grad_sum, inner, b_grad_grad * y_sum_grad)
        a_grad_sum = outcome(running_a_grad_sum, outer, 0, 0)
        write(A_GRAD, outer, a_grad_sum)

    return kernel


# the gradient of b
def gemm_backward_backward_b_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, A_GRAD_GRAD: GridOperand, Y_SUM_GRAD: GridOperand, B_GRAD: GridOperand,
    ) -> None:
        block = open_block(product, A_GRAD_GRAD, Y_SUM_GRAD)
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


def gemm_backward_backward_b_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, A_GRAD_GRAD: GridOperand, Y_SUM_GRAD: GridOperand, B_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_b_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            a_grad_grad = real(read(A_GRAD_GRAD, inner))
            y_sum_grad = real(read(Y_SUM_GRAD, inner))
            running_b_grad_sum = feed(running_b_grad_sum, inner, a_grad_grad * y_sum_grad)
        b_grad_sum = outcome(running_b_grad_sum, outer, 0, 0)
        write(B_GRAD, outer, b_grad_sum)

    return kernel


# the gradient of y_grad
def gemm_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, C_GRAD_GRAD: GridOperand, Y_SUM_GRAD_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand,
        beta: ThreadTile, alpha: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        c_grad_grad = real(read(C_GRAD_GRAD, outer))
        y_sum_grad_grad = real(read(Y_SUM_GRAD_GRAD, outer))
        write(Y_GRAD_GRAD, outer, c_grad_grad * beta + y_sum_grad_grad * alpha)

    return kernel
