# Generated from pooling/lp_pool.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LpPool."""

from typing import Any
from opwright_runtime._cuda.device.division import power
from opwright_runtime._cuda.device.maths import absolute, converter, sqrt
from opwright_runtime._cuda.device.operands import read, write
from opwright_runtime._cuda.device.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.device.reductions import feed, outcome, start
from opwright_runtime._cuda.device.tiles import Tile
from opwright_runtime._cuda.launch import Variant
from opwright_runtime._cuda.records import Nest, Operand


# total[n, c, q] = sum(x[n, c, s] ** 2 if p == 2 else abs(x[n, c, s]) ** p for s in window(q))
# y[n, c, q] = sqrt(total[n, c, q]) if p == 2 else total[n, c, q] ** (1 / p)
def lp_pool_y_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)
    [p_is_2] = variant.flags

    def kernel(nest: Nest, X: Operand, Y: Operand, p: Tile) -> None:
        outer = outer_place(nest)
        p_as_real = real(p)
        running_total = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_total = feed(running_total, inner, x * x if p_is_2 else power(absolute(x), p_as_real))
        total = outcome(running_total, outer, 0, 0)
        write(Y, outer, sqrt(total) if p_is_2 else power(total, real(1.0) / p_as_real))

    return kernel
