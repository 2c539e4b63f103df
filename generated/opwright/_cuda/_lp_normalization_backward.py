# Generated from normalization/lp_normalization.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LpNormalizationBackward."""

from typing import Any
from opwright_runtime._cuda.device.maths import INF, absolute, converter, select, sqrt
from opwright_runtime._cuda.device.operands import read, write
from opwright_runtime._cuda.device.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.device.reductions import feed, outcome, start
from opwright_runtime._cuda.launch import Variant
from opwright_runtime._cuda.records import Nest, Operand


# total[b] = sum(abs(x[b, k]) if p == 1 else x[b, k] * x[b, k] for k in K)
# norm[b] = inf if total[b] == 0 else total[b] if p == 1 else sqrt(total[b])
# the gradient through norm[b] = inf if total[b] == 0 else total[b] if p == 1 else sqrt(total[b])
# the gradient through total[b] = sum(abs(x[b, k]) if p == 1 else x[b, k] * x[b, k] for k in K)
# the gradient of x
def lp_normalization_backward_x_grad_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)
    [p_is_1] = variant.flags

    def kernel(nest: Nest, X: Operand, Y_GRAD: Operand, X_GRAD: Operand) -> None:
        outer = outer_place(nest)
        running_total = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_total = feed(running_total, inner, absolute(x) if p_is_1 else x * x)
        total = outcome(running_total, outer, 0, 0)
        part = total == real(0.0)
        part_2 = sqrt(total)
        norm = select(part, real(INF), total if p_is_1 else part_2)
        running_norm_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            y_grad = real(read(Y_GRAD, inner))
            running_norm_grad_sum = feed(running_norm_grad_sum, inner, -(y_grad * (x / norm) / norm))
        norm_grad_sum = outcome(running_norm_grad_sum, outer, 1, 1)
        total_grad = select(part, real(0.0), (norm_grad_sum if p_is_1 else real(0.0)) + (real(0.0) if p_is_1 else real(0.5) * norm_grad_sum / part_2))
        part_3 = total_grad != real(0.0)
        part_4 = -total_grad
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            y_grad = real(read(Y_GRAD, inner))
            part_5 = select(part_3, real(0.0) if p_is_1 else total_grad * x, real(0.0))
            write(X_GRAD, inner, y_grad / norm + select(part_3, select(x > real(0.0), total_grad, part_4) if p_is_1 else real(0.0), real(0.0)) + part_5 + part_5)

    return kernel
