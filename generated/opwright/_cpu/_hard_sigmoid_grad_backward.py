# Generated from activation/hard_sigmoid_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of HardSigmoidGradBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# the gradient of g
def hard_sigmoid_grad_backward_g_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, DX_GRAD, G_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        beta = scalar(0, real)
        alpha = scalar(1, real)
        value1_beta = scalar(2, real)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            part = alpha * x
            dx_grad = read(DX_GRAD, outer, real)
            write(G_GRAD, outer, select((-beta < part) & (part < value1_beta), dx_grad * alpha, real(0.0)))
        return status()

    return kernel
