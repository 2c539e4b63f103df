# Generated from indexing/trilu.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of Trilu."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, open_nest, operands, outer_steps, read, scalar, status, write,
)


# y[b, m, n] = x[b, m, n] if (n - m >= diagonal if upper else n - m <= diagonal) else 0
def trilu_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [N, M, X, Y] = operands(variant)
    [real, position, T] = map(converter, variant.types)
    [upper] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        diagonal = scalar(0, int64)
        for outer in outer_steps(lo, hi):
            n = read(N, outer, int64)
            m = read(M, outer, int64)
            part = position(n) - position(m)
            diagonal_as_position = position(diagonal)
            x = read(X, outer, T)
            write(
                Y,
                outer,
                select(
                    (int64(part >= diagonal_as_position) if upper else int64(part <= diagonal_as_position))
                    != int64(0),
                    x,
                    T(0),
                ),
            )
        return status()

    return kernel
