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
def reduce_l2_backward_usual_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, USUAL: GridOperand) -> None:
        outer = outer_place(nest)
        running_usual = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_usual = feed(running_usual, inner, x * x)
        usual = outcome(running_usual, outer, 0, 0)
        write(USUAL, outer, usual)

    return kernel


# shrunk[b] = sum((x[b, k] * shrink if abs(x[b, k]) > 1e7 else 0) ** 2 for k in K)
def reduce_l2_backward_shrunk_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, SHRUNK: GridOperand, largest_square: ThreadTile, shrink: ThreadTile,
        least_square: ThreadTile, grow: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        shrink_2 = select(
            real(INF) > largest_square, shrink, select(real(INF) < least_square, grow, real(1.0)),
        )
        running_shrunk = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = select(absolute(x) > real(10000000.0), x * shrink_2, real(0.0))
            running_shrunk = feed(running_shrunk, inner, part * part)
        shrunk = outcome(running_shrunk, outer, 0, 0)
        write(SHRUNK, outer, shrunk)

    return kernel


# grown[b] = sum((x[b, k] * grow) ** 2 for k in K)
def reduce_l2_backward_grown_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, X: GridOperand, GROWN: GridOperand, largest_square: ThreadTile, shrink: ThreadTile,
        least_square: ThreadTile, grow: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        grow_2 = select(real(0.0) > largest_square, shrink, select(real(0.0) < least_square, grow, real(1.0)))
        running_grown = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            part = x * grow_2
            running_grown = feed(running_grown, inner, part * part)
        grown = outcome(running_grown, outer, 0, 0)
        write(GROWN, outer, grown)

    return kernel


# unit[b] = rescale(usual[b])
# the gradient through grown[b] = sum((x[b, k] * grow) ** 2 for k in K)
# the gradient through shrunk[b] = sum((x[b, k] * shrink if abs(x[b, k]) > 1e7 else 0) ** 2 for k in K)
# the gradient through usual[b] = sum(x[b, k] ** 2 for k in K)
def reduce_l2_backward_usual_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, USUAL: GridOperand, SHRUNK: GridOperand, GROWN: GridOperand, Y_GRAD: GridOperand,
        GROWN_GRAD: GridOperand, SHRUNK_GRAD: GridOperand, USUAL_GRAD: GridOperand,
        largest_square: ThreadTile, shrink: ThreadTile, least_square: ThreadTile, grow: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        usual = real(read(USUAL, outer))
        unit = select(usual > largest_square, shrink, select(usual < least_square, grow, real(1.0)))
        part = unit < real(1.0)
        shrunk = real(read(SHRUNK, outer))
        part_2 = unit > real(1.0)
        grown = real(read(GROWN, outer))
        part_3 = select(part, shrunk, select(part_2, grown, usual))
        part_4 = part_3 != real(0.0)
        y_grad = real(read(Y_GRAD, outer))
        part_5 = real(0.5) * (y_grad / unit) / sqrt(part_3)
        grown_grad = select(part_4, select(part, real(0.0), select(part_2, part_5, real(0.0))), real(0.0))
        shrunk_grad = select(part_4, select(part, part_5, real(0.0)), real(0.0))
        usual_grad = select(part_4, select(part, real(0.0), select(part_2, real(0.0), part_5)), real(0.0))
        write(GROWN_GRAD, outer, grown_grad)
        write(SHRUNK_GRAD, outer, shrunk_grad)
        write(USUAL_GRAD, outer, usual_grad)

    return kernel


# the gradient of x
def reduce_l2_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, GROWN_GRAD: GridOperand, X: GridOperand, SHRUNK_GRAD: GridOperand,
        USUAL_GRAD: GridOperand, X_GRAD: GridOperand, largest_square: ThreadTile, shrink: ThreadTile,
        least_square: ThreadTile, grow: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        grown_grad = real(read(GROWN_GRAD, outer))
        x = real(read(X, outer))
        grow_2 = select(real(0.0) > largest_square, shrink, select(real(0.0) < least_square, grow, real(1.0)))
        shrunk_grad = real(read(SHRUNK_GRAD, outer))
        part = absolute(x) > real(10000000.0)
        shrink_2 = select(
            real(INF) > largest_square, shrink, select(real(INF) < least_square, grow, real(1.0)),
        )
        usual_grad = real(read(USUAL_GRAD, outer))
        write(
            X_GRAD,
            outer,
            select(grown_grad != real(0.0), grown_grad * (real(2.0) * (x * grow_2)) * grow_2, real(0.0))
            + select(
                shrunk_grad != real(0.0),
                select(
                    part,
                    shrunk_grad * (real(2.0) * select(part, x * shrink_2, real(0.0))) * shrink_2,
                    real(0.0),
                ),
                real(0.0),
            )
            + select(usual_grad != real(0.0), usual_grad * (real(2.0) * x), real(0.0)),
        )

    return kernel
