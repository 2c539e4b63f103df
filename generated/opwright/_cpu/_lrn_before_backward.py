# Generated from normalization/lrn.yaml by templates/cpu/{window,nest}.py.j2. Do not edit.
"""The CPU kernels of LRN."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, power, sqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)
from opwright_runtime._cpu.emit.window import Cell, Position, WindowVariant, window_kernel


# energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
# root[b, p] = sqrt(energy[b, p])
# y[b, p] = x[b, p] / (root[b, p] * sqrt(root[b, p]) if beta == 0.75 else root[b, p] if beta == 0.5 else
#     energy[b, p] ** beta)
def lrn_before_backward_y_window(variant: WindowVariant) -> Any:
    [X, X_2, Y] = range(3)
    [beta_is_0_5, beta_is_0_75] = variant.flags

    def equations(here: Position) -> None:
        [real, int64] = here.types
        bias = here.scalar(0, real)
        weight = here.scalar(1, real)
        beta = here.scalar(2, real)
        x_2 = here.read(X_2, real)

        def terms(cell: Cell) -> Any:
            x = cell.read(X, real)
            return [[x * x]]

        [energy_sum] = here.reduce(terms, [("sum", real)], made_of=[X])
        energy = bias + weight * energy_sum
        root = sqrt(energy)
        here.write(
            Y, x_2 / (root * sqrt(root) if beta_is_0_75 else root if beta_is_0_5 else power(energy, beta)),
        )

    return window_kernel(variant, equations)


def lrn_before_backward_y_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, X_2, Y] = operands(variant)
    [real] = map(converter, variant.types)
    [beta_is_0_5, beta_is_0_75] = variant.flags
    running_energy_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        bias = scalar(0, real)
        weight = scalar(1, real)
        beta = scalar(2, real)
        for outer in outer_steps(lo, hi):
            x_2 = read(X_2, outer, real)
            for inner in inner_steps(running_energy_sum):
                x = read(X, inner, real)
                feed(running_energy_sum, x * x)
            if save_partial_results(nest):
                continue
            energy_sum = outcome(running_energy_sum)
            energy = bias + weight * energy_sum
            root = sqrt(energy)
            write(
                Y,
                outer,
                x_2 / (root * sqrt(root) if beta_is_0_75 else root if beta_is_0_5 else power(energy, beta)),
            )
        return status()

    return kernel
