# Generated from normalization/l2_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of L2Norm."""

from typing import Any
from opwright_runtime._cuda.device.maths import converter, maximum, rsqrt
from opwright_runtime._cuda.device.operands import read, write
from opwright_runtime._cuda.device.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.device.reductions import feed, outcome, start
from opwright_runtime._cuda.device.tiles import Tile
from opwright_runtime._cuda.launch import Variant
from opwright_runtime._cuda.records import Nest, Operand


# factor[b] = rsqrt(max(sum(x[b, k] * x[b, k] for k in K), epsilon))
# y[b, k] = x[b, k] * factor[b]
def l2_norm_y_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, X: Operand, Y: Operand, epsilon: Tile) -> None:
        outer = outer_place(nest)
        running_factor_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_factor_sum = feed(running_factor_sum, inner, x * x)
        factor_sum = outcome(running_factor_sum, outer, 0, 0)
        factor = rsqrt(maximum(factor_sum, epsilon))
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            write(Y, inner, x * factor)

    return kernel
