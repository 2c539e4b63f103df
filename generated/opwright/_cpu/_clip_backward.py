# Generated from arithmetic/clip.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ClipBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, maximum, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# raised = max(x, low) if has_low else x
# the gradient through raised = max(x, low) if has_low else x
# the gradient of x
# the gradient of low
# the gradient of high
def clip_backward_high_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, LOW, HIGH, Y_GRAD, X_GRAD, LOW_GRAD, HIGH_GRAD] = operands(variant)
    [real, T] = map(converter, variant.types)
    [has_low, has_high] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, T)
            low = read(LOW, outer, T)
            raised = maximum(x, low) if has_low else x
            high = read(HIGH, outer, T)
            part = x > low
            part_2 = (
                (high > raised)
                | (high == raised)
                & (-(select(part, real(1.0), real(0.0)) if has_low else real(1.0)) < real(0.0))
            )
            y_grad = read(Y_GRAD, outer, real)
            raised_grad = (
                (select(part_2, y_grad, real(0.0)) if has_high else real(0.0))
                + (real(0.0) if has_high else y_grad)
            )
            part_3 = raised_grad != real(0.0)
            write(
                X_GRAD,
                outer,
                select(
                    part_3,
                    (select(part, raised_grad, real(0.0)) if has_low else real(0.0))
                    + (real(0.0) if has_low else raised_grad),
                    real(0.0),
                ),
            )
            write(
                LOW_GRAD,
                outer,
                select(part_3, select(part, real(0.0), raised_grad) if has_low else real(0.0), real(0.0)),
            )
            write(HIGH_GRAD, outer, select(part_2, real(0.0), y_grad) if has_high else real(0.0))
        return status()

    return kernel
