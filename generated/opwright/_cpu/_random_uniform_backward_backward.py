# Generated from random/random_uniform.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of RandomUniformBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, uniform
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of y_grad
def random_uniform_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [HIGH_GRAD_GRAD, SEED, S, LOW_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real, float32] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            high_grad_grad = read(HIGH_GRAD_GRAD, outer, real)
            seed = read(SEED, outer, int64)
            s = read(S, outer, int64)
            part = real(uniform(seed, s))
            low_grad_grad = read(LOW_GRAD_GRAD, outer, real)
            write(Y_GRAD_GRAD, outer, high_grad_grad * part + low_grad_grad + -low_grad_grad * part)
        return status()

    return kernel
