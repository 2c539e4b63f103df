# Generated from activation/relu_grad_v2.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReluGradV2Backward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of g
def relu_grad_v2_backward_g_grad_nest(variant: GridVariant) -> Any:
    [real, M] = map(converter, variant.types)

    def kernel(nest: GridNest, MASK_2: GridOperand, DX_GRAD: GridOperand, G_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        mask_2 = M(read(MASK_2, outer))
        dx_grad = real(read(DX_GRAD, outer))
        write(G_GRAD, outer, select(mask_2 != M(0), dx_grad, real(0.0)))

    return kernel
