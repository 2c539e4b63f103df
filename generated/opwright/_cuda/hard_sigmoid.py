# Generated from activation/hard_sigmoid.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of HardSigmoid."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, maximum, minimum
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y = clip(alpha * x + beta, 0, 1)
def hard_sigmoid_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand, alpha: ThreadTile, beta: ThreadTile) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        write(Y, outer, minimum(maximum(alpha * x + beta, real(0.0)), real(1.0)))

    return kernel
