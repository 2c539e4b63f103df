# Generated from arithmetic/power.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of PowerBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, power, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# line = scale * x + shift
# the gradient through line = scale * x + shift
# the gradient through the gradient through line = scale * x + shift
# the gradient of x
# the gradient of y_grad
def power_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [power_is_1] = variant.flags

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, X_GRAD_GRAD: GridOperand, X_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand, scale: ThreadTile, shift: ThreadTile, power_2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        line = scale * x + shift
        y_grad = real(read(Y_GRAD, outer))
        part = power_2 != real(0.0)
        part_2 = power_2 - real(1.0)
        part_3 = select(part, power_2 * power(line, part_2), real(0.0))
        line_grad = (y_grad if power_is_1 else real(0.0)) + (real(0.0) if power_is_1 else y_grad * part_3)
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        line_grad_grad = select(line_grad != real(0.0), x_grad_grad * scale, real(0.0))
        part_4 = line_grad_grad != real(0.0)
        line_grad_2 = select(
            part_4,
            real(0.0)
            if power_is_1
            else select(
                part,
                line_grad_grad
                * y_grad
                * power_2
                * select(part_2 != real(0.0), part_2 * power(line, part_2 - real(1.0)), real(0.0)),
                real(0.0),
            ),
            real(0.0),
        )
        write(X_GRAD, outer, select(line_grad_2 != real(0.0), line_grad_2 * scale, real(0.0)))
        write(
            Y_GRAD_GRAD,
            outer,
            select(
                part_4,
                (line_grad_grad if power_is_1 else real(0.0))
                + (real(0.0) if power_is_1 else line_grad_grad * part_3),
                real(0.0),
            ),
        )

    return kernel
