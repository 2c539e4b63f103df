# Generated from arithmetic/exp.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ExpBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, exp, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of x
def exp_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [gain_is_1_and_offset_is_0] = variant.flags

    def kernel(
        nest: GridNest, Y_GRAD: GridOperand, X: GridOperand, X_GRAD: GridOperand, gain: ThreadTile,
        offset: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        x = real(read(X, outer))
        part = select(
            y_grad != real(0.0),
            y_grad * exp(x if gain_is_1_and_offset_is_0 else gain * x + offset),
            real(0.0),
        )
        write(
            X_GRAD,
            outer,
            (part if gain_is_1_and_offset_is_0 else real(0.0))
            + (real(0.0) if gain_is_1_and_offset_is_0 else part * gain),
        )

    return kernel
