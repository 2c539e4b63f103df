# Generated from activation/swish.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Swish."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select, sigmoid
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# gate = sigmoid(alpha * x)
# y = 0 if gate == 0 else x * gate
def swish_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand, alpha: ThreadTile) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        gate = sigmoid(alpha * x)
        write(Y, outer, select(gate == real(0.0), real(0.0), x * gate))

    return kernel
