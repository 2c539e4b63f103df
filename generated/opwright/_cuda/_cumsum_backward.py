# Generated from reduction/cum_sum.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of CumSumBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, floor_divide, int64, remainder, select
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# count[k] = (k - first) * step + own
# whole[k] = count[k] // W
def cumsum_backward_whole_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, K: GridOperand, COUNT: GridOperand, WHOLE: GridOperand, first: ThreadTile,
        step_2: ThreadTile, own: ThreadTile, W: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        k = int64(read(K, outer))
        count = (k - first) * step_2 + own
        whole = floor_divide(count, W)
        write(COUNT, outer, count)
        write(WHOLE, outer, whole)

    return kernel


# the gradient through before_block[a, q, b] = before_run[a, q // W, b] + sum(block[a, q // W * W + w, b] for
#     w in W if w < q % W)
def cumsum_backward_before_block_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, BEFORE_BLOCK_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(BEFORE_BLOCK_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through before_block[a, q, b] = before_run[a, q // W, b] + sum(block[a, q // W * W + w, b] for
#     w in W if w < q % W)
def cumsum_backward_before_block_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        WHOLE: GridOperand,
        Y_GRAD: GridOperand,
        BEFORE_BLOCK_GRAD_PART: GridOperand,
        before_block_length: ThreadTile,
        before_block_grad_part_length: ThreadTile,
        before_block_grad_part_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            whole = int64(read(WHOLE, inner))
            y_grad = real(read(Y_GRAD, inner))
            add_to(
                BEFORE_BLOCK_GRAD_PART,
                inner,
                y_grad,
                checked(
                    1, inner, checked(0, inner, whole, before_block_length), before_block_grad_part_length,
                )
                * before_block_grad_part_stride,
            )

    return kernel


# the gradient through before_run[a, r, b] = sum(run[a, m, b] for m in M if m < r)
def cumsum_backward_before_run_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, BEFORE_RUN_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(BEFORE_RUN_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through before_run[a, r, b] = sum(run[a, m, b] for m in M if m < r)
def cumsum_backward_before_run_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest,
        Q: GridOperand,
        BEFORE_BLOCK_GRAD_PART: GridOperand,
        BEFORE_RUN_GRAD_PART: GridOperand,
        W: ThreadTile,
        before_run_length: ThreadTile,
        before_run_grad_part_length: ThreadTile,
        before_run_grad_part_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            q = int64(read(Q, inner))
            before_block_grad_part = real(read(BEFORE_BLOCK_GRAD_PART, inner))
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

    return kernel


# the gradient through run[a, m, b] = sum(block[a, m * W + w, b] for w in W)
def cumsum_backward_run_grad_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, M: GridOperand, R: GridOperand, BEFORE_RUN_GRAD_PART: GridOperand,
        RUN_GRAD_SUM: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        m = int64(read(M, outer))
        running_run_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            r = int64(read(R, inner))
            before_run_grad_part = real(read(BEFORE_RUN_GRAD_PART, inner))
            running_run_grad_sum = feed(
                running_run_grad_sum, inner, select(m < r, before_run_grad_part, real(0.0)),
            )
        run_grad_sum = outcome(running_run_grad_sum, outer, 0, 0)
        write(RUN_GRAD_SUM, outer, run_grad_sum)

    return kernel


# the gradient through block[a, j, b] = sum(x[a, first + step * (j * W + w), b] for w in W)
def cumsum_backward_block_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, BLOCK_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(BLOCK_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through block[a, j, b] = sum(x[a, first + step * (j * W + w), b] for w in W)
def cumsum_backward_block_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, W_2: GridOperand, Q: GridOperand, BEFORE_BLOCK_GRAD_PART: GridOperand,
        BLOCK_GRAD_PART: GridOperand, W: ThreadTile, block_length: ThreadTile,
        block_grad_part_length: ThreadTile, block_grad_part_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            w = int64(read(W_2, inner))
            q = int64(read(Q, inner))
            part = w < remainder(q, W)
            before_block_grad_part = real(read(BEFORE_BLOCK_GRAD_PART, inner))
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

    return kernel


# the gradient through block[a, j, b] = sum(x[a, first + step * (j * W + w), b] for w in W)
def cumsum_backward_block_grad_part__start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, BLOCK_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(BLOCK_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient through block[a, j, b] = sum(x[a, first + step * (j * W + w), b] for w in W)
def cumsum_backward_block_grad_part_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, M: GridOperand, W_2: GridOperand, RUN_GRAD_SUM: GridOperand,
        BLOCK_GRAD_PART: GridOperand, W: ThreadTile, block_grad_part__length: ThreadTile,
        block_grad_part__stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            m = int64(read(M, inner))
            w = int64(read(W_2, inner))
            run_grad_sum = real(read(RUN_GRAD_SUM, inner))
            add_to(
                BLOCK_GRAD_PART,
                inner,
                run_grad_sum,
                checked(0, inner, m * W + w, block_grad_part__length) * block_grad_part__stride,
            )

    return kernel


# the gradient through block[a, j, b] = sum(x[a, first + step * (j * W + w), b] for w in W)
def cumsum_backward_block_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, BLOCK_GRAD_PART: GridOperand, BLOCK_GRAD_PART_2: GridOperand, BLOCK_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        block_grad_part = real(read(BLOCK_GRAD_PART, outer))
        block_grad_part_2 = real(read(BLOCK_GRAD_PART_2, outer))
        block_grad = block_grad_part + block_grad_part_2
        write(BLOCK_GRAD, outer, block_grad)

    return kernel


# the gradient of x
def cumsum_backward_x_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of x
def cumsum_backward_x_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, WHOLE: GridOperand, W_2: GridOperand, COUNT: GridOperand, Y_GRAD: GridOperand,
        X_GRAD_PART: GridOperand, W: ThreadTile, first: ThreadTile, step_2: ThreadTile, x_length: ThreadTile,
        x_grad_part_length: ThreadTile, x_grad_part_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            whole = int64(read(WHOLE, inner))
            w = int64(read(W_2, inner))
            part = whole * W + w
            count = int64(read(COUNT, inner))
            part_2 = part < count
            y_grad = real(read(Y_GRAD, inner))
            add_to(
                X_GRAD_PART,
                inner,
                select(part_2, y_grad, real(0.0)),
                checked(
                    1, inner, checked(0, inner, first + step_2 * part, x_length, part_2), x_grad_part_length,
                )
                * x_grad_part_stride,
            )

    return kernel


# the gradient of x
def cumsum_backward_x_grad_part__start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of x
def cumsum_backward_x_grad_part_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, J: GridOperand, W_2: GridOperand, BLOCK_GRAD: GridOperand, X_GRAD_PART: GridOperand,
        first: ThreadTile, step_2: ThreadTile, W: ThreadTile, x_grad_part__length: ThreadTile,
        x_grad_part__stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            j = int64(read(J, inner))
            w = int64(read(W_2, inner))
            block_grad = real(read(BLOCK_GRAD, inner))
            add_to(
                X_GRAD_PART,
                inner,
                block_grad,
                checked(0, inner, first + step_2 * (j * W + w), x_grad_part__length) * x_grad_part__stride,
            )

    return kernel


# the gradient of x
def cumsum_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X_GRAD_PART: GridOperand, X_GRAD_PART_2: GridOperand, X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x_grad_part = real(read(X_GRAD_PART, outer))
        x_grad_part_2 = real(read(X_GRAD_PART_2, outer))
        write(X_GRAD, outer, x_grad_part + x_grad_part_2)

    return kernel
