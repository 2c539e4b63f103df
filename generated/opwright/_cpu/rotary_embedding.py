# Generated from attention/rotary_embedding.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of RotaryEmbedding."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, open_nest, operands, outer_steps, read, scalar, status, write,
)


# y[b, h, l, a, 0, c] = x[b, h, l, a, 0, c] * cos[positions[b, l], a, c] - x[b, h, l, a, 1, c] *
#     sin[positions[b, l], a, c]
# y[b, h, l, a, 1, c] = x[b, h, l, a, 1, c] * cos[positions[b, l], a, c] + x[b, h, l, a, 0, c] *
#     sin[positions[b, l], a, c]
def rotary_embedding_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, POSITIONS, COS_2, X_2, SIN_2, Y, Y_2] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        cos_length = scalar(0, int64)
        cos_stride = scalar(1, int64)
        sin_length = scalar(2, int64)
        sin_stride = scalar(3, int64)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            positions = read(POSITIONS, outer, int64)
            cos_2 = read(COS_2, outer, real, checked(0, outer, positions, cos_length) * cos_stride)
            x_2 = read(X_2, outer, real)
            sin_2 = read(SIN_2, outer, real, checked(1, outer, positions, sin_length) * sin_stride)
            y_0 = x * cos_2 - x_2 * sin_2
            y_1 = x_2 * cos_2 + x * sin_2
            write(Y, outer, y_0)
            write(Y_2, outer, y_1)
        return status()

    return kernel
