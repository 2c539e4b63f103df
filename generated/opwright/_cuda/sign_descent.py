# Generated from optimization/sign_descent.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SignDescent."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, exp, int64, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# new_m = beta * m + (1 - beta) * g
# agreement = 0 if new_m == 0 else sign_decay if (g > 0) == (new_m > 0) else -sign_decay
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
        agreement = select(
            new_m == real(0.0),
            real(0.0),
            select(int64(g > real(0.0)) == int64(new_m > real(0.0)), sign_decay, -sign_decay),
        )
        p = real(read(P, outer))
        write(NEW_M, outer, new_m)
        write(NEW_P, outer, p - lr * (alpha + agreement if rule_is_add else exp(alpha * agreement)) * g)

    return kernel
