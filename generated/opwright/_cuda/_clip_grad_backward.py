# Generated from arithmetic/clip_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ClipGradBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, logical_not, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# is_raised = has_low and x < low
# is_lowered = has_high and (low if is_raised else x) > high
# the gradient of g
def clip_grad_backward_g_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, LOW: GridOperand, HIGH: GridOperand, DHIGH_GRAD: GridOperand,
        DLOW_GRAD: GridOperand, DX_GRAD: GridOperand, G_GRAD: GridOperand, has_low: ThreadTile,
        has_high: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        low = real(read(LOW, outer))
        is_raised = select(has_low != int64(0), int64(x < low), has_low)
        part = is_raised != int64(0)
        high = real(read(HIGH, outer))
        is_lowered = select(has_high != int64(0), int64(select(part, low, x) > high), has_high)
        part_2 = is_lowered != int64(0)
        dhigh_grad = real(read(DHIGH_GRAD, outer))
        dlow_grad = real(read(DLOW_GRAD, outer))
        dx_grad = real(read(DX_GRAD, outer))
        write(
            G_GRAD,
            outer,
            select(part_2, dhigh_grad, real(0.0))
            + select(part & logical_not(part_2), dlow_grad, real(0.0))
            + select(part | part_2, real(0.0), dx_grad),
        )

    return kernel
