# Generated from normalization/batch_norm.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of BatchNorm."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, rsqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# factor[c] = gain[c] * rsqrt(running_var[c] + epsilon)
def batch_norm_factor_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, GAIN: GridOperand, RUNNING_VAR: GridOperand, FACTOR: GridOperand, epsilon: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        gain = real(read(GAIN, outer))
        running_var = real(read(RUNNING_VAR, outer))
        factor = gain * rsqrt(running_var + epsilon)
        write(FACTOR, outer, factor)

    return kernel


# y[b, c] = (x[b, c] - running_mean[c]) * factor[c] + bias[c]
def batch_norm_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, RUNNING_MEAN: GridOperand, FACTOR: GridOperand, BIAS: GridOperand,
        Y: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        running_mean = real(read(RUNNING_MEAN, outer))
        factor = real(read(FACTOR, outer))
        bias = real(read(BIAS, outer))
        write(Y, outer, (x - running_mean) * factor + bias)

    return kernel
