# Generated from attention/rotary_embedding.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of RotaryEmbedding."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64
from opwright_runtime._cuda.emit.operands import checked, read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[b, h, l, a, 0, c] = x[b, h, l, a, 0, c] * cos[positions[b, l], a, c] - x[b, h, l, a, 1, c] *
#     sin[positions[b, l], a, c]
# y[b, h, l, a, 1, c] = x[b, h, l, a, 1, c] * cos[positions[b, l], a, c] + x[b, h, l, a, 0, c] *
#     sin[positions[b, l], a, c]
def rotary_embedding_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, POSITIONS: GridOperand, COS_2: GridOperand, X_2: GridOperand,
        SIN_2: GridOperand, Y: GridOperand, Y_2: GridOperand, cos_length: ThreadTile, cos_stride: ThreadTile,
        sin_length: ThreadTile, sin_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        positions = int64(read(POSITIONS, outer))
        cos_2 = real(read(COS_2, outer, checked(0, outer, positions, cos_length) * cos_stride))
        x_2 = real(read(X_2, outer))
        sin_2 = real(read(SIN_2, outer, checked(1, outer, positions, sin_length) * sin_stride))
        y_0 = x * cos_2 - x_2 * sin_2
        y_1 = x_2 * cos_2 + x * sin_2
        write(Y, outer, y_0)
        write(Y_2, outer, y_1)

    return kernel
