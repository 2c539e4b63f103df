# Generated from normalization/layer_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LayerNorm."""

from typing import Any
from opwright_runtime._cuda.device.maths import converter, rsqrt
from opwright_runtime._cuda.device.operands import read, write
from opwright_runtime._cuda.device.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.device.reductions import feed, outcome, start
from opwright_runtime._cuda.device.tiles import Tile
from opwright_runtime._cuda.launch import Variant
from opwright_runtime._cuda.records import Nest, Operand


# centre[b] = mean(x[b, k] for k in K)
# factor[b] = rsqrt(mean((x[b, k] - centre[b]) ** 2 for k in K) + epsilon)
# y[b, k] = (x[b, k] - centre[b]) * factor[b] * gain[k] + bias[k]
def layer_norm_y_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, X: Operand, GAIN: Operand, BIAS: Operand, Y: Operand, epsilon: Tile) -> None:
        outer = outer_place(nest)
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
        factor = rsqrt(factor_mean + epsilon)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - centre
            gain = real(read(GAIN, inner))
            bias = real(read(BIAS, inner))
            write(Y, inner, part * factor * gain + bias)

    return kernel
