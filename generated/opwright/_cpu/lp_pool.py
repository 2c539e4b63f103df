# Generated from pooling/lp_pool.yaml by templates/cpu/window.py.j2 and templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of LpPool."""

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
from opwright_runtime._jit.primitives import absolute, converter, int64, sqrt
from opwright_runtime._jit.vmath import power
from opwright_runtime._jit.window import Cell, Position, WindowVariant, window_kernel


# total[n, c, q] = sum(x[n, c, s] ** 2 if p == 2 else abs(x[n, c, s]) ** p for s in window(q))
# y[n, c, q] = sqrt(total[n, c, q]) if p == 2 else total[n, c, q] ** (1 / p)
def lp_pool_y_window(variant: WindowVariant) -> Any:
    [X, Y] = range(2)
    [p_is_2] = variant.flags

    def equations(here: Position) -> None:
        [real, int64] = here.types
        p = here.scalar(0, int64)
        p_as_real = real(p)

        def terms(cell: Cell) -> Any:
            x = cell.read(X, real)
            return [[x * x if p_is_2 else power(absolute(x), p_as_real)]]

        [total] = here.reduce(terms, [("sum", real)])
        here.write(Y, sqrt(total) if p_is_2 else power(total, real(1.0) / p_as_real))

    return window_kernel(variant, equations)


# total[n, c, q] = sum(x[n, c, s] ** 2 if p == 2 else abs(x[n, c, s]) ** p for s in window(q))
# y[n, c, q] = sqrt(total[n, c, q]) if p == 2 else total[n, c, q] ** (1 / p)
def lp_pool_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y] = operands(variant)
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags
    running_total = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        p = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            p_as_real = real(p)
            for inner in inner_steps(running_total):
                x = read(X, inner, real)
                feed(running_total, x * x if p_is_2 else power(absolute(x), p_as_real))
            if put_aside():
                continue
            total = outcome(running_total)
            write(Y, outer, sqrt(total) if p_is_2 else power(total, real(1.0) / p_as_real))
        return status()

    return kernel
