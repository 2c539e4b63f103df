# Generated from reduction/reduce_sum.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReduceSumBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of y_grad
def reduce_sum_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X_GRAD_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        running_y_grad_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            running_y_grad_grad_sum = feed(running_y_grad_grad_sum, inner, x_grad_grad)
        y_grad_grad_sum = outcome(running_y_grad_grad_sum, outer, 0, 0)
        write(Y_GRAD_GRAD, outer, y_grad_grad_sum)

    return kernel
