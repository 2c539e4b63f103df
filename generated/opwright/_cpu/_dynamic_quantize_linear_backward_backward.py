# Generated from quantize/dynamic_quantize_linear.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of DynamicQuantizeLinearBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, maximum, minimum, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, status, write,
)


# low = min(min(x[k] for k in K), 0)
# high = max(max(x[k] for k in K), 0)
# the gradient through high = max(max(x[k] for k in K), 0)
# the gradient through low = min(min(x[k] for k in K), 0)
# the gradient through the gradient through low = min(min(x[k] for k in K), 0)
# the gradient through the gradient through high = max(max(x[k] for k in K), 0)
# the gradient of scale_grad
def dynamic_quantize_linear_backward_backward_scale_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, SCALE_GRAD, K, X_GRAD_GRAD, SCALE_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_low_min = reducer(variant, 0, "min", real)
    running_high_max = reducer(variant, 1, "max", real)
    running_high_max_winner = reducer(variant, 2, "argmax", real)
    running_low_min_winner = reducer(variant, 3, "argmin", real)
    running_low_min_grad_grad_sum = reducer(variant, 4, "sum", real)
    running_high_max_grad_grad_sum = reducer(variant, 5, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            scale_grad = read(SCALE_GRAD, outer, real)
            part_3 = scale_grad / real(255.0)
            for inner in inner_steps(
                running_low_min, running_high_max, running_high_max_winner, running_low_min_winner,
            ):
                x = read(X, inner, real)
                k = read(K, inner, int64)
                feed(running_low_min, x)
                feed(running_high_max, x)
                feed(running_high_max_winner, x, k)
                feed(running_low_min_winner, x, k)
            low_min = outcome(running_low_min)
            high_max = outcome(running_high_max)
            high_max_winner = outcome(running_high_max_winner)
            low_min_winner = outcome(running_low_min_winner)
            high = maximum(high_max, real(0.0))
            low = minimum(low_min, real(0.0))
            part = high > low
            part_2 = high_max > real(0.0)
            high_max_grad = select(part, select(part_2, part_3, real(0.0)), real(0.0))
            part_4 = real(0.0) >= low_min
            low_min_grad = select(part, select(part_4, -part_3, real(0.0)), real(0.0))
            part_5 = low_min_grad != real(0.0)
            part_6 = high_max_grad != real(0.0)
            for inner in inner_steps(running_low_min_grad_grad_sum, running_high_max_grad_grad_sum):
                k = read(K, inner, int64)
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                feed(
                    running_low_min_grad_grad_sum,
                    select(part_5, select(k == low_min_winner, x_grad_grad, real(0.0)), real(0.0)),
                )
                feed(
                    running_high_max_grad_grad_sum,
                    select(part_6, select(k == high_max_winner, x_grad_grad, real(0.0)), real(0.0)),
                )
            low_min_grad_grad_sum = outcome(running_low_min_grad_grad_sum)
            high_max_grad_grad_sum = outcome(running_high_max_grad_grad_sum)
            write(
                SCALE_GRAD_GRAD,
                outer,
                select(
                    low_min_grad_grad_sum != real(0.0),
                    select(part, select(part_4, -low_min_grad_grad_sum / real(255.0), real(0.0)), real(0.0)),
                    real(0.0),
                )
                + select(
                    high_max_grad_grad_sum != real(0.0),
                    select(part, select(part_2, high_max_grad_grad_sum / real(255.0), real(0.0)), real(0.0)),
                    real(0.0),
                ),
            )
        return status()

    return kernel
