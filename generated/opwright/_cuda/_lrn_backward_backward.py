# Generated from normalization/lrn.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LRNBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, power, select, sqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
# root[b, p] = sqrt(energy[b, p])
# the gradient through root[b, p] = sqrt(energy[b, p])
# the gradient through energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
def lrn_backward_backward_energy_sum_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [beta_is_0_5, beta_is_0_75] = variant.flags

    def kernel(
        nest: GridNest, X: GridOperand, Y_GRAD: GridOperand, X_2: GridOperand, ENERGY: GridOperand,
        ROOT: GridOperand, ROOT_GRAD: GridOperand, ENERGY_GRAD: GridOperand, ENERGY_SUM_GRAD: GridOperand,
        bias: ThreadTile, weight: ThreadTile, beta: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        x_2 = real(read(X_2, outer))
        running_energy_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_energy_sum = feed(running_energy_sum, inner, x * x)
        energy_sum = outcome(running_energy_sum, outer, 0, 0)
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
        write(ENERGY, outer, energy)
        write(ROOT, outer, root)
        write(ROOT_GRAD, outer, root_grad)
        write(ENERGY_GRAD, outer, energy_grad)
        write(ENERGY_SUM_GRAD, outer, energy_sum_grad)

    return kernel


# the gradient through the gradient through energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in
#     window(p))
def lrn_backward_backward_x_grad_windows_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, ENERGY_SUM_GRAD: GridOperand, X_GRAD_GRAD: GridOperand, X_GRAD_WINDOWS: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
        running_x_grad_windows = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            energy_sum_grad = real(read(ENERGY_SUM_GRAD, inner))
            part = x_grad_grad * energy_sum_grad
            running_x_grad_windows = feed(
                running_x_grad_windows, inner, select(energy_sum_grad != real(0.0), part + part, real(0.0)),
            )
        x_grad_windows = outcome(running_x_grad_windows, outer, 0, 0)
        write(X_GRAD_WINDOWS, outer, x_grad_windows)

    return kernel


# the gradient through the gradient through energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in
#     window(p))
# the gradient through the gradient through root[b, p] = sqrt(energy[b, p])
# the gradient through root[b, p] = sqrt(energy[b, p])
# the gradient through energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
def lrn_backward_backward_energy_sum_grad_2_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [beta_is_0_5, beta_is_0_75] = variant.flags

    def kernel(
        nest: GridNest, ENERGY_SUM_GRAD: GridOperand, X_GRAD_GRAD: GridOperand, X: GridOperand,
        ENERGY_GRAD: GridOperand, ENERGY: GridOperand, ROOT: GridOperand, Y_GRAD: GridOperand,
        ROOT_GRAD: GridOperand, X_2: GridOperand, X_GRAD_GRAD_2: GridOperand, ENERGY_GRAD_GRAD: GridOperand,
        X_GRAD_TERMS: GridOperand, ROOT_GRAD_GRAD: GridOperand, X_GRAD_TERMS_2: GridOperand,
        ENERGY_SUM_GRAD_2: GridOperand, weight: ThreadTile, beta: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        energy_sum_grad = real(read(ENERGY_SUM_GRAD, outer))
        part = energy_sum_grad != real(0.0)
        energy_grad = real(read(ENERGY_GRAD, outer))
        energy = real(read(ENERGY, outer))
        part_4 = energy != real(0.0)
        part_5 = beta != real(0.0)
        part_6 = beta - real(1.0)
        part_7 = select(part_5, beta * power(energy, part_6), real(0.0))
        root = real(read(ROOT, outer))
        part_9 = sqrt(root)
        part_10 = root * part_9 if beta_is_0_75 else root if beta_is_0_5 else power(energy, beta)
        y_grad = real(read(Y_GRAD, outer))
        root_grad = real(read(ROOT_GRAD, outer))
        part_12 = root_grad != real(0.0)
        part_13 = sqrt(energy)
        x_2 = real(read(X_2, outer))
        part_20 = x_2 / part_10
        part_21 = y_grad * part_20 / part_10
        part_23 = -part_21
        x_grad_grad_2 = real(read(X_GRAD_GRAD_2, outer))
        part_26 = -(x_grad_grad_2 * (y_grad / part_10) / part_10)
        running_energy_sum_grad_grad_windows = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x_grad_grad = real(read(X_GRAD_GRAD, inner))
            x = real(read(X, inner))
            part_2 = x_grad_grad * x
            running_energy_sum_grad_grad_windows = feed(
                running_energy_sum_grad_grad_windows, inner, select(part, part_2 + part_2, real(0.0)),
            )
        energy_sum_grad_grad_windows = outcome(running_energy_sum_grad_grad_windows, outer, 0, 0)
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
        write(ENERGY_GRAD_GRAD, outer, energy_grad_grad)
        write(X_GRAD_TERMS, outer, x_grad_terms)
        write(ROOT_GRAD_GRAD, outer, root_grad_grad)
        write(X_GRAD_TERMS_2, outer, x_grad_terms_2)
        write(ENERGY_SUM_GRAD_2, outer, energy_sum_grad_2)

    return kernel


# the gradient through energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
# the gradient of x
def lrn_backward_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, ENERGY_SUM_GRAD: GridOperand, X: GridOperand, X_GRAD_WINDOWS_2: GridOperand,
        X_GRAD_TERMS: GridOperand, X_GRAD_TERMS_2: GridOperand, X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        x_grad_windows_2 = real(read(X_GRAD_WINDOWS_2, outer))
        x_grad_terms = real(read(X_GRAD_TERMS, outer))
        x_grad_terms_2 = real(read(X_GRAD_TERMS_2, outer))
        running_x_grad_windows = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            energy_sum_grad = real(read(ENERGY_SUM_GRAD, inner))
            part = energy_sum_grad * x
            running_x_grad_windows = feed(
                running_x_grad_windows, inner, select(energy_sum_grad != real(0.0), part + part, real(0.0)),
            )
        x_grad_windows = outcome(running_x_grad_windows, outer, 0, 0)
        write(X_GRAD, outer, x_grad_windows_2 + x_grad_terms + x_grad_terms_2 + x_grad_windows)

    return kernel


# the gradient of y_grad
def lrn_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [beta_is_0_5, beta_is_0_75] = variant.flags

    def kernel(
        nest: GridNest, ENERGY_GRAD_GRAD: GridOperand, ENERGY: GridOperand, ROOT: GridOperand, X: GridOperand,
        ROOT_GRAD_GRAD: GridOperand, X_GRAD_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand, beta: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        energy_grad_grad = real(read(ENERGY_GRAD_GRAD, outer))
        energy = real(read(ENERGY, outer))
        root = real(read(ROOT, outer))
        part = sqrt(root)
        part_2 = root * part if beta_is_0_75 else root if beta_is_0_5 else power(energy, beta)
        x = real(read(X, outer))
        part_3 = x / part_2
        root_grad_grad = real(read(ROOT_GRAD_GRAD, outer))
        part_4 = (
            (root_grad_grad * part if beta_is_0_75 else real(0.0))
            + (root_grad_grad / part * real(0.5) * root if beta_is_0_75 else real(0.0))
            + (real(0.0) if beta_is_0_75 else root_grad_grad if beta_is_0_5 else real(0.0))
        )
        x_grad_grad = real(read(X_GRAD_GRAD, outer))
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

    return kernel
