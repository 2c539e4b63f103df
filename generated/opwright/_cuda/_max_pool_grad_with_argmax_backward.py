# Generated from pooling/max_pool_grad_with_argmax.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of MaxPoolGradWithArgmaxBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of g
def max_pool_grad_with_argmax_backward_g_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, ARGMAX: GridOperand, DX_GRAD: GridOperand, G_GRAD: GridOperand, J: ThreadTile,
        dx_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        argmax = int64(read(ARGMAX, outer))
        dx_grad = real(read(DX_GRAD, outer, checked(0, outer, argmax, J) * dx_grad_stride))
        write(G_GRAD, outer, dx_grad)

    return kernel
