# Generated from random/random_normal.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of RandomNormalBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, int64, log, sin, sqrt, uniform
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# cosine[s] = sin(2 * pi * (abs(uniform(seed, 2 * s + 1) - 0.5) - 0.25))
# the gradient of y_grad
def random_normal_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real, float32] = map(converter, variant.types)

    def kernel(
        nest: GridNest, SEED: GridOperand, S: GridOperand, SCALE_GRAD_GRAD: GridOperand,
        CENTRE_GRAD_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        seed = int64(read(SEED, outer))
        s = int64(read(S, outer))
        part = int64(2) * s
        cosine = sin(
            real(2.0)
            * real(3.141592653589793)
            * (absolute(real(uniform(seed, part + int64(1))) - real(0.5)) - real(0.25)),
        )
        scale_grad_grad = real(read(SCALE_GRAD_GRAD, outer))
        centre_grad_grad = real(read(CENTRE_GRAD_GRAD, outer))
        write(
            Y_GRAD_GRAD,
            outer,
            scale_grad_grad * sqrt(real(-2.0) * log(real(1.0) - real(uniform(seed, part)))) * cosine
            + centre_grad_grad,
        )

    return kernel
