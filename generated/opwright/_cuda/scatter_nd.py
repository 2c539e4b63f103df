# Generated from indexing/scatter_nd.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ScatterNd."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[k, b] = sum(updates[i, b] for i in I if indices[i] == k)
def scatter_nd_y_start_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: GridNest, Y: GridOperand) -> None:
        outer = outer_place(nest)
        write(Y, outer, T(0))

    return kernel


# y[k, b] = sum(updates[i, b] for i in I if indices[i] == k)
def scatter_nd_y_nest(variant: GridVariant) -> Any:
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
            add_to(Y, inner, updates, checked(0, inner, indices, y_length) * y_stride)

    return kernel
