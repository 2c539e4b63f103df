# Generated from normalization/group_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of GroupNorm."""

from typing import Any
from opwright_runtime._cuda.device.maths import converter, rsqrt
from opwright_runtime._cuda.device.operands import read, write
from opwright_runtime._cuda.device.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.device.reductions import feed, outcome, start
from opwright_runtime._cuda.device.tiles import Tile
from opwright_runtime._cuda.launch import Variant
from opwright_runtime._cuda.records import Nest, Operand


# mu[n, g] = mean(x[n, g, c, s] for c in C for s in S)
# var[n, g] = mean((x[n, g, c, s] - mu[n, g]) ** 2 for c in C for s in S)
# y[n, g, c, s] = (x[n, g, c, s] - mu[n, g]) * rsqrt(var[n, g] + epsilon) * gain[g, c] + bias[g, c]
def group_norm_y_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, X: Operand, GAIN: Operand, BIAS: Operand, Y: Operand, epsilon: Tile) -> None:
        outer = outer_place(nest)
        running_mu = start(outer, "mean", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_mu = feed(running_mu, inner, x)
        mu = outcome(running_mu, outer, 0, 0)
        running_var = start(outer, "mean", real)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - mu
            running_var = feed(running_var, inner, part * part)
        var = outcome(running_var, outer, 1, 1)
        part_2 = rsqrt(var + epsilon)
        for step in range(inner_steps(outer, 2)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x - mu
            gain = real(read(GAIN, inner))
            bias = real(read(BIAS, inner))
            write(Y, inner, part * part_2 * gain + bias)

    return kernel
