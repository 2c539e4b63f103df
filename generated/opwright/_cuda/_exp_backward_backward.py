# Generated from arithmetic/exp.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ExpBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, exp, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
# the gradient of y_grad
def exp_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [gain_is_1_and_offset_is_0] = variant.flags

    def kernel(
        nest: GridNest, X_GRAD_GRAD: GridOperand, Y_GRAD: GridOperand, X: GridOperand, X_GRAD: GridOperand,
        Y_GRAD_GRAD: GridOperand, gain: ThreadTile, offset: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        part = (
            (x_grad_grad if gain_is_1_and_offset_is_0 else real(0.0))
            + (real(0.0) if gain_is_1_and_offset_is_0 else x_grad_grad * gain)
        )
        part_2 = part != real(0.0)
        y_grad = real(read(Y_GRAD, outer))
        part_3 = y_grad != real(0.0)
        part_4 = part * y_grad
        x = real(read(X, outer))
        part_5 = exp(x if gain_is_1_and_offset_is_0 else gain * x + offset)
        part_6 = select(part_4 != real(0.0), part_4 * part_5, real(0.0))
        write(
            X_GRAD,
            outer,
            select(
                part_2,
                select(
                    part_3,
                    (part_6 if gain_is_1_and_offset_is_0 else real(0.0))
                    + (real(0.0) if gain_is_1_and_offset_is_0 else part_6 * gain),
                    real(0.0),
                ),
                real(0.0),
            ),
        )
        write(Y_GRAD_GRAD, outer, select(part_2, select(part_3, part * part_5, real(0.0)), real(0.0)))

    return kernel
