# Generated from indexing/one_hot.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of OneHot."""

from typing import Any
from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import Tile
from opwright_runtime._cuda.frames.launch import Variant
from opwright_runtime._cuda.frames.records import Nest, Operand


# y[a, d, b] = on if (wrap(indices[a, b], D) if wraps else indices[a, b]) == d else off
def one_hot_y_nest(variant: Variant) -> Any:
    [real, T] = map(converter, variant.types)
    [wraps] = variant.flags

    def kernel(nest: Nest, INDICES: Operand, D_2: Operand, ON: Operand, OFF: Operand, Y: Operand, D: Tile) -> None:
        outer = outer_place(nest)
        indices = int64(read(INDICES, outer))
        d = int64(read(D_2, outer))
        on = T(read(ON, outer))
        off = T(read(OFF, outer))
        write(Y, outer, select((select((indices < int64(0)) & (indices >= -D), indices + D, indices) if wraps else indices) == d, on, off))

    return kernel
