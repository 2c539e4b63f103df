# Generated from random/random_normal.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of RandomNormal."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, int64, log, sin, sqrt, uniform
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# cosine[s] = sin(2 * pi * (abs(uniform(seed, 2 * s + 1) - 0.5) - 0.25))
# y[s] = centre + scale * sqrt(-2 * log(1 - uniform(seed, 2 * s))) * cosine[s]
def random_normal_y_nest(variant: GridVariant) -> Any:
    [real, float32] = map(converter, variant.types)

    def kernel(
        nest: GridNest, SEED: GridOperand, S: GridOperand, CENTRE: GridOperand, SCALE: GridOperand,
        Y: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        seed = int64(read(SEED, outer))
        s = int64(read(S, outer))
        part = int64(2) * s
        cosine = sin(
            real(2.0)
            * real(3.141592653589793)
            * (absolute(real(uniform(seed, part + int64(1))) - real(0.5)) - real(0.25)),
        )
        centre = real(read(CENTRE, outer))
        scale = real(read(SCALE, outer))
        write(
            Y, outer, centre + scale * sqrt(real(-2.0) * log(real(1.0) - real(uniform(seed, part)))) * cosine,
        )

    return kernel
