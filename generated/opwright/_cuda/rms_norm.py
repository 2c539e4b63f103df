# Generated from normalization/rms_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of RMSNorm."""

from typing import Any
from opwright_runtime._cuda.device.maths import converter, rsqrt
from opwright_runtime._cuda.device.operands import read, write
from opwright_runtime._cuda.device.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.device.reductions import feed, outcome, start
from opwright_runtime._cuda.device.tiles import Tile
from opwright_runtime._cuda.launch import Variant
from opwright_runtime._cuda.records import Nest, Operand


# power[b] = mean(x[b, k] ** 2 for k in K)
# y[b, k] = x[b, k] * rsqrt(power[b] + epsilon) * gain[k]
def rms_norm_y_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, X: Operand, GAIN: Operand, Y: Operand, epsilon: Tile) -> None:
        outer = outer_place(nest)
        running_power_2 = start(outer, "mean", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_power_2 = feed(running_power_2, inner, x * x)
        power_2 = outcome(running_power_2, outer, 0, 0)
        part = rsqrt(power_2 + epsilon)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            gain = real(read(GAIN, inner))
            write(Y, inner, x * part * gain)

    return kernel
