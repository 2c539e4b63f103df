# Generated from activation/thresholded_relu.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ThresholdedRelu."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y = 0 if x <= alpha else x
def thresholded_relu_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand, alpha: ThreadTile) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        write(Y, outer, select(x <= alpha, real(0.0), x))

    return kernel
