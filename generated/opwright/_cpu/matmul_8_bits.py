# Generated from contraction/matmul_8_bits.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of MatMul8Bits."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# weight[n, g, j] = (float(w[n, g, j]) - zero_point[n, g]) * scale[n, g]
def matmul_8_bits_weight_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [W, ZERO_POINT, SCALE, WEIGHT] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            w = read(W, outer, uint8)
            zero_point = read(ZERO_POINT, outer, real)
            scale = read(SCALE, outer, real)
            weight = (real(w) - zero_point) * scale
            write(WEIGHT, outer, weight)
        return status()

    return kernel


# y[m, n] = sum(x[m, g, j] * weight[n, g, j] for g in G for j in J)
# Where shapes and dtypes allow, the shared contraction kernels in opwright/_cpu do this work in place of
#     matmul_8_bits_y_nest.
def matmul_8_bits_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, WEIGHT, Y] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_sum):
                x = read(X, inner, real)
                weight = read(WEIGHT, inner, real)
                feed(running_y_sum, x * weight)
            if save_partial_results(nest):
                continue
            y_sum = outcome(running_y_sum)
            write(Y, outer, y_sum)
        return status()

    return kernel
