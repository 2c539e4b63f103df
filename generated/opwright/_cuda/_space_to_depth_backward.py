# Generated from movement/space_to_depth.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SpaceToDepthBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
def space_to_depth_backward_x_grad_part_start_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD_PART: GridOperand) -> None:
        outer = outer_place(nest)
        write(X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of x
def space_to_depth_backward_x_grad_part_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, SLOW: GridOperand, FAST: GridOperand, Y_GRAD: GridOperand, X_GRAD_PART: GridOperand,
        x_grad_part_length: ThreadTile, x_grad_part_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            slow = int64(read(SLOW, inner))
            fast = int64(read(FAST, inner))
            y_grad = real(read(Y_GRAD, inner))
            add_to(
                X_GRAD_PART,
                inner,
                y_grad,
                checked(0, inner, slow + fast, x_grad_part_length) * x_grad_part_stride,
            )

    return kernel


# the gradient of x
def space_to_depth_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD_PART: GridOperand, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        x_grad_part = real(read(X_GRAD_PART, outer))
        write(X_GRAD, outer, x_grad_part)

    return kernel
