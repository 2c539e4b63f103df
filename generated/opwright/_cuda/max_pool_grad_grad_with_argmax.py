# Generated from pooling/max_pool_grad_grad_with_argmax.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of MaxPoolGradGradWithArgmax."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# dy[n, c, p] = g[n, argmax[n, c, p]]
def max_pool_grad_grad_with_argmax_dy_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, ARGMAX: GridOperand, G: GridOperand, DY: GridOperand, g_length: ThreadTile,
        g_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        argmax = int64(read(ARGMAX, outer))
        g = real(read(G, outer, checked(0, outer, argmax, g_length) * g_stride))
        write(DY, outer, g)

    return kernel
