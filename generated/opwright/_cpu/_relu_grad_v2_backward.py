# Generated from activation/relu_grad_v2.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReluGradV2Backward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of g
def relu_grad_v2_backward_g_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [MASK_2, DX_GRAD, G_GRAD] = operands(variant)
    [real, M] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            mask_2 = read(MASK_2, outer, M)
            dx_grad = read(DX_GRAD, outer, real)
            write(G_GRAD, outer, select(mask_2 != M(0), dx_grad, real(0.0)))
        return status()

    return kernel
