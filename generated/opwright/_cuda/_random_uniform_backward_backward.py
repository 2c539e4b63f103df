# Generated from random/random_uniform.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of RandomUniformBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, uniform
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of y_grad
def random_uniform_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real, float32] = map(converter, variant.types)

    def kernel(
        nest: GridNest, HIGH_GRAD_GRAD: GridOperand, SEED: GridOperand, S: GridOperand,
        LOW_GRAD_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        high_grad_grad = real(read(HIGH_GRAD_GRAD, outer))
        seed = int64(read(SEED, outer))
        s = int64(read(S, outer))
        part = real(uniform(seed, s))
        low_grad_grad = real(read(LOW_GRAD_GRAD, outer))
        write(Y_GRAD_GRAD, outer, high_grad_grad * part + low_grad_grad + -low_grad_grad * part)

    return kernel
