# Generated from movement/space_to_depth.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of SpaceToDepthBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, add_to, checked, inner_steps, open_nest, operands, outer_steps, read, scalar, status, write,
)


# the gradient of x
def space_to_depth_backward_x_grad_part_start_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_PART] = operands(variant)
    [real, uint8] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            write(X_GRAD_PART, outer, uint8(0))
        return status()

    return kernel


# the gradient of x
def space_to_depth_backward_x_grad_part_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [SLOW, FAST, Y_GRAD, X_GRAD_PART] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        x_grad_part_length = scalar(0, int64)
        x_grad_part_stride = scalar(1, int64)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps():
                slow = read(SLOW, inner, int64)
                fast = read(FAST, inner, int64)
                y_grad = read(Y_GRAD, inner, real)
                add_to(
                    X_GRAD_PART,
                    inner,
                    y_grad,
                    checked(0, inner, slow + fast, x_grad_part_length) * x_grad_part_stride,
                )
        return status()

    return kernel


# the gradient of x
# Where shapes and dtypes allow, the shared copy kernels in opwright/_cpu do this work in place of
#     space_to_depth_backward_x_grad_nest.
def space_to_depth_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X_GRAD_PART, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x_grad_part = read(X_GRAD_PART, outer, real)
            write(X_GRAD, outer, x_grad_part)
        return status()

    return kernel
