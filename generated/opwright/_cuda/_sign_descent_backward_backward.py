# Generated from optimization/sign_descent.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of SignDescentBackwardBackward."""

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
# the gradient of new_p_grad
# the gradient of new_m_grad
def sign_descent_backward_backward_new_m_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [rule_is_add] = variant.flags

    def kernel(
        nest: GridNest, M: GridOperand, G: GridOperand, G_GRAD_GRAD: GridOperand, P_GRAD_GRAD: GridOperand,
        M_GRAD_GRAD: GridOperand, NEW_P_GRAD_GRAD: GridOperand, NEW_M_GRAD_GRAD: GridOperand,
        beta: ThreadTile, value1_beta: ThreadTile, sign_decay: ThreadTile, lr: ThreadTile, alpha: ThreadTile,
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
        g_grad_grad = real(read(G_GRAD_GRAD, outer))
        p_grad_grad = real(read(P_GRAD_GRAD, outer))
        m_grad_grad = real(read(M_GRAD_GRAD, outer))
        write(
            NEW_P_GRAD_GRAD,
            outer,
            -(g_grad_grad * (lr * (alpha + agreement if rule_is_add else exp(alpha * agreement))))
            + p_grad_grad,
        )
        write(NEW_M_GRAD_GRAD, outer, m_grad_grad * beta + g_grad_grad * value1_beta)

    return kernel
