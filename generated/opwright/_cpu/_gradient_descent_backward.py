# Generated from optimization/gradient_descent.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of GradientDescentBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, maximum, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# moved = p - lr * g
# the gradient through moved = p - lr * g
# the gradient of p
# the gradient of g
def gradient_descent_backward_g_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [P, G, NEW_P_GRAD, P_GRAD, G_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        lr = scalar(0, real)
        value1_lr_l2 = scalar(1, real)
        l1 = scalar(2, real)
        for outer in outer_steps(lo, hi):
            p = read(P, outer, real)
            g = read(G, outer, real)
            moved = p - lr * g
            new_p_grad = read(NEW_P_GRAD, outer, real)
            part = new_p_grad / value1_lr_l2
            part_2 = -lr * l1
            moved_grad = (
                part
                + select(
                    lr * l1 >= maximum(moved, part_2), select(moved > part_2, -part, real(0.0)), real(0.0),
                )
            )
            write(P_GRAD, outer, moved_grad)
            write(G_GRAD, outer, -moved_grad * lr)
        return status()

    return kernel
