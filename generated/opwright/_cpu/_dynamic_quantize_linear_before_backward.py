# Generated from quantize/dynamic_quantize_linear.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of DynamicQuantizeLinear."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static, round_every_step
from opwright_runtime._cpu.emit.functions import converter, maximum, minimum, rint, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, status, write,
)


# low = min(min(x[k] for k in K), 0)
# high = max(max(x[k] for k in K), 0)
# scale = step
# zero_point = point
# y[k] = round(x[k] / step) + point
def dynamic_quantize_linear_before_backward_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, LOW_MIN, HIGH_MAX, SCALE, ZERO_POINT, Y] = operands(variant)
    [real] = map(converter, variant.types)
    running_low_min = reducer(variant, 0, "min", real)
    running_high_max = reducer(variant, 1, "max", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        round_every_step()
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_low_min, running_high_max):
                x = read(X, inner, real)
                feed(running_low_min, x)
                feed(running_high_max, x)
            low_min = outcome(running_low_min)
            high_max = outcome(running_high_max)
            high = maximum(high_max, real(0.0))
            low = minimum(low_min, real(0.0))
            step_2 = select(high > low, (high - low) / real(255.0), real(1.0))
            point = rint(-low / step_2)
            for inner in inner_steps():
                x = read(X, inner, real)
                write(Y, inner, rint(x / step_2) + point)
            write(LOW_MIN, outer, low_min)
            write(HIGH_MAX, outer, high_max)
            write(SCALE, outer, step_2)
            write(ZERO_POINT, outer, point)
        return status()

    return kernel
