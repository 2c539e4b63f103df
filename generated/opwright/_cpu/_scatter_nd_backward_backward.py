# Generated from indexing/scatter_nd.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ScatterNdBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, inner_steps, open_nest, operands, outer_steps, read, scalar, status, write,
)


# the gradient of y_grad
def scatter_nd_backward_backward_y_grad_grad_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(Y_GRAD_GRAD, outer, real(0.0))
        return status()

    return kernel


# the gradient of y_grad
def scatter_nd_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, UPDATES_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        y_grad_grad_length = scalar(1, int64)
        y_grad_grad_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                indices = read(INDICES, inner, int64)
                updates_grad_grad = read(UPDATES_GRAD_GRAD, inner, real)
                add_to(
                    Y_GRAD_GRAD,
                    inner,
                    updates_grad_grad,
                    checked(1, inner, checked(0, inner, indices, K), y_grad_grad_length) * y_grad_grad_stride,
                )
        return status()

    return kernel
