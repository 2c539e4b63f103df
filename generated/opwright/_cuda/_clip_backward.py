# Generated from arithmetic/clip.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ClipBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, maximum, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# raised = max(x, low) if has_low else x
# the gradient through raised = max(x, low) if has_low else x
# the gradient of x
# the gradient of low
# the gradient of high
def clip_backward_high_grad_nest(variant: GridVariant) -> Any:
    [real, T] = map(converter, variant.types)
    [has_low, has_high] = variant.flags

    def kernel(
        nest: GridNest, X: GridOperand, LOW: GridOperand, HIGH: GridOperand, Y_GRAD: GridOperand,
        X_GRAD: GridOperand, LOW_GRAD: GridOperand, HIGH_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x = T(read(X, outer))
        low = T(read(LOW, outer))
        raised = maximum(x, low) if has_low else x
        high = T(read(HIGH, outer))
        part = x > low
        part_2 = (
            (high > raised)
            | (high == raised)
            & (-(select(part, real(1.0), real(0.0)) if has_low else real(1.0)) < real(0.0))
        )
        y_grad = real(read(Y_GRAD, outer))
        raised_grad = (
            (select(part_2, y_grad, real(0.0)) if has_high else real(0.0))
            + (real(0.0) if has_high else y_grad)
        )
        part_3 = raised_grad != real(0.0)
        write(
            X_GRAD,
            outer,
            select(
                part_3,
                (select(part, raised_grad, real(0.0)) if has_low else real(0.0))
                + (real(0.0) if has_low else raised_grad),
                real(0.0),
            ),
        )
        write(
            LOW_GRAD,
            outer,
            select(part_3, select(part, real(0.0), raised_grad) if has_low else real(0.0), real(0.0)),
        )
        write(HIGH_GRAD, outer, select(part_2, real(0.0), y_grad) if has_high else real(0.0))

    return kernel
