# Generated from indexing/gather_v2.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of GatherV2BackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of y_grad
def gather_v2_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [wraps] = variant.flags

    def kernel(
        nest: GridNest, INDICES: GridOperand, X_GRAD_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand,
        K: ThreadTile, x_length: ThreadTile, x_grad_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        indices = int64(read(INDICES, outer))
        x_grad_grad = real(
            read(
                X_GRAD_GRAD,
                outer,
                checked(
                    1,
                    outer,
                    checked(
                        0,
                        outer,
                        select((indices < int64(0)) & (indices >= -K), indices + K, indices)
                        if wraps
                        else indices,
                        x_length,
                    ),
                    K,
                )
                * x_grad_grad_stride,
            ),
        )
        write(Y_GRAD_GRAD, outer, x_grad_grad)

    return kernel
