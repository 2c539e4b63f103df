# Generated from arithmetic/clip.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Clip."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, maximum, minimum
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# raised = max(x, low) if has_low else x
# y = min(raised, high) if has_high else raised
def clip_y_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)
    [has_low, has_high] = variant.flags

    def kernel(nest: GridNest, X: GridOperand, LOW: GridOperand, HIGH: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        low = T(read(LOW, outer))
        raised = maximum(x, low) if has_low else x
        high = T(read(HIGH, outer))
        write(Y, outer, minimum(raised, high) if has_high else raised)

    return kernel
