# Generated from reduction/reduce_l2.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReduceL2."""

from typing import Any

from opwright_runtime._cuda.emit.functions import INF, absolute, converter, select, sqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# usual[b] = sum(x[b, k] ** 2 for k in K)
# shrunk[b] = sum((x[b, k] * shrink if abs(x[b, k]) > 1e7 else 0) ** 2 for k in K)
# grown[b] = sum((x[b, k] * grow) ** 2 for k in K)
# unit[b] = rescale(usual[b])
# y[b] = sqrt(shrunk[b] if unit[b] < 1 else grown[b] if unit[b] > 1 else usual[b]) / unit[b]
def reduce_l2_before_backward_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, USUAL: GridOperand, SHRUNK: GridOperand, GROWN: GridOperand,
        Y: GridOperand, largest_square: ThreadTile, shrink: ThreadTile, least_square: ThreadTile,
        grow: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        shrink_2 = select(
            real(INF) > largest_square, shrink, select(real(INF) < least_square, grow, real(1.0)),
        )
        grow_2 = select(real(0.0) > largest_square, shrink, select(real(0.0) < least_square, grow, real(1.0)))
        running_usual = start(outer, "sum", real)
        running_shrunk = start(outer, "sum", real)
        running_grown = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = select(absolute(x) > real(10000000.0), x * shrink_2, real(0.0))
            part_2 = x * grow_2
            running_usual = feed(running_usual, inner, x * x)
            running_shrunk = feed(running_shrunk, inner, part * part)
            running_grown = feed(running_grown, inner, part_2 * part_2)
        usual = outcome(running_usual, outer, 0, 0)
        shrunk = outcome(running_shrunk, outer, 0, 1)
        grown = outcome(running_grown, outer, 0, 2)
        unit = select(usual > largest_square, shrink, select(usual < least_square, grow, real(1.0)))
        write(USUAL, outer, usual)
        write(SHRUNK, outer, shrunk)
        write(GROWN, outer, grown)
        write(Y, outer, sqrt(select(unit < real(1.0), shrunk, select(unit > real(1.0), grown, usual))) / unit)

    return kernel
