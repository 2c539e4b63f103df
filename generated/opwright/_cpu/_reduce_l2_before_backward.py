# Generated from reduction/reduce_l2.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of ReduceL2."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import INF, absolute, converter, select, sqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)


# usual[b] = sum(x[b, k] ** 2 for k in K)
# shrunk[b] = sum((x[b, k] * shrink if abs(x[b, k]) > 1e7 else 0) ** 2 for k in K)
# grown[b] = sum((x[b, k] * grow) ** 2 for k in K)
# unit[b] = rescale(usual[b])
# y[b] = sqrt(shrunk[b] if unit[b] < 1 else grown[b] if unit[b] > 1 else usual[b]) / unit[b]
def reduce_l2_before_backward_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, USUAL, SHRUNK, GROWN, Y] = operands(variant)
    [real] = map(converter, variant.types)
    running_usual = reducer(variant, 0, "sum", real)
    running_shrunk = reducer(variant, 1, "sum", real)
    running_grown = reducer(variant, 2, "sum", real)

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
            grow_2 = select(
                real(0.0) > largest_square, shrink, select(real(0.0) < least_square, grow, real(1.0)),
            )
            for inner in inner_steps(running_usual, running_shrunk, running_grown):
                x = read(X, inner, real)
                part = select(absolute(x) > real(10000000.0), x * shrink_2, real(0.0))
                part_2 = x * grow_2
                feed(running_usual, x * x)
                feed(running_shrunk, part * part)
                feed(running_grown, part_2 * part_2)
            if save_partial_results(nest):
                continue
            usual = outcome(running_usual)
            shrunk = outcome(running_shrunk)
            grown = outcome(running_grown)
            unit = select(usual > largest_square, shrink, select(usual < least_square, grow, real(1.0)))
            write(USUAL, outer, usual)
            write(SHRUNK, outer, shrunk)
            write(GROWN, outer, grown)
            write(
                Y,
                outer,
                sqrt(select(unit < real(1.0), shrunk, select(unit > real(1.0), grown, usual))) / unit,
            )
        return status()

    return kernel
