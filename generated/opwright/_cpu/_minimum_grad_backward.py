# Generated from arithmetic/minimum_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of MinimumGradBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# the gradient of g
def minimum_grad_backward_g_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [B, A, DB_GRAD, DA_GRAD, G_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            b = read(B, outer, real)
            a = read(A, outer, real)
            part = b > a
            part_2 = a == b
            db_grad = read(DB_GRAD, outer, real)
            part_3 = a > b
            da_grad = read(DA_GRAD, outer, real)
            write(
                G_GRAD,
                outer,
                select(part, real(0.0), select(part_2, db_grad / real(2.0), real(0.0)))
                + select(part, real(0.0), select(part_2, real(0.0), db_grad))
                + select(part_3, real(0.0), select(part_2, da_grad / real(2.0), real(0.0)))
                + select(part_3, real(0.0), select(part_2, real(0.0), da_grad)),
            )
        return status()

    return kernel
