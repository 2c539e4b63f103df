# Generated from resize/resample.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Resample."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, feed, fetch_looked_up, inner_steps, open_nest, operands, outcome, outer_steps, read,
    reducer, save_partial_results, scalar, status, write,
)


# y[a, p, b] = sum(weights[p, i] * x[a, indices[p, i], b] for i in I)
def resample_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [WEIGHTS, INDICES, X, Y] = operands(variant)
    [real] = map(converter, variant.types)
    running_y_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        x_length = scalar(0, int64)
        x_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_y_sum):
                fetch_looked_up(X, INDICES, x_stride)
                weights = read(WEIGHTS, inner, real)
                indices = read(INDICES, inner, int64)
                x = read(X, inner, real, checked(0, inner, indices, x_length) * x_stride)
                feed(running_y_sum, weights * x)
            if save_partial_results(nest):
                continue
            y_sum = outcome(running_y_sum)
            write(Y, outer, y_sum)
        return status()

    return kernel
