# Generated from arithmetic/acos.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AcosBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, rsqrt
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of x
# the gradient of y_grad
def acos_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_GRAD, Y_GRAD, X, X_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            part = -x_grad_grad
            y_grad = read(Y_GRAD, outer, real)
            x = read(X, outer, real)
            part_2 = real(1.0) - x
            part_3 = real(1.0) + x
            part_4 = part_2 * part_3
            part_5 = rsqrt(part_4)
            part_6 = real(-0.5) * (part * y_grad) * part_5 / part_4
            write(X_GRAD, outer, -(part_6 * part_3) + part_6 * part_2)
            write(Y_GRAD_GRAD, outer, part * part_5)
        return status()

    return kernel
