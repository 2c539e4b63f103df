# Generated from add.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Add."""

from typing import Any
from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import Variant
from opwright_runtime._cuda.frames.records import Nest, Operand


# y = total + share
def add_y_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, TOTAL: Operand, SHARE: Operand, Y: Operand) -> None:
        outer = outer_place(nest)
        total = real(read(TOTAL, outer))
        share = real(read(SHARE, outer))
        write(Y, outer, total + share)

    return kernel
