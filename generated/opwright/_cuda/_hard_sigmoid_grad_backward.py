# Generated from activation/hard_sigmoid_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of HardSigmoidGradBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of g
def hard_sigmoid_grad_backward_g_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, DX_GRAD: GridOperand, G_GRAD: GridOperand, beta: ThreadTile,
        alpha: ThreadTile, value1_beta: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        part = alpha * x
        dx_grad = real(read(DX_GRAD, outer))
        write(G_GRAD, outer, select((-beta < part) & (part < value1_beta), dx_grad * alpha, real(0.0)))

    return kernel
