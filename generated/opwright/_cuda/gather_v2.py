# Generated from indexing/gather_v2.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of GatherV2."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[d, a, i, b] = x[d, a, wrap(indices[d, i], K) if wraps else indices[d, i], b]
def gather_v2_y_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)
    [wraps] = variant.flags

    def kernel(
        nest: GridNest, INDICES: GridOperand, X: GridOperand, Y: GridOperand, K: ThreadTile,
        x_length: ThreadTile, x_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        indices = int64(read(INDICES, outer))
        x = T(
            read(
                X,
                outer,
                checked(
                    0,
                    outer,
                    select((indices < int64(0)) & (indices >= -K), indices + K, indices)
                    if wraps
                    else indices,
                    x_length,
                )
                * x_stride,
            ),
        )
        write(Y, outer, x)

    return kernel
