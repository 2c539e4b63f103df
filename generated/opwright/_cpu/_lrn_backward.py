# Generated from normalization/lrn.yaml by templates/cpu/{window,nest}.py.j2. Do not edit.
"""The CPU kernels of LRNBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, power, select, sqrt
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, scalar, status, write,
)
from opwright_runtime._cpu.emit.window import Cell, Position, WindowVariant, window_kernel


# energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
def lrn_backward_energy_sum_window(variant: WindowVariant) -> Any:
    [X, ENERGY_SUM] = range(2)

    def equations(here: Position) -> None:
        [real, int64] = here.types

        def terms(cell: Cell) -> Any:
            x = cell.read(X, real)
            return [[x * x]]

        [energy_sum] = here.reduce(terms, [("sum", real)], made_of=[X])
        here.write(ENERGY_SUM, energy_sum)

    return window_kernel(variant, equations)


def lrn_backward_energy_sum_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, ENERGY_SUM] = operands(variant)
    [real] = map(converter, variant.types)
    running_energy_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            for inner in inner_steps(running_energy_sum):
                x = read(X, inner, real)
                feed(running_energy_sum, x * x)
            if save_partial_results(nest):
                continue
            energy_sum = outcome(running_energy_sum)
            write(ENERGY_SUM, outer, energy_sum)
        return status()

    return kernel


# energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
# root[b, p] = sqrt(energy[b, p])
# the gradient through y[b, p] = x[b, p] / (root[b, p] * sqrt(root[b, p]) if beta == 0.75 else root[b, p] if
#     beta == 0.5 else energy[b, p] ** beta)
# the gradient through root[b, p] = sqrt(energy[b, p])
# the gradient through energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
def lrn_backward_energy_sum_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [ENERGY_SUM, Y_GRAD, X, X_GRAD_TERMS, ENERGY_SUM_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [beta_is_0_5, beta_is_0_75] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        bias = scalar(0, real)
        weight = scalar(1, real)
        beta = scalar(2, real)
        for outer in outer_steps(lo, hi):
            energy_sum = read(ENERGY_SUM, outer, real)
            energy = bias + weight * energy_sum
            root = sqrt(energy)
            y_grad = read(Y_GRAD, outer, real)
            part = sqrt(root)
            part_2 = root * part if beta_is_0_75 else root if beta_is_0_5 else power(energy, beta)
            x_grad_terms = y_grad / part_2
            x = read(X, outer, real)
            part_3 = -(y_grad * (x / part_2) / part_2)
            root_grad = (
                (part_3 * part if beta_is_0_75 else real(0.0))
                + (real(0.5) * (part_3 * root) / part if beta_is_0_75 else real(0.0))
                + (real(0.0) if beta_is_0_75 else part_3 if beta_is_0_5 else real(0.0))
            )
            part_4 = energy != real(0.0)
            energy_grad = (
                (
                    real(0.0)
                    if beta_is_0_75
                    else real(0.0)
                    if beta_is_0_5
                    else select(
                        part_4,
                        part_3 * select(beta != real(0.0), beta * power(energy, beta - real(1.0)), real(0.0)),
                        real(0.0),
                    )
                )
                + select(
                    root_grad != real(0.0),
                    select(part_4, real(0.5) * root_grad / root, real(0.0)),
                    real(0.0),
                )
            )
            energy_sum_grad = select(energy_grad != real(0.0), energy_grad * weight, real(0.0))
            write(X_GRAD_TERMS, outer, x_grad_terms)
            write(ENERGY_SUM_GRAD, outer, energy_sum_grad)
        return status()

    return kernel


# the gradient through energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
# the gradient of x
def lrn_backward_x_grad_window(variant: WindowVariant) -> Any:
    [ENERGY_SUM_GRAD, X, X_GRAD_TERMS, X_GRAD] = range(4)

    def equations(here: Position) -> None:
        [real, int64] = here.types
        x = here.read(X, real)
        x_grad_terms = here.read(X_GRAD_TERMS, real)

        def terms(cell: Cell) -> Any:
            energy_sum_grad = cell.read(ENERGY_SUM_GRAD, real)
            part = energy_sum_grad * x
            return [[select(energy_sum_grad != real(0.0), part + part, real(0.0))]]

        [x_grad_windows] = here.reduce(terms, [("sum", real)])
        here.write(X_GRAD, x_grad_terms + x_grad_windows)

    return window_kernel(variant, equations)


def lrn_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [ENERGY_SUM_GRAD, X, X_GRAD_TERMS, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_grad_windows = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            x_grad_terms = read(X_GRAD_TERMS, outer, real)
            for inner in inner_steps(running_x_grad_windows):
                energy_sum_grad = read(ENERGY_SUM_GRAD, inner, real)
                part = energy_sum_grad * x
                feed(running_x_grad_windows, select(energy_sum_grad != real(0.0), part + part, real(0.0)))
            if save_partial_results(nest):
                continue
            x_grad_windows = outcome(running_x_grad_windows)
            write(X_GRAD, outer, x_grad_terms + x_grad_windows)
        return status()

    return kernel
