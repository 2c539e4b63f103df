# Generated from random/random_uniform.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of RandomUniformBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, uniform
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of low
# the gradient of high
def random_uniform_backward_high_grad_nest(variant: GridVariant) -> Any:
    [real, float32] = map(converter, variant.types)

    def kernel(
        nest: GridNest, Y_GRAD: GridOperand, SEED: GridOperand, S: GridOperand, LOW_GRAD: GridOperand,
        HIGH_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        seed = int64(read(SEED, outer))
        running_low_grad_sum = start(outer, "sum", real)
        running_high_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            y_grad = real(read(Y_GRAD, inner))
            s = int64(read(S, inner))
            part = y_grad * real(uniform(seed, s))
            running_low_grad_sum = feed(running_low_grad_sum, inner, y_grad - part)
            running_high_grad_sum = feed(running_high_grad_sum, inner, part)
        low_grad_sum = outcome(running_low_grad_sum, outer, 0, 0)
        high_grad_sum = outcome(running_high_grad_sum, outer, 0, 1)
        write(LOW_GRAD, outer, low_grad_sum)
        write(HIGH_GRAD, outer, high_grad_sum)

    return kernel
