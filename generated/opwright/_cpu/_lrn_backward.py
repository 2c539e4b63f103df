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
# root[b, p] = sqrt(energy[b, p])
# the gradient through root[b, p] = sqrt(energy[b, p])
# the gradient through energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
def lrn_backward_energy_sum_grad_window(variant: WindowVariant) -> Any:
    [X, Y_GRAD, X_2, ENERGY, ROOT, ENERGY_SUM_GRAD] = range(6)
    [beta_is_0_5, beta_is_0_75] = variant.flags

    def equations(here: Position) -> None:
        [real, int64] = here.types
        bias = here.scalar(0, real)
        weight = here.scalar(1, real)
        beta = here.scalar(2, real)
        y_grad = here.read(Y_GRAD, real)
        x_2 = here.read(X_2, real)

        def terms(cell: Cell) -> Any:
            x = cell.read(X, real)
            return [[x * x]]

        [energy_sum] = here.reduce(terms, [("sum", real)], made_of=[X])
        energy = bias + weight * energy_sum
        root = sqrt(energy)
        part = sqrt(root)
        part_2 = root * part if beta_is_0_75 else root if beta_is_0_5 else power(energy, beta)
        part_3 = -(y_grad * (x_2 / part_2) / part_2)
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
                root_grad != real(0.0), select(part_4, real(0.5) * root_grad / root, real(0.0)), real(0.0),
            )
        )
        energy_sum_grad = select(energy_grad != real(0.0), energy_grad * weight, real(0.0))
        here.write(ENERGY, energy)
        here.write(ROOT, root)
        here.write(ENERGY_SUM_GRAD, energy_sum_grad)

    return window_kernel(variant, equations)


def lrn_backward_energy_sum_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_2, ENERGY, ROOT, ENERGY_SUM_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [beta_is_0_5, beta_is_0_75] = variant.flags
    running_energy_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        bias = scalar(0, real)
        weight = scalar(1, real)
        beta = scalar(2, real)
        for outer in outer_steps(lo, hi):
            y_grad = read(Y_GRAD, outer, real)
            x_2 = read(X_2, outer, real)
            for inner in inner_steps(running_energy_sum):
                x = read(X, inner, real)
                feed(running_energy_sum, x * x)
            if save_partial_results(nest):
                continue
            energy_sum = outcome(running_energy_sum)
            energy = bias + weight * energy_sum
            root = sqrt(energy)
            part = sqrt(root)
            part_2 = root * part if beta_is_0_75 else root if beta_is_0_5 else power(energy, beta)
            part_3 = -(y_grad * (x_2 / part_2) / part_2)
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
            write(ENERGY, outer, energy)
            write(ROOT, outer, root)
            write(ENERGY_SUM_GRAD, outer, energy_sum_grad)
        return status()

    return kernel


# the gradient through energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
# the gradient of x
def lrn_backward_x_grad_window(variant: WindowVariant) -> Any:
    [ENERGY_SUM_GRAD, X, Y_GRAD, ROOT, ENERGY, X_GRAD] = range(6)
    [beta_is_0_5, beta_is_0_75] = variant.flags

    def equations(here: Position) -> None:
        [real, int64] = here.types
        beta = here.scalar(0, real)
        x = here.read(X, real)
        y_grad = here.read(Y_GRAD, real)
        root = here.read(ROOT, real)
        energy = here.read(ENERGY, real)

        def terms(cell: Cell) -> Any:
            energy_sum_grad = cell.read(ENERGY_SUM_GRAD, real)
            part = energy_sum_grad * x
            return [[select(energy_sum_grad != real(0.0), part + part, real(0.0))]]

        [x_grad_windows] = here.reduce(terms, [("sum", real)])
        here.write(
            X_GRAD,
            y_grad / (root * sqrt(root) if beta_is_0_75 else root if beta_is_0_5 else power(energy, beta))
            + x_grad_windows,
        )

    return window_kernel(variant, equations)


def lrn_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [ENERGY_SUM_GRAD, X, Y_GRAD, ROOT, ENERGY, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [beta_is_0_5, beta_is_0_75] = variant.flags
    running_x_grad_windows = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        beta = scalar(0, real)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            y_grad = read(Y_GRAD, outer, real)
            root = read(ROOT, outer, real)
            energy = read(ENERGY, outer, real)
            for inner in inner_steps(running_x_grad_windows):
                energy_sum_grad = read(ENERGY_SUM_GRAD, inner, real)
                part = energy_sum_grad * x
                feed(running_x_grad_windows, select(energy_sum_grad != real(0.0), part + part, real(0.0)))
            if save_partial_results(nest):
                continue
            x_grad_windows = outcome(running_x_grad_windows)
            write(
                X_GRAD,
                outer,
                y_grad / (root * sqrt(root) if beta_is_0_75 else root if beta_is_0_5 else power(energy, beta))
                + x_grad_windows,
            )
        return status()

    return kernel
