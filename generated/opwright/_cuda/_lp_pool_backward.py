# Generated from pooling/lp_pool.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LpPoolBackward."""

from typing import Any
from opwright_runtime._cuda.device.division import power
from opwright_runtime._cuda.device.maths import absolute, converter, int64, select, sqrt
from opwright_runtime._cuda.device.operands import read, write
from opwright_runtime._cuda.device.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.device.reductions import feed, outcome, start
from opwright_runtime._cuda.device.tiles import Tile
from opwright_runtime._cuda.launch import Variant
from opwright_runtime._cuda.records import Nest, Operand


# total[n, c, q] = sum(x[n, c, s] ** 2 if p == 2 else abs(x[n, c, s]) ** p for s in window(q))
# the gradient through total[n, c, q] = sum(x[n, c, s] ** 2 if p == 2 else abs(x[n, c, s]) ** p for s in window(q))
def lp_pool_backward_total_grad_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags

    def kernel(nest: Nest, X: Operand, Y_GRAD: Operand, TOTAL_GRAD: Operand, p: Tile) -> None:
        outer = outer_place(nest)
        p_as_real = real(p)
        y_grad = real(read(Y_GRAD, outer))
        part = real(1.0) / p_as_real
        running_total = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_total = feed(running_total, inner, x * x if p_is_2 else power(absolute(x), p_as_real))
        total = outcome(running_total, outer, 0, 0)
        total_grad = (real(0.5) * y_grad / sqrt(total) if p_is_2 else real(0.0)) + (real(0.0) if p_is_2 else y_grad * select(part != real(0.0), part * power(total, part - real(1.0)), real(0.0)))
        write(TOTAL_GRAD, outer, total_grad)

    return kernel


# the gradient through total[n, c, q] = sum(x[n, c, s] ** 2 if p == 2 else abs(x[n, c, s]) ** p for s in window(q))
# the gradient of x
def lp_pool_backward_x_grad_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags

    def kernel(nest: Nest, TOTAL_GRAD: Operand, X: Operand, X_GRAD: Operand, p: Tile) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        part = real(2.0) * x
        part_2 = x > real(0.0)
        part_3 = select(p != int64(0), real(p) * power(absolute(x), real(p - int64(1))), real(0.0))
        running_x_grad_windows = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            total_grad = real(read(TOTAL_GRAD, inner))
            part_4 = total_grad * part_3
            running_x_grad_windows = feed(running_x_grad_windows, inner, select(total_grad != real(0.0), (total_grad * part if p_is_2 else real(0.0)) + (real(0.0) if p_is_2 else select(part_2, part_4, -part_4)), real(0.0)))
        x_grad_windows = outcome(running_x_grad_windows, outer, 0, 0)
        write(X_GRAD, outer, x_grad_windows)

    return kernel
