# Generated from normalization/instance_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of InstanceNorm."""

from typing import Any
from opwright_runtime._cuda.device.maths import converter, rsqrt
from opwright_runtime._cuda.device.operands import read, write
from opwright_runtime._cuda.device.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.device.reductions import feed, outcome, start
from opwright_runtime._cuda.device.tiles import Tile
from opwright_runtime._cuda.launch import Variant
from opwright_runtime._cuda.records import Nest, Operand


# centre[n, c] = mean(x[n, c, s] for s in S)
# factor[n, c] = gain[c] * rsqrt(mean((x[n, c, s] - centre[n, c]) ** 2 for s in S) + epsilon)
# y[n, c, s] = (x[n, c, s] - centre[n, c]) * factor[n, c] + bias[c]
def instance_norm_y_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, X: Operand, GAIN: Operand, BIAS: Operand, Y: Operand, epsilon: Tile) -> None:
        outer = outer_place(nest)
        gain = real(read(GAIN, outer))
        bias = real(read(BIAS, outer))
        running_centre = start(outer, "mean", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_centre = feed(running_centre, inner, x)
        centre = outcome(running_centre, outer, 0, 0)
        running_factor_mean = start(outer, "mean", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - centre
            running_factor_mean = feed(running_factor_mean, inner, part * part)
        factor_mean = outcome(running_factor_mean, outer, 1, 1)
        factor = gain * rsqrt(factor_mean + epsilon)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - centre
            write(Y, inner, part * factor + bias)

    return kernel
