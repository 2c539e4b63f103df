# Generated from optimization/adam.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Adam."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, sqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# new_m = beta1 * m + (1 - beta1) * g
# new_v = beta2 * v + (1 - beta2) * g * g
# ahead = beta1 * new_m + (1 - beta1) * g if nesterov else new_m
# spread = sqrt(new_v / (1 - beta2 ** step) if bias_correction else new_v)
# new_p = p * (1 - lr * weight_decay) - rate * ahead / (spread + epsilon)
def adam_new_p_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [nesterov, bias_correction] = variant.flags

    def kernel(
        nest: GridNest, M: GridOperand, G: GridOperand, V: GridOperand, P: GridOperand, NEW_M: GridOperand,
        NEW_V: GridOperand, NEW_P: GridOperand, beta1: ThreadTile, value1_beta1: ThreadTile,
        beta2: ThreadTile, value1_beta2: ThreadTile, value1_beta2_step: ThreadTile,
        value1_lr_weight_decay: ThreadTile, lr: ThreadTile, value1_beta1_step: ThreadTile,
        epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        m = real(read(M, outer))
        g = real(read(G, outer))
        part = value1_beta1 * g
        new_m = beta1 * m + part
        v = real(read(V, outer))
        new_v = beta2 * v + value1_beta2 * g * g
        ahead = beta1 * new_m + part if nesterov else new_m
        spread = sqrt(new_v / value1_beta2_step if bias_correction else new_v)
        p = real(read(P, outer))
        rate = lr / value1_beta1_step if bias_correction else lr
        write(NEW_M, outer, new_m)
        write(NEW_V, outer, new_v)
        write(NEW_P, outer, p * value1_lr_weight_decay - rate * ahead / (spread + epsilon))

    return kernel
