# Generated from optimization/sign_descent.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SignDescent."""

from typing import Any

from opwright_runtime._cuda.emit.functions import NAN, converter, exp, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# new_m = beta * m + (1 - beta) * g
# direction = 1 if new_m > 0 else -1 if new_m < 0 else 0 if new_m == 0 else nan
# agreement = sign_decay * (direction if g > 0 else -direction)
# new_p = p - lr * (alpha + agreement if rule == "add" else exp(alpha * agreement)) * g
def sign_descent_new_p_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [rule_is_add] = variant.flags

    def kernel(
        nest: GridNest, M: GridOperand, G: GridOperand, P: GridOperand, NEW_M: GridOperand,
        NEW_P: GridOperand, beta: ThreadTile, value1_beta: ThreadTile, sign_decay: ThreadTile, lr: ThreadTile,
        alpha: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        m = real(read(M, outer))
        g = real(read(G, outer))
        new_m = beta * m + value1_beta * g
        direction = select(
            new_m > real(0.0),
            real(1.0),
            select(new_m < real(0.0), real(-1.0), select(new_m == real(0.0), real(0.0), real(NAN))),
        )
        agreement = sign_decay * select(g > real(0.0), direction, -direction)
        p = real(read(P, outer))
        write(NEW_M, outer, new_m)
        write(NEW_P, outer, p - lr * (alpha + agreement if rule_is_add else exp(alpha * agreement)) * g)

    return kernel
