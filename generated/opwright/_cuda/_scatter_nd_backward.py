# Generated from indexing/scatter_nd.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ScatterNdBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of updates
def scatter_nd_backward_updates_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, INDICES: GridOperand, Y_GRAD: GridOperand, UPDATES_GRAD: GridOperand, K: ThreadTile,
        y_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        indices = int64(read(INDICES, outer))
        y_grad = real(read(Y_GRAD, outer, checked(0, outer, indices, K) * y_grad_stride))
        write(UPDATES_GRAD, outer, y_grad)

    return kernel
