# Generated from indexing/scatter_nd_update.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ScatterNdUpdate."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[k, b] = last((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_update_y_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        write(Y, outer, x)

    return kernel


# y[k, b] = last((updates[i, b] for i in I if indices[i] == k), x[k, b])
def scatter_nd_update_y_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(
        nest: GridNest, INDICES: GridOperand, UPDATES: GridOperand, Y: GridOperand, y_length: ThreadTile,
        y_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            updates = T(read(UPDATES, inner))
            write(Y, inner, updates, checked(0, inner, indices, y_length) * y_stride)

    return kernel
