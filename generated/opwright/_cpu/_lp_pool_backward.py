# Generated from pooling/lp_pool.yaml by templates/cpu/window.py.j2 and templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of LpPoolBackward."""

from typing import Any
from opwright_runtime._jit.bridge import Static
from opwright_runtime._jit.nest import (
    Variant,
    feed,
    inner_steps,
    open_nest,
    operands,
    outcome,
    outer_steps,
    put_aside,
    read,
    reducer,
    scalar,
    status,
    write,
)
from opwright_runtime._jit.primitives import absolute, converter, int64, select, sqrt
from opwright_runtime._jit.vmath import power
from opwright_runtime._jit.window import Cell, Position, WindowVariant, window_kernel


# total[n, c, q] = sum(x[n, c, s] ** 2 if p == 2 else abs(x[n, c, s]) ** p for s in window(q))
# the gradient through total[n, c, q] = sum(x[n, c, s] ** 2 if p == 2 else abs(x[n, c, s]) ** p for s in window(q))
def lp_pool_backward_total_grad_window(variant: WindowVariant) -> Any:
    [X, Y_GRAD, TOTAL_GRAD] = range(3)
    [p_is_2] = variant.flags

    def equations(here: Position) -> None:
        [real, int64] = here.types
        p = here.scalar(0, int64)
        p_as_real = real(p)
        y_grad = here.read(Y_GRAD, real)
        part = real(1.0) / p_as_real

        def terms(cell: Cell) -> Any:
            x = cell.read(X, real)
            return [[x * x if p_is_2 else power(absolute(x), p_as_real)]]

        [total] = here.reduce(terms, [("sum", real)])
        total_grad = (real(0.5) * y_grad / sqrt(total) if p_is_2 else real(0.0)) + (real(0.0) if p_is_2 else y_grad * select(part != real(0.0), part * power(total, part - real(1.0)), real(0.0)))
        here.write(TOTAL_GRAD, total_grad)

    return window_kernel(variant, equations)


# total[n, c, q] = sum(x[n, c, s] ** 2 if p == 2 else abs(x[n, c, s]) ** p for s in window(q))
# the gradient through total[n, c, q] = sum(x[n, c, s] ** 2 if p == 2 else abs(x[n, c, s]) ** p for s in window(q))
def lp_pool_backward_total_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, TOTAL_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags
    running_total = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        p = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            p_as_real = real(p)
            y_grad = read(Y_GRAD, outer, real)
            part = real(1.0) / p_as_real
            for inner in inner_steps(running_total):
                x = read(X, inner, real)
                feed(running_total, x * x if p_is_2 else power(absolute(x), p_as_real))
            if put_aside():
                continue
            total = outcome(running_total)
            total_grad = (real(0.5) * y_grad / sqrt(total) if p_is_2 else real(0.0)) + (real(0.0) if p_is_2 else y_grad * select(part != real(0.0), part * power(total, part - real(1.0)), real(0.0)))
            write(TOTAL_GRAD, outer, total_grad)
        return status()

    return kernel


# the gradient through total[n, c, q] = sum(x[n, c, s] ** 2 if p == 2 else abs(x[n, c, s]) ** p for s in window(q))
# the gradient of x
def lp_pool_backward_x_grad_window(variant: WindowVariant) -> Any:
    [TOTAL_GRAD, X, X_GRAD] = range(3)
    [p_is_2] = variant.flags

    def equations(here: Position) -> None:
        [real, int64] = here.types
        p = here.scalar(0, int64)
        x = here.read(X, real)
        part = real(2.0) * x
        part_2 = x > real(0.0)
        part_3 = select(p != int64(0), real(p) * power(absolute(x), real(p - int64(1))), real(0.0))

        def terms(cell: Cell) -> Any:
            total_grad = cell.read(TOTAL_GRAD, real)
            part_4 = total_grad * part_3
            return [[select(total_grad != real(0.0), (total_grad * part if p_is_2 else real(0.0)) + (real(0.0) if p_is_2 else select(part_2, part_4, -part_4)), real(0.0))]]

        [x_grad_windows] = here.reduce(terms, [("sum", real)])
        here.write(X_GRAD, x_grad_windows)

    return window_kernel(variant, equations)


# the gradient through total[n, c, q] = sum(x[n, c, s] ** 2 if p == 2 else abs(x[n, c, s]) ** p for s in window(q))
# the gradient of x
def lp_pool_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [TOTAL_GRAD, X, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags
    running_x_grad_windows = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        p = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            part = real(2.0) * x
            part_2 = x > real(0.0)
            part_3 = select(p != int64(0), real(p) * power(absolute(x), real(p - int64(1))), real(0.0))
            for inner in inner_steps(running_x_grad_windows):
                total_grad = read(TOTAL_GRAD, inner, real)
                part_4 = total_grad * part_3
                feed(running_x_grad_windows, select(total_grad != real(0.0), (total_grad * part if p_is_2 else real(0.0)) + (real(0.0) if p_is_2 else select(part_2, part_4, -part_4)), real(0.0)))
            if put_aside():
                continue
            x_grad_windows = outcome(running_x_grad_windows)
            write(X_GRAD, outer, x_grad_windows)
        return status()

    return kernel
