# Generated from arithmetic/asinh.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Asinh."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, log, log1p, select, sqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# a = abs(x)
# size = log(a) + 0.6931471805599453 if a > 1e9 else log1p(a + a * a / (1 + sqrt(1 + a * a)))
# y = x if x == 0 else -size if x < 0 else size
def asinh_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        a = absolute(x)
        part = a * a
        size = select(
            a > real(1000000000.0),
            log(a) + real(0.6931471805599453),
            log1p(a + part / (real(1.0) + sqrt(real(1.0) + part))),
        )
        write(Y, outer, select(x == real(0.0), x, select(x < real(0.0), -size, size)))

    return kernel
