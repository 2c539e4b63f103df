# Generated from arithmetic/exp.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ExpBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, exp, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# the gradient of x
def exp_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD, X, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [gain_is_1_and_offset_is_0] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        gain = scalar(0, real)
        offset = scalar(1, real)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            x = read(X, outer, real)
            part = select(
                y_grad != real(0.0),
                y_grad * exp(x if gain_is_1_and_offset_is_0 else gain * x + offset),
                real(0.0),
            )
            write(
                X_GRAD,
                outer,
                (part if gain_is_1_and_offset_is_0 else real(0.0))
                + (real(0.0) if gain_is_1_and_offset_is_0 else part * gain),
            )
        return status()

    return kernel
