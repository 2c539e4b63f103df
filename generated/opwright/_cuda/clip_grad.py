# Generated from arithmetic/clip_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ClipGrad."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, logical_not, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# is_raised = has_low and x < low
# is_lowered = has_high and (low if is_raised else x) > high
# dx = 0 if is_raised or is_lowered else g
# dlow = g if is_raised and not is_lowered else 0
# dhigh = g if is_lowered else 0
def clip_grad_dhigh_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, LOW: GridOperand, HIGH: GridOperand, G: GridOperand, DX: GridOperand,
        DLOW: GridOperand, DHIGH: GridOperand, has_low: ThreadTile, has_high: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        low = real(read(LOW, outer))
        is_raised = select(has_low != int64(0), int64(x < low), has_low)
        part = is_raised != int64(0)
        high = real(read(HIGH, outer))
        is_lowered = select(has_high != int64(0), int64(select(part, low, x) > high), has_high)
        part_2 = is_lowered != int64(0)
        g = real(read(G, outer))
        write(DX, outer, select(part | part_2, real(0.0), g))
        write(DLOW, outer, select(part & logical_not(part_2), g, real(0.0)))
        write(DHIGH, outer, select(part_2, g, real(0.0)))

    return kernel
