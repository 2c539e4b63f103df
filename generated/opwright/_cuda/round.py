# Generated from arithmetic/round.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Round."""

from typing import Any

from opwright_runtime._cuda.emit.functions import absolute, converter, int64, rint, select, trunc
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# whole = trunc(x)
# away = whole + (1 if x > 0 else -1) if abs(x - whole) >= 0.5 else whole
# y = round(x) if halves == "even" else away
def round_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [halves_is_even] = variant.flags

    def kernel(nest: GridNest, X: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        whole = trunc(x)
        away = select(
            absolute(x - whole) >= real(0.5), whole + real(select(x > real(0.0), int64(1), int64(-1))), whole,
        )
        write(Y, outer, rint(x) if halves_is_even else away)

    return kernel
