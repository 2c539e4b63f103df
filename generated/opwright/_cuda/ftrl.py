# Generated from optimization/ftrl.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of FTRL."""

from typing import Any

from opwright_runtime._cuda.emit.functions import (
    converter, expm1, log1p, maximum, minimum, power, select, sqrt,
)
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# new_squares = squares + g * g
# weight = sqrt(new_squares) if lr_power == -0.5 else new_squares ** -lr_power
# growth = 0 if lr_power == 0 else weight if squares == 0 else -weight * expm1(lr_power * log1p(g * g /
#     squares))
# new_linear = linear + g - growth / lr * p
# excess = clip(new_linear, -l1, l1) - new_linear
# new_p = 0 if excess == 0 and weight == 0 else excess / (weight / lr + 2 * l2)
def ftrl_new_p_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [lr_power_is_0_5, lr_power_is_0] = variant.flags

    def kernel(
        nest: GridNest, SQUARES: GridOperand, G: GridOperand, LINEAR: GridOperand, P: GridOperand,
        NEW_SQUARES: GridOperand, NEW_LINEAR: GridOperand, NEW_P: GridOperand, lr_power: ThreadTile,
        lr: ThreadTile, l1: ThreadTile, l2: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        squares = real(read(SQUARES, outer))
        g = real(read(G, outer))
        part = g * g
        new_squares = squares + part
        weight = sqrt(new_squares) if lr_power_is_0_5 else power(new_squares, -lr_power)
        growth = (
            real(0.0)
            if lr_power_is_0
            else select(squares == real(0.0), weight, -weight * expm1(lr_power * log1p(part / squares)))
        )
        linear = real(read(LINEAR, outer))
        p = real(read(P, outer))
        new_linear = linear + g - growth / lr * p
        excess = minimum(maximum(new_linear, -l1), l1) - new_linear
        write(NEW_SQUARES, outer, new_squares)
        write(NEW_LINEAR, outer, new_linear)
        write(
            NEW_P,
            outer,
            select(
                (excess == real(0.0)) & (weight == real(0.0)),
                real(0.0),
                excess / (weight / lr + real(2.0) * l2),
            ),
        )

    return kernel
