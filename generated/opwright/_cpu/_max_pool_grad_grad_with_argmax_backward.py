# Generated from pooling/max_pool_grad_grad_with_argmax.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of MaxPoolGradGradWithArgmaxBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, inner_steps, open_nest, operands, outer_steps, read, scalar, status, write,
)


# the gradient of g
def max_pool_grad_grad_with_argmax_backward_g_grad_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [G_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(G_GRAD, outer, real(0.0))
        return status()

    return kernel


# the gradient of g
def max_pool_grad_grad_with_argmax_backward_g_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [ARGMAX, DY_GRAD, G_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        g_length = scalar(0, int64)
        g_grad_length = scalar(1, int64)
        g_grad_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                argmax = read(ARGMAX, inner, int64)
                dy_grad = read(DY_GRAD, inner, real)
                add_to(
                    G_GRAD,
                    inner,
                    dy_grad,
                    checked(1, inner, checked(0, inner, argmax, g_length), g_grad_length) * g_grad_stride,
                )
        return status()

    return kernel
