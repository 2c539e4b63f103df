# Generated from indexing/scatter_nd.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ScatterNdBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of y_grad
def scatter_nd_backward_backward_y_grad_grad_start_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, Y_GRAD_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        write(Y_GRAD_GRAD, outer, real(0.0))

    return kernel


# the gradient of y_grad
def scatter_nd_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, INDICES: GridOperand, UPDATES_GRAD_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand,
        K: ThreadTile, y_grad_grad_length: ThreadTile, y_grad_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            updates_grad_grad = real(read(UPDATES_GRAD_GRAD, inner))
            add_to(
                Y_GRAD_GRAD,
                inner,
                updates_grad_grad,
                checked(1, inner, checked(0, inner, indices, K), y_grad_grad_length) * y_grad_grad_stride,
            )

    return kernel
