# Generated from contraction/gemm.yaml by templates/cuda/{nest,product}.py.j2. Do not edit.
"""The CUDA kernels of GemmBackward."""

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
def gemm_backward_y_sum_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_GRAD: GridOperand, Y_SUM_GRAD: GridOperand, alpha: ThreadTile) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        y_sum_grad = y_grad * alpha
        write(Y_SUM_GRAD, outer, y_sum_grad)

    return kernel


# the gradient of a
def gemm_backward_a_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(product: GridProduct, Y_SUM_GRAD: GridOperand, B: GridOperand, A_GRAD: GridOperand) -> None:
        block = open_block(product, Y_SUM_GRAD, B)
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


def gemm_backward_a_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_SUM_GRAD: GridOperand, B: GridOperand, A_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        running_a_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_sum_grad = real(read(Y_SUM_GRAD, inner))
            b = real(read(B, inner))
            running_a_grad_sum = feed(running_a_grad_sum, inner, y_sum_grad * b)
        a_grad_sum = outcome(running_a_grad_sum, outer, 0, 0)
        write(A_GRAD, outer, a_grad_sum)

    return kernel


# the gradient of b
def gemm_backward_b_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(product: GridProduct, Y_SUM_GRAD: GridOperand, A: GridOperand, B_GRAD: GridOperand) -> None:
        block = open_block(product, Y_SUM_GRAD, A)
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


def gemm_backward_b_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_SUM_GRAD: GridOperand, A: GridOperand, B_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        running_b_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_sum_grad = real(read(Y_SUM_GRAD, inner))
            a = real(read(A, inner))
            running_b_grad_sum = feed(running_b_grad_sum, inner, y_sum_grad * a)
        b_grad_sum = outcome(running_b_grad_sum, outer, 0, 0)
        write(B_GRAD, outer, b_grad_sum)

    return kernel


# the gradient of c
def gemm_backward_c_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_GRAD: GridOperand, C_GRAD: GridOperand, beta: ThreadTile) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        write(C_GRAD, outer, y_grad * beta)

    return kernel
