# Generated from arithmetic/power.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Power."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, power
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# line = scale * x + shift
# y = line if power == 1 else pow(line, power)
def power_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [power_is_1] = variant.flags

    def kernel(
        nest: GridNest, X: GridOperand, Y: GridOperand, scale: ThreadTile, shift: ThreadTile,
        power_2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        line = scale * x + shift
        write(Y, outer, line if power_is_1 else power(line, power_2))

    return kernel
