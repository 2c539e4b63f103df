# Generated from indexing/gather_elements.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of GatherElementsBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
def gather_elements_backward_x_grad_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        write(X_GRAD, outer, T(0))

    return kernel


# the gradient of x
def gather_elements_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, INDICES: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand, K: ThreadTile,
        x_length: ThreadTile, x_grad_length: ThreadTile, x_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        part = -K
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            y_grad = real(read(Y_GRAD, inner))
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
                        select((indices < int64(0)) & (indices >= part), indices + K, indices),
                        x_length,
                    ),
                    x_grad_length,
                )
                * x_grad_stride,
            )

    return kernel
