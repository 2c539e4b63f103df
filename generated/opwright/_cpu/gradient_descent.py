# Generated from optimization/gradient_descent.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of GradientDescent."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, maximum, minimum
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# moved = p - lr * g
# new_p = (moved - clip(moved, -lr * l1, lr * l1)) / (1 + lr * l2)
def gradient_descent_new_p_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [P, G, NEW_P] = operands(variant)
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
            write(NEW_P, outer, (moved - minimum(maximum(moved, -lr * l1), lr * l1)) / value1_lr_l2)
        return status()

    return kernel
