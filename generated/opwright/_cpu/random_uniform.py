# Generated from random/random_uniform.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of RandomUniform."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, uniform
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# y[s] = low + uniform(seed, s) * (high - low)
def random_uniform_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [LOW, SEED, S, HIGH, Y] = operands(variant)
    [real, float32] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            low = read(LOW, outer, real)
            seed = read(SEED, outer, int64)
            s = read(S, outer, int64)
            high = read(HIGH, outer, real)
            write(Y, outer, low + real(uniform(seed, s)) * (high - low))
        return status()

    return kernel
