# Generated from reduction/reduce_l2.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReduceL2Backward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, absolute, converter, select, sqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# usual[b] = sum(x[b, k] ** 2 for k in K)
def reduce_l2_backward_usual_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, USUAL] = operands(variant)
    [real] = map(converter, variant.types)
    running_usual = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_usual):
                x = read(X, inner, real)
                feed(running_usual, x * x)
            if save_partial_results(nest):
                continue
            usual = outcome(running_usual)
            write(USUAL, outer, usual)
        return status()

    return kernel


# shrunk[b] = sum((x[b, k] * shrink if abs(x[b, k]) > 1e7 else 0) ** 2 for k in K)
def reduce_l2_backward_shrunk_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, SHRUNK] = operands(variant)
    [real] = map(converter, variant.types)
    running_shrunk = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        largest_square = scalar(0, real)
        shrink = scalar(1, real)
        least_square = scalar(2, real)
        grow = scalar(3, real)
        for outer in outer_steps(lo, hi):
            shrink_2 = select(
                real(INF) > largest_square, shrink, select(real(INF) < least_square, grow, real(1.0)),
            )
            for inner in inner_steps(running_shrunk):
                x = read(X, inner, real)
                part = select(absolute(x) > real(10000000.0), x * shrink_2, real(0.0))
                feed(running_shrunk, part * part)
            if save_partial_results(nest):
                continue
            shrunk = outcome(running_shrunk)
            write(SHRUNK, outer, shrunk)
        return status()

    return kernel


# grown[b] = sum((x[b, k] * grow) ** 2 for k in K)
def reduce_l2_backward_grown_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, GROWN] = operands(variant)
    [real] = map(converter, variant.types)
    running_grown = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        largest_square = scalar(0, real)
        shrink = scalar(1, real)
        least_square = scalar(2, real)
        grow = scalar(3, real)
        for outer in outer_steps(lo, hi):
            grow_2 = select(
                real(0.0) > largest_square, shrink, select(real(0.0) < least_square, grow, real(1.0)),
            )
            for inner in inner_steps(running_grown):
                x = read(X, inner, real)
                part = x * grow_2
                feed(running_grown, part * part)
            if save_partial_results(nest):
                continue
            grown = outcome(running_grown)
            write(GROWN, outer, grown)
        return status()

    return kernel


# unit[b] = rescale(usual[b])
# the gradient through grown[b] = sum((x[b, k] * grow) ** 2 for k in K)
# the gradient through shrunk[b] = sum((x[b, k] * shrink if abs(x[b, k]) > 1e7 else 0) ** 2 for k in K)
# the gradient through usual[b] = sum(x[b, k] ** 2 for k in K)
def reduce_l2_backward_usual_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [USUAL, SHRUNK, GROWN, Y_GRAD, GROWN_GRAD, SHRUNK_GRAD, USUAL_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        largest_square = scalar(0, real)
        shrink = scalar(1, real)
        least_square = scalar(2, real)
        grow = scalar(3, real)
        for outer in outer_steps(lo, hi):
            usual = read(USUAL, outer, real)
            unit = select(usual > largest_square, shrink, select(usual < least_square, grow, real(1.0)))
            part = unit < real(1.0)
            shrunk = read(SHRUNK, outer, real)
            part_2 = unit > real(1.0)
            grown = read(GROWN, outer, real)
            part_3 = select(part, shrunk, select(part_2, grown, usual))
            part_4 = part_3 != real(0.0)
            y_grad = read(Y_GRAD, outer, real)
            part_5 = real(0.5) * (y_grad / unit) / sqrt(part_3)
            grown_grad = select(part_4, select(part, real(0.0), select(part_2, part_5, real(0.0))), real(0.0))
            shrunk_grad = select(part_4, select(part, part_5, real(0.0)), real(0.0))
            usual_grad = select(part_4, select(part, real(0.0), select(part_2, real(0.0), part_5)), real(0.0))
            write(GROWN_GRAD, outer, grown_grad)
            write(SHRUNK_GRAD, outer, shrunk_grad)
            write(USUAL_GRAD, outer, usual_grad)
        return status()

    return kernel


# the gradient of x
def reduce_l2_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [GROWN_GRAD, X, SHRUNK_GRAD, USUAL_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        largest_square = scalar(0, real)
        shrink = scalar(1, real)
        least_square = scalar(2, real)
        grow = scalar(3, real)
        for outer in outer_steps(lo, hi):
            grown_grad = read(GROWN_GRAD, outer, real)
            x = read(X, outer, real)
            grow_2 = select(
                real(0.0) > largest_square, shrink, select(real(0.0) < least_square, grow, real(1.0)),
            )
            shrunk_grad = read(SHRUNK_GRAD, outer, real)
            part = absolute(x) > real(10000000.0)
            shrink_2 = select(
                real(INF) > largest_square, shrink, select(real(INF) < least_square, grow, real(1.0)),
            )
            usual_grad = read(USUAL_GRAD, outer, real)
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
        return status()

    return kernel
