# Generated from random/random_normal.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of RandomNormalBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import absolute, converter, int64, log, sin, sqrt, uniform
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# cosine[s] = sin(2 * pi * (abs(uniform(seed, 2 * s + 1) - 0.5) - 0.25))
# the gradient of centre
# the gradient of scale
def random_normal_backward_scale_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SEED, S, Y_GRAD, CENTRE_GRAD, SCALE_GRAD] = operands(variant)
    [real, float32] = map(converter, variant.types)
    running_centre_grad_sum = reducer(variant, 0, "sum", real)
    running_scale_grad_sum = reducer(variant, 1, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            part = real(2.0) * real(3.141592653589793)
            seed = read(SEED, outer, int64)
            for inner in inner_steps(running_centre_grad_sum, running_scale_grad_sum):
                s = read(S, inner, int64)
                part_2 = int64(2) * s
                cosine = sin(
                    part * (absolute(real(uniform(seed, part_2 + int64(1))) - real(0.5)) - real(0.25)),
                )
                y_grad = read(Y_GRAD, inner, real)
                feed(running_centre_grad_sum, y_grad)
                feed(
                    running_scale_grad_sum,
                    y_grad * cosine * sqrt(real(-2.0) * log(real(1.0) - real(uniform(seed, part_2)))),
                )
            if save_partial_results(nest):
                continue
            centre_grad_sum = outcome(running_centre_grad_sum)
            scale_grad_sum = outcome(running_scale_grad_sum)
            write(CENTRE_GRAD, outer, centre_grad_sum)
            write(SCALE_GRAD, outer, scale_grad_sum)
        return status()

    return kernel
