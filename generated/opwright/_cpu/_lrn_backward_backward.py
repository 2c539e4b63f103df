# Generated from normalization/lrn.yaml by templates/cpu/{window,nest}.py.j2. Do not edit.
"""The CPU kernels of LRNBackwardBackward."""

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
def lrn_backward_backward_energy_sum_grad_window(variant: WindowVariant) -> Any:
    [X, Y_GRAD, X_2, ENERGY, ROOT, ROOT_GRAD, ENERGY_GRAD, ENERGY_SUM_GRAD] = range(8)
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
        here.write(ROOT_GRAD, root_grad)
        here.write(ENERGY_GRAD, energy_grad)
        here.write(ENERGY_SUM_GRAD, energy_sum_grad)

    return window_kernel(variant, equations)


def lrn_backward_backward_energy_sum_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, Y_GRAD, X_2, ENERGY, ROOT, ROOT_GRAD, ENERGY_GRAD, ENERGY_SUM_GRAD] = operands(variant)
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
            write(ROOT_GRAD, outer, root_grad)
            write(ENERGY_GRAD, outer, energy_grad)
            write(ENERGY_SUM_GRAD, outer, energy_sum_grad)
        return status()

    return kernel


# the gradient through the gradient through energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in
#     window(p))
def lrn_backward_backward_x_grad_windows_window(variant: WindowVariant) -> Any:
    [ENERGY_SUM_GRAD, X_GRAD_GRAD, X_GRAD_WINDOWS] = range(3)

    def equations(here: Position) -> None:
        [real, int64] = here.types
        x_grad_grad = here.read(X_GRAD_GRAD, real)

        def terms(cell: Cell) -> Any:
            energy_sum_grad = cell.read(ENERGY_SUM_GRAD, real)
            part = x_grad_grad * energy_sum_grad
            return [[select(energy_sum_grad != real(0.0), part + part, real(0.0))]]

        [x_grad_windows] = here.reduce(terms, [("sum", real)])
        here.write(X_GRAD_WINDOWS, x_grad_windows)

    return window_kernel(variant, equations)


def lrn_backward_backward_x_grad_windows_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [ENERGY_SUM_GRAD, X_GRAD_GRAD, X_GRAD_WINDOWS] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_grad_windows = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            for inner in inner_steps(running_x_grad_windows):
                energy_sum_grad = read(ENERGY_SUM_GRAD, inner, real)
                part = x_grad_grad * energy_sum_grad
                feed(running_x_grad_windows, select(energy_sum_grad != real(0.0), part + part, real(0.0)))
            if save_partial_results(nest):
                continue
            x_grad_windows = outcome(running_x_grad_windows)
            write(X_GRAD_WINDOWS, outer, x_grad_windows)
        return status()

    return kernel


# the gradient through the gradient through energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in
#     window(p))
# the gradient through the gradient through root[b, p] = sqrt(energy[b, p])
# the gradient through root[b, p] = sqrt(energy[b, p])
# the gradient through energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
def lrn_backward_backward_energy_sum_grad_2_window(variant: WindowVariant) -> Any:
    [
        ENERGY_SUM_GRAD, X_GRAD_GRAD, X, ENERGY_GRAD, ENERGY, ROOT, Y_GRAD, ROOT_GRAD, X_2, X_GRAD_GRAD_2,
        ENERGY_GRAD_GRAD, X_GRAD_TERMS, ROOT_GRAD_GRAD, X_GRAD_TERMS_2, ENERGY_SUM_GRAD_2,
    ] = range(15)
    [beta_is_0_5, beta_is_0_75] = variant.flags

    def equations(here: Position) -> None:
        [real, int64] = here.types
        weight = here.scalar(0, real)
        beta = here.scalar(1, real)
        energy_sum_grad = here.read(ENERGY_SUM_GRAD, real)
        part = energy_sum_grad != real(0.0)
        energy_grad = here.read(ENERGY_GRAD, real)
        energy = here.read(ENERGY, real)
        part_4 = energy != real(0.0)
        part_5 = beta != real(0.0)
        part_6 = beta - real(1.0)
        part_7 = select(part_5, beta * power(energy, part_6), real(0.0))
        root = here.read(ROOT, real)
        part_9 = sqrt(root)
        part_10 = root * part_9 if beta_is_0_75 else root if beta_is_0_5 else power(energy, beta)
        y_grad = here.read(Y_GRAD, real)
        root_grad = here.read(ROOT_GRAD, real)
        part_12 = root_grad != real(0.0)
        part_13 = sqrt(energy)
        x_2 = here.read(X_2, real)
        part_20 = x_2 / part_10
        part_21 = y_grad * part_20 / part_10
        part_23 = -part_21
        x_grad_grad_2 = here.read(X_GRAD_GRAD_2, real)
        part_26 = -(x_grad_grad_2 * (y_grad / part_10) / part_10)

        def terms(cell: Cell) -> Any:
            x_grad_grad = cell.read(X_GRAD_GRAD, real)
            x = cell.read(X, real)
            part_2 = x_grad_grad * x
            return [[select(part, part_2 + part_2, real(0.0))]]

        [energy_sum_grad_grad_windows] = here.reduce(terms, [("sum", real)])
        energy_grad_grad = select(
            energy_sum_grad_grad_windows != real(0.0),
            select(energy_grad != real(0.0), energy_sum_grad_grad_windows * weight, real(0.0)),
            real(0.0),
        )
        part_3 = energy_grad_grad != real(0.0)
        part_8 = -(energy_grad_grad * part_7)
        part_11 = part_8 / part_10 * y_grad
        x_grad_terms = select(
            part_3,
            real(0.0)
            if beta_is_0_75
            else real(0.0) if beta_is_0_5 else select(part_4, part_11 / part_10, real(0.0)),
            real(0.0),
        )
        root_grad_grad = select(
            part_3,
            select(part_12, select(part_4, energy_grad_grad / part_13 * real(0.5), real(0.0)), real(0.0)),
            real(0.0),
        )
        part_14 = root_grad_grad != real(0.0)
        part_15 = root_grad_grad / part_9 * real(0.5)
        part_16 = (
            (root_grad_grad * part_9 if beta_is_0_75 else real(0.0))
            + (part_15 * root if beta_is_0_75 else real(0.0))
            + (real(0.0) if beta_is_0_75 else root_grad_grad if beta_is_0_5 else real(0.0))
        )
        part_17 = part_16 != real(0.0)
        part_18 = -part_16
        part_19 = part_18 / part_10 * y_grad
        x_grad_terms_2 = select(part_14, select(part_17, part_19 / part_10, real(0.0)), real(0.0))
        part_22 = -(part_8 * part_21 / part_10) - part_11 * part_20 / part_10
        part_24 = -(part_18 * part_21 / part_10) - part_19 * part_20 / part_10
        part_25 = (
            (root_grad_grad * part_23 if beta_is_0_75 else real(0.0))
            + (
                -(root_grad_grad * (real(0.5) * (part_23 * root) / part_9) / part_9)
                if beta_is_0_75
                else real(0.0)
            )
            + select(part_17, part_24 * root if beta_is_0_75 else real(0.0), real(0.0))
        )
        root_grad_2 = (
            select(
                part_3,
                real(0.0)
                if beta_is_0_75
                else real(0.0)
                if beta_is_0_5
                else select(part_4, part_22 * part_9 if beta_is_0_75 else real(0.0), real(0.0)),
                real(0.0),
            )
            + select(
                part_3,
                real(0.0)
                if beta_is_0_75
                else real(0.0)
                if beta_is_0_5
                else select(
                    part_4, real(0.5) * (part_22 * root) / part_9 if beta_is_0_75 else real(0.0), real(0.0),
                ),
                real(0.0),
            )
            + select(
                part_3,
                real(0.0)
                if beta_is_0_75
                else real(0.0)
                if beta_is_0_5
                else select(
                    part_4, real(0.0) if beta_is_0_75 else part_22 if beta_is_0_5 else real(0.0), real(0.0),
                ),
                real(0.0),
            )
            + select(part_14, part_15 * part_23 if beta_is_0_75 else real(0.0), real(0.0))
            + select(
                part_14,
                select(part_17, part_24 * part_9 if beta_is_0_75 else real(0.0), real(0.0)),
                real(0.0),
            )
            + select(
                part_14, select(part_25 != real(0.0), real(0.5) * part_25 / part_9, real(0.0)), real(0.0),
            )
            + select(
                part_14,
                select(
                    part_17, real(0.0) if beta_is_0_75 else part_24 if beta_is_0_5 else real(0.0), real(0.0),
                ),
                real(0.0),
            )
            + (part_26 * part_9 if beta_is_0_75 else real(0.0))
            + (real(0.5) * (part_26 * root) / part_9 if beta_is_0_75 else real(0.0))
            + (real(0.0) if beta_is_0_75 else part_26 if beta_is_0_5 else real(0.0))
        )
        energy_grad_2 = (
            select(
                part_3,
                real(0.0)
                if beta_is_0_75
                else real(0.0)
                if beta_is_0_5
                else select(
                    part_4,
                    real(0.0)
                    if beta_is_0_75
                    else real(0.0) if beta_is_0_5 else select(part_4, part_22 * part_7, real(0.0)),
                    real(0.0),
                ),
                real(0.0),
            )
            + select(
                part_3,
                real(0.0)
                if beta_is_0_75
                else real(0.0)
                if beta_is_0_5
                else select(
                    part_4,
                    select(
                        part_5,
                        select(
                            part_4,
                            energy_grad_grad
                            * part_23
                            * beta
                            * select(
                                part_6 != real(0.0), part_6 * power(energy, part_6 - real(1.0)), real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                real(0.0),
            )
            + select(
                part_3,
                select(
                    part_12,
                    select(
                        part_4,
                        select(
                            part_4,
                            real(0.5)
                            * -(energy_grad_grad * (real(0.5) * root_grad / part_13) / part_13)
                            / part_13,
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                ),
                real(0.0),
            )
            + select(
                part_14,
                select(
                    part_17,
                    real(0.0)
                    if beta_is_0_75
                    else real(0.0) if beta_is_0_5 else select(part_4, part_24 * part_7, real(0.0)),
                    real(0.0),
                ),
                real(0.0),
            )
            + (
                real(0.0)
                if beta_is_0_75
                else real(0.0) if beta_is_0_5 else select(part_4, part_26 * part_7, real(0.0))
            )
            + select(
                root_grad_2 != real(0.0),
                select(part_4, real(0.5) * root_grad_2 / part_13, real(0.0)),
                real(0.0),
            )
        )
        energy_sum_grad_2 = select(energy_grad_2 != real(0.0), energy_grad_2 * weight, real(0.0))
        here.write(ENERGY_GRAD_GRAD, energy_grad_grad)
        here.write(X_GRAD_TERMS, x_grad_terms)
        here.write(ROOT_GRAD_GRAD, root_grad_grad)
        here.write(X_GRAD_TERMS_2, x_grad_terms_2)
        here.write(ENERGY_SUM_GRAD_2, energy_sum_grad_2)

    return window_kernel(variant, equations)


def lrn_backward_backward_energy_sum_grad_2_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [
        ENERGY_SUM_GRAD, X_GRAD_GRAD, X, ENERGY_GRAD, ENERGY, ROOT, Y_GRAD, ROOT_GRAD, X_2, X_GRAD_GRAD_2,
        ENERGY_GRAD_GRAD, X_GRAD_TERMS, ROOT_GRAD_GRAD, X_GRAD_TERMS_2, ENERGY_SUM_GRAD_2,
    ] = operands(variant)
    [real] = map(converter, variant.types)
    [beta_is_0_5, beta_is_0_75] = variant.flags
    running_energy_sum_grad_grad_windows = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        weight = scalar(0, real)
        beta = scalar(1, real)
        for outer in outer_steps(lo, hi):
            energy_sum_grad = read(ENERGY_SUM_GRAD, outer, real)
            part = energy_sum_grad != real(0.0)
            energy_grad = read(ENERGY_GRAD, outer, real)
            energy = read(ENERGY, outer, real)
            part_4 = energy != real(0.0)
            part_5 = beta != real(0.0)
            part_6 = beta - real(1.0)
            part_7 = select(part_5, beta * power(energy, part_6), real(0.0))
            root = read(ROOT, outer, real)
            part_9 = sqrt(root)
            part_10 = root * part_9 if beta_is_0_75 else root if beta_is_0_5 else power(energy, beta)
            y_grad = read(Y_GRAD, outer, real)
            root_grad = read(ROOT_GRAD, outer, real)
            part_12 = root_grad != real(0.0)
            part_13 = sqrt(energy)
            x_2 = read(X_2, outer, real)
            part_20 = x_2 / part_10
            part_21 = y_grad * part_20 / part_10
            part_23 = -part_21
            x_grad_grad_2 = read(X_GRAD_GRAD_2, outer, real)
            part_26 = -(x_grad_grad_2 * (y_grad / part_10) / part_10)
            for inner in inner_steps(running_energy_sum_grad_grad_windows):
                x_grad_grad = read(X_GRAD_GRAD, inner, real)
                x = read(X, inner, real)
                part_2 = x_grad_grad * x
                feed(running_energy_sum_grad_grad_windows, select(part, part_2 + part_2, real(0.0)))
            if save_partial_results(nest):
                continue
            energy_sum_grad_grad_windows = outcome(running_energy_sum_grad_grad_windows)
            energy_grad_grad = select(
                energy_sum_grad_grad_windows != real(0.0),
                select(energy_grad != real(0.0), energy_sum_grad_grad_windows * weight, real(0.0)),
                real(0.0),
            )
            part_3 = energy_grad_grad != real(0.0)
            part_8 = -(energy_grad_grad * part_7)
            part_11 = part_8 / part_10 * y_grad
            x_grad_terms = select(
                part_3,
                real(0.0)
                if beta_is_0_75
                else real(0.0) if beta_is_0_5 else select(part_4, part_11 / part_10, real(0.0)),
                real(0.0),
            )
            root_grad_grad = select(
                part_3,
                select(part_12, select(part_4, energy_grad_grad / part_13 * real(0.5), real(0.0)), real(0.0)),
                real(0.0),
            )
            part_14 = root_grad_grad != real(0.0)
            part_15 = root_grad_grad / part_9 * real(0.5)
            part_16 = (
                (root_grad_grad * part_9 if beta_is_0_75 else real(0.0))
                + (part_15 * root if beta_is_0_75 else real(0.0))
                + (real(0.0) if beta_is_0_75 else root_grad_grad if beta_is_0_5 else real(0.0))
            )
            part_17 = part_16 != real(0.0)
            part_18 = -part_16
            part_19 = part_18 / part_10 * y_grad
            x_grad_terms_2 = select(part_14, select(part_17, part_19 / part_10, real(0.0)), real(0.0))
            part_22 = -(part_8 * part_21 / part_10) - part_11 * part_20 / part_10
            part_24 = -(part_18 * part_21 / part_10) - part_19 * part_20 / part_10
            part_25 = (
                (root_grad_grad * part_23 if beta_is_0_75 else real(0.0))
                + (
                    -(root_grad_grad * (real(0.5) * (part_23 * root) / part_9) / part_9)
                    if beta_is_0_75
                    else real(0.0)
                )
                + select(part_17, part_24 * root if beta_is_0_75 else real(0.0), real(0.0))
            )
            root_grad_2 = (
                select(
                    part_3,
                    real(0.0)
                    if beta_is_0_75
                    else real(0.0)
                    if beta_is_0_5
                    else select(part_4, part_22 * part_9 if beta_is_0_75 else real(0.0), real(0.0)),
                    real(0.0),
                )
                + select(
                    part_3,
                    real(0.0)
                    if beta_is_0_75
                    else real(0.0)
                    if beta_is_0_5
                    else select(
                        part_4,
                        real(0.5) * (part_22 * root) / part_9 if beta_is_0_75 else real(0.0),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_3,
                    real(0.0)
                    if beta_is_0_75
                    else real(0.0)
                    if beta_is_0_5
                    else select(
                        part_4,
                        real(0.0) if beta_is_0_75 else part_22 if beta_is_0_5 else real(0.0),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(part_14, part_15 * part_23 if beta_is_0_75 else real(0.0), real(0.0))
                + select(
                    part_14,
                    select(part_17, part_24 * part_9 if beta_is_0_75 else real(0.0), real(0.0)),
                    real(0.0),
                )
                + select(
                    part_14, select(part_25 != real(0.0), real(0.5) * part_25 / part_9, real(0.0)), real(0.0),
                )
                + select(
                    part_14,
                    select(
                        part_17,
                        real(0.0) if beta_is_0_75 else part_24 if beta_is_0_5 else real(0.0),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + (part_26 * part_9 if beta_is_0_75 else real(0.0))
                + (real(0.5) * (part_26 * root) / part_9 if beta_is_0_75 else real(0.0))
                + (real(0.0) if beta_is_0_75 else part_26 if beta_is_0_5 else real(0.0))
            )
            energy_grad_2 = (
                select(
                    part_3,
                    real(0.0)
                    if beta_is_0_75
                    else real(0.0)
                    if beta_is_0_5
                    else select(
                        part_4,
                        real(0.0)
                        if beta_is_0_75
                        else real(0.0) if beta_is_0_5 else select(part_4, part_22 * part_7, real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_3,
                    real(0.0)
                    if beta_is_0_75
                    else real(0.0)
                    if beta_is_0_5
                    else select(
                        part_4,
                        select(
                            part_5,
                            select(
                                part_4,
                                energy_grad_grad
                                * part_23
                                * beta
                                * select(
                                    part_6 != real(0.0),
                                    part_6 * power(energy, part_6 - real(1.0)),
                                    real(0.0),
                                ),
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_3,
                    select(
                        part_12,
                        select(
                            part_4,
                            select(
                                part_4,
                                real(0.5)
                                * -(energy_grad_grad * (real(0.5) * root_grad / part_13) / part_13)
                                / part_13,
                                real(0.0),
                            ),
                            real(0.0),
                        ),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    part_14,
                    select(
                        part_17,
                        real(0.0)
                        if beta_is_0_75
                        else real(0.0) if beta_is_0_5 else select(part_4, part_24 * part_7, real(0.0)),
                        real(0.0),
                    ),
                    real(0.0),
                )
                + (
                    real(0.0)
                    if beta_is_0_75
                    else real(0.0) if beta_is_0_5 else select(part_4, part_26 * part_7, real(0.0))
                )
                + select(
                    root_grad_2 != real(0.0),
                    select(part_4, real(0.5) * root_grad_2 / part_13, real(0.0)),
                    real(0.0),
                )
            )
            energy_sum_grad_2 = select(energy_grad_2 != real(0.0), energy_grad_2 * weight, real(0.0))
            write(ENERGY_GRAD_GRAD, outer, energy_grad_grad)
            write(X_GRAD_TERMS, outer, x_grad_terms)
            write(ROOT_GRAD_GRAD, outer, root_grad_grad)
            write(X_GRAD_TERMS_2, outer, x_grad_terms_2)
            write(ENERGY_SUM_GRAD_2, outer, energy_sum_grad_2)
        return status()

    return kernel


# the gradient through energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
# the gradient of x
def lrn_backward_backward_x_grad_window(variant: WindowVariant) -> Any:
    [ENERGY_SUM_GRAD, X, X_GRAD_WINDOWS_2, X_GRAD_TERMS, X_GRAD_TERMS_2, X_GRAD] = range(6)

    def equations(here: Position) -> None:
        [real, int64] = here.types
        x = here.read(X, real)
        x_grad_windows_2 = here.read(X_GRAD_WINDOWS_2, real)
        x_grad_terms = here.read(X_GRAD_TERMS, real)
        x_grad_terms_2 = here.read(X_GRAD_TERMS_2, real)

        def terms(cell: Cell) -> Any:
            energy_sum_grad = cell.read(ENERGY_SUM_GRAD, real)
            part = energy_sum_grad * x
            return [[select(energy_sum_grad != real(0.0), part + part, real(0.0))]]

        [x_grad_windows] = here.reduce(terms, [("sum", real)])
        here.write(X_GRAD, x_grad_windows_2 + x_grad_terms + x_grad_terms_2 + x_grad_windows)

    return window_kernel(variant, equations)


def lrn_backward_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [ENERGY_SUM_GRAD, X, X_GRAD_WINDOWS_2, X_GRAD_TERMS, X_GRAD_TERMS_2, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    running_x_grad_windows = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            x_grad_windows_2 = read(X_GRAD_WINDOWS_2, outer, real)
            x_grad_terms = read(X_GRAD_TERMS, outer, real)
            x_grad_terms_2 = read(X_GRAD_TERMS_2, outer, real)
            for inner in inner_steps(running_x_grad_windows):
                energy_sum_grad = read(ENERGY_SUM_GRAD, inner, real)
                part = energy_sum_grad * x
                feed(running_x_grad_windows, select(energy_sum_grad != real(0.0), part + part, real(0.0)))
            if save_partial_results(nest):
                continue
            x_grad_windows = outcome(running_x_grad_windows)
            write(X_GRAD, outer, x_grad_windows_2 + x_grad_terms + x_grad_terms_2 + x_grad_windows)
        return status()

    return kernel


# the gradient of y_grad
def lrn_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [ENERGY_GRAD_GRAD, ENERGY, ROOT, X, ROOT_GRAD_GRAD, X_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [beta_is_0_5, beta_is_0_75] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        beta = scalar(0, real)
        for outer in outer_steps(lo, hi):
            energy_grad_grad = read(ENERGY_GRAD_GRAD, outer, real)
            energy = read(ENERGY, outer, real)
            root = read(ROOT, outer, real)
            part = sqrt(root)
            part_2 = root * part if beta_is_0_75 else root if beta_is_0_5 else power(energy, beta)
            x = read(X, outer, real)
            part_3 = x / part_2
            root_grad_grad = read(ROOT_GRAD_GRAD, outer, real)
            part_4 = (
                (root_grad_grad * part if beta_is_0_75 else real(0.0))
                + (root_grad_grad / part * real(0.5) * root if beta_is_0_75 else real(0.0))
                + (real(0.0) if beta_is_0_75 else root_grad_grad if beta_is_0_5 else real(0.0))
            )
            x_grad_grad = read(X_GRAD_GRAD, outer, real)
            write(
                Y_GRAD_GRAD,
                outer,
                select(
                    energy_grad_grad != real(0.0),
                    real(0.0)
                    if beta_is_0_75
                    else real(0.0)
                    if beta_is_0_5
                    else select(
                        energy != real(0.0),
                        -(
                            energy_grad_grad
                            * select(beta != real(0.0), beta * power(energy, beta - real(1.0)), real(0.0))
                        )
                        / part_2
                        * part_3,
                        real(0.0),
                    ),
                    real(0.0),
                )
                + select(
                    root_grad_grad != real(0.0),
                    select(part_4 != real(0.0), -part_4 / part_2 * part_3, real(0.0)),
                    real(0.0),
                )
                + x_grad_grad / part_2,
            )
        return status()

    return kernel
