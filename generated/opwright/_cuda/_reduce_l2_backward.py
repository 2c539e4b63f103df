# Generated from reduction/reduce_l2.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of ReduceL2Backward."""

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
# the gradient through grown[b] = sum((x[b, k] * grow) ** 2 for k in K)
# the gradient through shrunk[b] = sum((x[b, k] * shrink if abs(x[b, k]) > 1e7 else 0) ** 2 for k in K)
# the gradient through usual[b] = sum(x[b, k] ** 2 for k in K)
# the gradient of x
def reduce_l2_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, X_GRAD: GridOperand, largest_square: ThreadTile,
        shrink: ThreadTile, least_square: ThreadTile, grow: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        shrink_2 = select(
            real(INF) > largest_square, shrink, select(real(INF) < least_square, grow, real(1.0)),
        )
        grow_2 = select(real(0.0) > largest_square, shrink, select(real(0.0) < least_square, grow, real(1.0)))
        y_grad = real(read(Y_GRAD, outer))
        running_usual = start(outer, "sum", real)
        running_shrunk = start(outer, "sum", real)
        running_grown = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = absolute(x) > real(10000000.0)
            part_2 = select(part, x * shrink_2, real(0.0))
            part_3 = x * grow_2
            running_usual = feed(running_usual, inner, x * x)
            running_shrunk = feed(running_shrunk, inner, part_2 * part_2)
            running_grown = feed(running_grown, inner, part_3 * part_3)
        usual = outcome(running_usual, outer, 0, 0)
        shrunk = outcome(running_shrunk, outer, 0, 1)
        grown = outcome(running_grown, outer, 0, 2)
        unit = select(usual > largest_square, shrink, select(usual < least_square, grow, real(1.0)))
        part_4 = unit < real(1.0)
        part_5 = unit > real(1.0)
        part_6 = select(part_4, shrunk, select(part_5, grown, usual))
        part_7 = part_6 != real(0.0)
        part_8 = real(0.5) * (y_grad / unit) / sqrt(part_6)
        grown_grad = select(part_7, select(part_4, real(0.0), select(part_5, part_8, real(0.0))), real(0.0))
        shrunk_grad = select(part_7, select(part_4, part_8, real(0.0)), real(0.0))
        usual_grad = select(part_7, select(part_4, real(0.0), select(part_5, real(0.0), part_8)), real(0.0))
        part_9 = grown_grad != real(0.0)
        part_10 = shrunk_grad != real(0.0)
        part_11 = usual_grad != real(0.0)
        for step in range(inner_steps(outer, 1)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = absolute(x) > real(10000000.0)
            part_2 = select(part, x * shrink_2, real(0.0))
            part_3 = x * grow_2
            write(
                X_GRAD,
                inner,
                select(part_9, grown_grad * (real(2.0) * part_3) * grow_2, real(0.0))
                + select(
                    part_10,
                    select(part, shrunk_grad * (real(2.0) * part_2) * shrink_2, real(0.0)),
                    real(0.0),
                )
                + select(part_11, usual_grad * (real(2.0) * x), real(0.0)),
            )

    return kernel
