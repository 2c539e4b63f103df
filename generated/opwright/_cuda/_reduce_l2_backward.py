# Generated from reduction/reduce_l2.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReduceL2Backward."""

from typing import Any
from opwright_runtime._cuda.device.maths import converter, sqrt
from opwright_runtime._cuda.device.operands import read, write
from opwright_runtime._cuda.device.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.device.reductions import feed, outcome, start
from opwright_runtime._cuda.launch import Variant
from opwright_runtime._cuda.records import Nest, Operand


# y[b] = sqrt(sum(x[b, k] * x[b, k] for k in K))
# the gradient through y[b] = sqrt(sum(x[b, k] * x[b, k] for k in K))
# the gradient of x
def reduce_l2_backward_x_grad_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, X: Operand, Y_GRAD: Operand, X_GRAD: Operand) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        running_y_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_y_sum = feed(running_y_sum, inner, x * x)
        y_sum = outcome(running_y_sum, outer, 0, 0)
        y_sum_grad = real(0.5) * y_grad / sqrt(y_sum)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = y_sum_grad * x
            write(X_GRAD, inner, part + part)

    return kernel
