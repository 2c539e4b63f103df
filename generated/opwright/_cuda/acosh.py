# Generated from arithmetic/acosh.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Acosh."""

from typing import Any

from opwright_runtime._cuda.emit.functions import NAN, converter, log, log1p, select, sqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# over = x - 1 if x >= 1 else nan
# y = log(x) + 0.6931471805599453 if x > 1e9 else log1p(over + sqrt(over * (over + 2)))
def acosh_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        over = select(x >= real(1.0), x - real(1.0), real(NAN))
        write(
            Y,
            outer,
            select(
                x > real(1000000000.0),
                log(x) + real(0.6931471805599453),
                log1p(over + sqrt(over * (over + real(2.0)))),
            ),
        )

    return kernel
