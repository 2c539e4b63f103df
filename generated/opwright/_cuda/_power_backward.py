# Generated from arithmetic/power.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of PowerBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, power, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# line = scale * x + shift
# the gradient through line = scale * x + shift
# the gradient of x
def power_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [power_is_1] = variant.flags

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand, scale: ThreadTile,
        shift: ThreadTile, power_2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        line = scale * x + shift
        y_grad = real(read(Y_GRAD, outer))
        line_grad = (
            (y_grad if power_is_1 else real(0.0))
            + (
                real(0.0)
                if power_is_1
                else y_grad
                * select(power_2 != real(0.0), power_2 * power(line, power_2 - real(1.0)), real(0.0))
            )
        )
        write(X_GRAD, outer, select(line_grad != real(0.0), line_grad * scale, real(0.0)))

    return kernel
