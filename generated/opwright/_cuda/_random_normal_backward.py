# Generated from random/random_normal.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of RandomNormalBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, int64, log, sin, sqrt, uniform
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# cosine[s] = sin(2 * pi * (abs(uniform(seed, 2 * s + 1) - 0.5) - 0.25))
# the gradient of centre
# the gradient of scale
def random_normal_backward_scale_grad_nest(variant: GridVariant) -> Any:
    [real, float32] = map(converter, variant.types)

    def kernel(
        nest: GridNest, SEED: GridOperand, S: GridOperand, Y_GRAD: GridOperand, CENTRE_GRAD: GridOperand,
        SCALE_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        part = real(2.0) * real(3.141592653589793)
        seed = int64(read(SEED, outer))
        running_centre_grad_sum = start(outer, "sum", real)
        running_scale_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            s = int64(read(S, inner))
            part_2 = int64(2) * s
            cosine = sin(part * (absolute(real(uniform(seed, part_2 + int64(1))) - real(0.5)) - real(0.25)))
            y_grad = real(read(Y_GRAD, inner))
            running_centre_grad_sum = feed(running_centre_grad_sum, inner, y_grad)
            running_scale_grad_sum = feed(
                running_scale_grad_sum,
                inner,
                y_grad * cosine * sqrt(real(-2.0) * log(real(1.0) - real(uniform(seed, part_2)))),
            )
        centre_grad_sum = outcome(running_centre_grad_sum, outer, 0, 0)
        scale_grad_sum = outcome(running_scale_grad_sum, outer, 0, 1)
        write(CENTRE_GRAD, outer, centre_grad_sum)
        write(SCALE_GRAD, outer, scale_grad_sum)

    return kernel
