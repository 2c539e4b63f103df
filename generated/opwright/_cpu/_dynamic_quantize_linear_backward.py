# Generated from quantize/dynamic_quantize_linear.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of DynamicQuantizeLinearBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, maximum, minimum, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# low = min(min(x[k] for k in K), 0)
def dynamic_quantize_linear_backward_low_min_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, LOW_MIN] = operands(variant)
    [real] = map(converter, variant.types)
    running_low_min = reducer(variant, 0, "min", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_low_min):
                x = read(X, inner, real)
                feed(running_low_min, x)
            if save_partial_results(nest):
                continue
            low_min = outcome(running_low_min)
            write(LOW_MIN, outer, low_min)
        return status()

    return kernel


# high = max(max(x[k] for k in K), 0)
def dynamic_quantize_linear_backward_high_max_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, HIGH_MAX] = operands(variant)
    [real] = map(converter, variant.types)
    running_high_max = reducer(variant, 0, "max", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_high_max):
                x = read(X, inner, real)
                feed(running_high_max, x)
            if save_partial_results(nest):
                continue
            high_max = outcome(running_high_max)
            write(HIGH_MAX, outer, high_max)
        return status()

    return kernel


# the gradient through high = max(max(x[k] for k in K), 0)
# the gradient through low = min(min(x[k] for k in K), 0)
# the gradient of x
def dynamic_quantize_linear_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HIGH_MAX, LOW_MIN, SCALE_GRAD, X, K, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_high_max_winner = reducer(variant, 0, "argmax", real)
    running_low_min_winner = reducer(variant, 1, "argmin", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            high_max = read(HIGH_MAX, outer, real)
            high = maximum(high_max, real(0.0))
            low_min = read(LOW_MIN, outer, real)
            low = minimum(low_min, real(0.0))
            part = high > low
            scale_grad = read(SCALE_GRAD, outer, real)
            part_2 = scale_grad / real(255.0)
            high_max_grad = select(part, select(high_max > real(0.0), part_2, real(0.0)), real(0.0))
            low_min_grad = select(part, select(real(0.0) >= low_min, -part_2, real(0.0)), real(0.0))
            part_3 = high_max_grad != real(0.0)
            part_4 = low_min_grad != real(0.0)
            for inner in inner_steps(running_high_max_winner, running_low_min_winner):
                x = read(X, inner, real)
                k = read(K, inner, int64)
                feed(running_high_max_winner, x, k)
                feed(running_low_min_winner, x, k)
            high_max_winner = outcome(running_high_max_winner)
            low_min_winner = outcome(running_low_min_winner)
            for inner in inner_steps():
                k = read(K, inner, int64)
                write(
                    X_GRAD,
                    inner,
                    select(part_3, select(k == high_max_winner, high_max_grad, real(0.0)), real(0.0))
                    + select(part_4, select(k == low_min_winner, low_min_grad, real(0.0)), real(0.0)),
                )
        return status()

    return kernel
