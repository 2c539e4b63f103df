# Generated from normalization/l2_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of L2NormBackward."""

from typing import Any
from opwright_runtime._cuda.device.maths import converter, maximum, rsqrt, select
from opwright_runtime._cuda.device.operands import read, write
from opwright_runtime._cuda.device.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.device.reductions import feed, outcome, start
from opwright_runtime._cuda.device.tiles import Tile
from opwright_runtime._cuda.launch import Variant
from opwright_runtime._cuda.records import Nest, Operand


# factor[b] = rsqrt(max(sum(x[b, k] * x[b, k] for k in K), epsilon))
# the gradient through factor[b] = rsqrt(max(sum(x[b, k] * x[b, k] for k in K), epsilon))
# the gradient of x
def l2_norm_backward_x_grad_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, X: Operand, Y_GRAD: Operand, X_GRAD: Operand, epsilon: Tile) -> None:
        outer = outer_place(nest)
        running_factor_sum = start(outer, "sum", real)
        running_factor_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            y_grad = real(read(Y_GRAD, inner))
            running_factor_sum = feed(running_factor_sum, inner, x * x)
            running_factor_grad_sum = feed(running_factor_grad_sum, inner, y_grad * x)
        factor_sum = outcome(running_factor_sum, outer, 0, 0)
        factor_grad_sum = outcome(running_factor_grad_sum, outer, 0, 1)
        part = maximum(factor_sum, epsilon)
        factor = rsqrt(part)
        factor_sum_grad = select(factor_sum > epsilon, real(-0.5) * factor_grad_sum * factor / part, real(0.0))
        part_2 = factor_sum_grad != real(0.0)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            y_grad = real(read(Y_GRAD, inner))
            part_3 = select(part_2, factor_sum_grad * x, real(0.0))
            write(X_GRAD, inner, y_grad * factor + part_3 + part_3)

    return kernel
