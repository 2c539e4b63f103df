# Generated from random/random_uniform.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of RandomUniform."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64, uniform
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# y[s] = low + uniform(seed, s) * (high - low)
def random_uniform_y_nest(variant: GridVariant) -> Any:
    [real, float32] = map(converter, variant.types)

    def kernel(
        nest: GridNest, LOW: GridOperand, SEED: GridOperand, S: GridOperand, HIGH: GridOperand,
        Y: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        low = real(read(LOW, outer))
        seed = int64(read(SEED, outer))
        s = int64(read(S, outer))
        high = real(read(HIGH, outer))
        write(Y, outer, low + real(uniform(seed, s)) * (high - low))

    return kernel
