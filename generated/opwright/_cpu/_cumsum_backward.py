# Generated from reduction/cum_sum.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of CumSumBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, floor_divide, int64, remainder, select
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# count[k] = (k - first) * step + own
# whole[k] = count[k] // W
def cumsum_backward_whole_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [K, COUNT, WHOLE] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        first = scalar(0, int64)
        step_2 = scalar(1, int64)
        own = scalar(2, int64)
        W = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            k = read(K, outer, int64)
            count = (k - first) * step_2 + own
            whole = floor_divide(count, W)
            write(COUNT, outer, count)
            write(WHOLE, outer, whole)
        return status()

    return kernel


# the gradient through before_block[a, q, b] = before_run[a, q // W, b] + sum(block[a, q // W * W + w, b] for
#     w in W if w < q % W)
def cumsum_backward_before_block_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [BEFORE_BLOCK_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(BEFORE_BLOCK_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through before_block[a, q, b] = before_run[a, q // W, b] + sum(block[a, q // W * W + w, b] for
#     w in W if w < q % W)
def cumsum_backward_before_block_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [WHOLE, Y_GRAD, BEFORE_BLOCK_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        before_block_length = scalar(0, int64)
        before_block_grad_part_length = scalar(1, int64)
        before_block_grad_part_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                whole = read(WHOLE, inner, int64)
                y_grad = read(Y_GRAD, inner, real)
                add_to(
                    BEFORE_BLOCK_GRAD_PART,
                    inner,
                    y_grad,
                    checked(
                        1,
                        inner,
                        checked(0, inner, whole, before_block_length),
                        before_block_grad_part_length,
                    )
                    * before_block_grad_part_stride,
                )
        return status()

    return kernel


# the gradient through before_run[a, r, b] = sum(run[a, m, b] for m in M if m < r)
def cumsum_backward_before_run_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [BEFORE_RUN_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(BEFORE_RUN_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through before_run[a, r, b] = sum(run[a, m, b] for m in M if m < r)
def cumsum_backward_before_run_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Q, BEFORE_BLOCK_GRAD_PART, BEFORE_RUN_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        W = scalar(0, int64)
        before_run_length = scalar(1, int64)
        before_run_grad_part_length = scalar(2, int64)
        before_run_grad_part_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                q = read(Q, inner, int64)
                before_block_grad_part = read(BEFORE_BLOCK_GRAD_PART, inner, real)
                add_to(
                    BEFORE_RUN_GRAD_PART,
                    inner,
                    before_block_grad_part,
                    checked(
                        1,
                        inner,
                        checked(0, inner, floor_divide(q, W), before_run_length),
                        before_run_grad_part_length,
                    )
                    * before_run_grad_part_stride,
                )
        return status()

    return kernel


# the gradient through run[a, m, b] = sum(block[a, m * W + w, b] for w in W)
def cumsum_backward_run_grad_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [M, R, BEFORE_RUN_GRAD_PART, RUN_GRAD_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_run_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            m = read(M, outer, int64)
            for inner in inner_steps(running_run_grad_sum):
                r = read(R, inner, int64)
                before_run_grad_part = read(BEFORE_RUN_GRAD_PART, inner, real)
                feed(running_run_grad_sum, select(m < r, before_run_grad_part, real(0.0)))
            if save_partial_results(nest):
                continue
            run_grad_sum = outcome(running_run_grad_sum)
            write(RUN_GRAD_SUM, outer, run_grad_sum)
        return status()

    return kernel


# the gradient through block[a, j, b] = sum(x[a, first + step * (j * W + w), b] for w in W)
def cumsum_backward_block_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [BLOCK_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(BLOCK_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through block[a, j, b] = sum(x[a, first + step * (j * W + w), b] for w in W)
def cumsum_backward_block_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [W_2, Q, BEFORE_BLOCK_GRAD_PART, BLOCK_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        W = scalar(0, int64)
        block_length = scalar(1, int64)
        block_grad_part_length = scalar(2, int64)
        block_grad_part_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                w = read(W_2, inner, int64)
                q = read(Q, inner, int64)
                part = w < remainder(q, W)
                before_block_grad_part = read(BEFORE_BLOCK_GRAD_PART, inner, real)
                add_to(
                    BLOCK_GRAD_PART,
                    inner,
                    select(part, before_block_grad_part, real(0.0)),
                    checked(
                        1,
                        inner,
                        checked(0, inner, floor_divide(q, W) * W + w, block_length, part),
                        block_grad_part_length,
                    )
                    * block_grad_part_stride,
                )
        return status()

    return kernel


# the gradient through block[a, j, b] = sum(x[a, first + step * (j * W + w), b] for w in W)
def cumsum_backward_block_grad_part__start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [BLOCK_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(BLOCK_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient through block[a, j, b] = sum(x[a, first + step * (j * W + w), b] for w in W)
def cumsum_backward_block_grad_part_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [M, W_2, RUN_GRAD_SUM, BLOCK_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        W = scalar(0, int64)
        block_grad_part__length = scalar(1, int64)
        block_grad_part__stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                m = read(M, inner, int64)
                w = read(W_2, inner, int64)
                run_grad_sum = read(RUN_GRAD_SUM, inner, real)
                add_to(
                    BLOCK_GRAD_PART,
                    inner,
                    run_grad_sum,
                    checked(0, inner, m * W + w, block_grad_part__length) * block_grad_part__stride,
                )
        return status()

    return kernel


# the gradient through block[a, j, b] = sum(x[a, first + step * (j * W + w), b] for w in W)
def cumsum_backward_block_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [BLOCK_GRAD_PART, BLOCK_GRAD_PART_2, BLOCK_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            block_grad_part = read(BLOCK_GRAD_PART, outer, real)
            block_grad_part_2 = read(BLOCK_GRAD_PART_2, outer, real)
            block_grad = block_grad_part + block_grad_part_2
            write(BLOCK_GRAD, outer, block_grad)
        return status()

    return kernel


# the gradient of x
def cumsum_backward_x_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient of x
def cumsum_backward_x_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [WHOLE, W_2, COUNT, Y_GRAD, X_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        W = scalar(0, int64)
        first = scalar(1, int64)
        step_2 = scalar(2, int64)
        x_length = scalar(3, int64)
        x_grad_part_length = scalar(4, int64)
        x_grad_part_stride = scalar(5, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                whole = read(WHOLE, inner, int64)
                w = read(W_2, inner, int64)
                part = whole * W + w
                count = read(COUNT, inner, int64)
                part_2 = part < count
                y_grad = read(Y_GRAD, inner, real)
                add_to(
                    X_GRAD_PART,
                    inner,
                    select(part_2, y_grad, real(0.0)),
                    checked(
                        1,
                        inner,
                        checked(0, inner, first + step_2 * part, x_length, part_2),
                        x_grad_part_length,
                    )
                    * x_grad_part_stride,
                )
        return status()

    return kernel


# the gradient of x
def cumsum_backward_x_grad_part__start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient of x
def cumsum_backward_x_grad_part_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [J, W_2, BLOCK_GRAD, X_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        first = scalar(0, int64)
        step_2 = scalar(1, int64)
        W = scalar(2, int64)
        x_grad_part__length = scalar(3, int64)
        x_grad_part__stride = scalar(4, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                j = read(J, inner, int64)
                w = read(W_2, inner, int64)
                block_grad = read(BLOCK_GRAD, inner, real)
                add_to(
                    X_GRAD_PART,
                    inner,
                    block_grad,
                    checked(0, inner, first + step_2 * (j * W + w), x_grad_part__length)
                    * x_grad_part__stride,
                )
        return status()

    return kernel


# the gradient of x
def cumsum_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_PART, X_GRAD_PART_2, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x_grad_part = read(X_GRAD_PART, outer, real)
            x_grad_part_2 = read(X_GRAD_PART_2, outer, real)
            write(X_GRAD, outer, x_grad_part + x_grad_part_2)
        return status()

    return kernel
