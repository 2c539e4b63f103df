# Generated from random/random_uniform.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of RandomUniformBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, uniform
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# the gradient of low
# the gradient of high
def random_uniform_backward_high_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, SEED, S, LOW_GRAD, HIGH_GRAD] = operands(variant)
    [real, float32] = map(converter, variant.types)
    running_low_grad_sum = reducer(variant, 0, "sum", real)
    running_high_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            seed = read(SEED, outer, int64)
            for inner in inner_steps(running_low_grad_sum, running_high_grad_sum):
                y_grad = read(Y_GRAD, inner, real)
                s = read(S, inner, int64)
                part = y_grad * real(uniform(seed, s))
                feed(running_low_grad_sum, y_grad - part)
                feed(running_high_grad_sum, part)
            if save_partial_results(nest):
                continue
            low_grad_sum = outcome(running_low_grad_sum)
            high_grad_sum = outcome(running_high_grad_sum)
            write(LOW_GRAD, outer, low_grad_sum)
            write(HIGH_GRAD, outer, high_grad_sum)
        return status()

    return kernel
