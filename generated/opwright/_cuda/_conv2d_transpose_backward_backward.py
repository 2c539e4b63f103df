# Generated from contraction/conv2d_transpose.yaml by templates/cuda/{product,nest}.py.j2. Do not edit.
"""The CUDA kernels of Conv2dTransposeBackwardBackward."""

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


# the gradient through the gradient of w
def conv2d_transpose_backward_backward_y_grad_grad_windows_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, W_GRAD_GRAD: GridOperand, X: GridOperand, Y_GRAD_GRAD_WINDOWS: GridOperand,
    ) -> None:
        block = open_block(product, W_GRAD_GRAD, X)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            y_grad_grad_windows = result_at(outer)
            write(Y_GRAD_GRAD_WINDOWS, outer, y_grad_grad_windows)

    return kernel


def conv2d_transpose_backward_backward_y_grad_grad_windows_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, W_GRAD_GRAD: GridOperand, X: GridOperand, Y_GRAD_GRAD_WINDOWS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_y_grad_grad_windows = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            w_grad_grad = real(read(W_GRAD_GRAD, inner))
            x = real(read(X, inner))
            running_y_grad_grad_windows = feed(running_y_grad_grad_windows, inner, w_grad_grad * x)
        y_grad_grad_windows = outcome(running_y_grad_grad_windows, outer, 0, 0)
        write(Y_GRAD_GRAD_WINDOWS, outer, y_grad_grad_windows)

    return kernel


# the gradient through the gradient through y[n, g, m, s] = bias[g, m] + sum(x[n, g, c, p] * w[g, c, m,
#     tap(s)] for c in C for p in P if s in window(p))
def conv2d_transpose_backward_backward_y_grad_grad_windows_2_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, X_GRAD_GRAD: GridOperand, W: GridOperand, Y_GRAD_GRAD_WINDOWS: GridOperand,
    ) -> None:
        block = open_block(product, X_GRAD_GRAD, W)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            y_grad_grad_windows = result_at(outer)
            write(Y_GRAD_GRAD_WINDOWS, outer, y_grad_grad_windows)

    return kernel


def conv2d_transpose_backward_backward_y_grad_grad_windows_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X_GRAD_GRAD: GridOperand, W: GridOperand, Y_GRAD_GRAD_WINDOWS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        running_y_grad_grad_windows = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            w = real(read(W, inner))
            running_y_grad_grad_windows = feed(running_y_grad_grad_windows, inner, x_grad_grad * w)
        y_grad_grad_windows = outcome(running_y_grad_grad_windows, outer, 0, 0)
        write(Y_GRAD_GRAD_WINDOWS, outer, y_grad_grad_windows)

    return kernel


# the gradient of x
def conv2d_transpose_backward_backward_x_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, W_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand,
    ) -> None:
        block = open_block(product, W_GRAD_GRAD, Y_GRAD)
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


def conv2d_transpose_backward_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, W_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        running_x_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            w_grad_grad = real(read(W_GRAD_GRAD, inner))
            y_grad = real(read(Y_GRAD, inner))
            running_x_grad_sum = feed(running_x_grad_sum, inner, w_grad_grad * y_grad)
        x_grad_sum = outcome(running_x_grad_sum, outer, 0, 0)
        write(X_GRAD, outer, x_grad_sum)

    return kernel


# the gradient of w
def conv2d_transpose_backward_backward_w_grad_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, X_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, W_GRAD: GridOperand,
    ) -> None:
        block = open_block(product, X_GRAD_GRAD, Y_GRAD)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            w_grad_sum = result_at(outer)
            write(W_GRAD, outer, w_grad_sum)

    return kernel


def conv2d_transpose_backward_backward_w_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, W_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        running_w_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            y_grad = real(read(Y_GRAD, inner))
            running_w_grad_sum = feed(running_w_grad_sum, inner, x_grad_grad * y_grad)
        w_grad_sum = outcome(running_w_grad_sum, outer, 0, 0)
        write(W_GRAD, outer, w_grad_sum)

    return kernel


# the gradient of y_grad
def conv2d_transpose_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, BIAS_GRAD_GRAD: GridOperand, Y_GRAD_GRAD_WINDOWS: GridOperand,
        Y_GRAD_GRAD_WINDOWS_2: GridOperand, Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        bias_grad_grad = real(read(BIAS_GRAD_GRAD, outer))
        y_grad_grad_windows = real(read(Y_GRAD_GRAD_WINDOWS, outer))
        y_grad_grad_windows_2 = real(read(Y_GRAD_GRAD_WINDOWS_2, outer))
        write(Y_GRAD_GRAD, outer, bias_grad_grad + y_grad_grad_windows + y_grad_grad_windows_2)

    return kernel
