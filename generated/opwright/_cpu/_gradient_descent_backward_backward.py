# Generated from optimization/gradient_descent.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of GradientDescentBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, maximum, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# moved = p - lr * g
# the gradient through the gradient through moved = p - lr * g
# the gradient of new_p_grad
def gradient_descent_backward_backward_new_p_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [P, G, G_GRAD_GRAD, P_GRAD_GRAD, NEW_P_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        lr = scalar(0, real)
        l1 = scalar(1, real)
        value1_lr_l2 = scalar(2, real)
        for outer in outer_steps(lo, hi):
            p = read(P, outer, real)
            g = read(G, outer, real)
            moved = p - lr * g
            g_grad_grad = read(G_GRAD_GRAD, outer, real)
            p_grad_grad = read(P_GRAD_GRAD, outer, real)
            moved_grad_grad = -(g_grad_grad * lr) + p_grad_grad
            part = -lr * l1
            write(
                NEW_P_GRAD_GRAD,
                outer,
                (
                    moved_grad_grad
                    + select(
                        lr * l1 >= maximum(moved, part),
                        select(moved > part, -moved_grad_grad, real(0.0)),
                        real(0.0),
                    )
                )
                / value1_lr_l2,
            )
        return status()

    return kernel
