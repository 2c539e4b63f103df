# Generated from arithmetic/clip_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ClipGradBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, logical_not, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# is_raised = has_low and x < low
# is_lowered = has_high and (low if is_raised else x) > high
# the gradient of g
def clip_grad_backward_g_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, LOW, HIGH, DHIGH_GRAD, DLOW_GRAD, DX_GRAD, G_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        has_low = scalar(0, int64)
        has_high = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            low = read(LOW, outer, real)
            is_raised = select(has_low != int64(0), int64(x < low), has_low)
            part = is_raised != int64(0)
            high = read(HIGH, outer, real)
            is_lowered = select(has_high != int64(0), int64(select(part, low, x) > high), has_high)
            part_2 = is_lowered != int64(0)
            dhigh_grad = read(DHIGH_GRAD, outer, real)
            dlow_grad = read(DLOW_GRAD, outer, real)
            dx_grad = read(DX_GRAD, outer, real)
            write(
                G_GRAD,
                outer,
                select(part_2, dhigh_grad, real(0.0))
                + select(part & logical_not(part_2), dlow_grad, real(0.0))
                + select(part | part_2, real(0.0), dx_grad),
            )
        return status()

    return kernel
