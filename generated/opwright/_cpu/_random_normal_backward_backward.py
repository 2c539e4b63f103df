# Generated from random/random_normal.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of RandomNormalBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import absolute, converter, int64, log, sin, sqrt, uniform
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# cosine[s] = sin(2 * pi * (abs(uniform(seed, 2 * s + 1) - 0.5) - 0.25))
# the gradient of y_grad
def random_normal_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SEED, S, SCALE_GRAD_GRAD, CENTRE_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real, float32] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            seed = read(SEED, outer, int64)
            s = read(S, outer, int64)
            part = int64(2) * s
            cosine = sin(
                real(2.0)
                * real(3.141592653589793)
                * (absolute(real(uniform(seed, part + int64(1))) - real(0.5)) - real(0.25)),
            )
            scale_grad_grad = read(SCALE_GRAD_GRAD, outer, real)
            centre_grad_grad = read(CENTRE_GRAD_GRAD, outer, real)
            write(
                Y_GRAD_GRAD,
                outer,
                scale_grad_grad * sqrt(real(-2.0) * log(real(1.0) - real(uniform(seed, part)))) * cosine
                + centre_grad_grad,
            )
        return status()

    return kernel
