# Generated from indexing/gather_v2.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of GatherV2Backward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, inner_steps, open_nest, operands, outer_steps, read, scalar, status, write,
)


# the gradient of x
def gather_v2_backward_x_grad_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD] = operands(variant)
    [real, T] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(X_GRAD, outer, T(0))
        return status()

    return kernel


# the gradient of x
def gather_v2_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, Y_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [wraps] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        x_length = scalar(1, int64)
        x_grad_length = scalar(2, int64)
        x_grad_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            part = -K
            for inner in inner_steps():
                indices = read(INDICES, inner, int64)
                y_grad = read(Y_GRAD, inner, real)
                add_to(
                    X_GRAD,
                    inner,
                    y_grad,
                    checked(
                        1,
                        inner,
                        checked(
                            0,
                            inner,
                            select((indices < int64(0)) & (indices >= part), indices + K, indices)
                            if wraps
                            else indices,
                            x_length,
                        ),
                        x_grad_length,
                    )
                    * x_grad_stride,
                )
        return status()

    return kernel
