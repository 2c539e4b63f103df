# Generated from normalization/lrn.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of LRNBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, power, select, sqrt
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
def lrn_backward_energy_sum_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, ENERGY_SUM: GridOperand) -> None:
        outer = outer_place(nest)
        running_energy_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            running_energy_sum = feed(running_energy_sum, inner, x * x)
        energy_sum = outcome(running_energy_sum, outer, 0, 0)
        write(ENERGY_SUM, outer, energy_sum)

    return kernel


# energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
# root[b, p] = sqrt(energy[b, p])
# the gradient through y[b, p] = x[b, p] / (root[b, p] * sqrt(root[b, p]) if beta == 0.75 else root[b, p] if
#     beta == 0.5 else energy[b, p] ** beta)
# the gradient through root[b, p] = sqrt(energy[b, p])
# the gradient through energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
def lrn_backward_energy_sum_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [beta_is_0_5, beta_is_0_75] = variant.flags

    def kernel(
        nest: GridNest, ENERGY_SUM: GridOperand, Y_GRAD: GridOperand, X: GridOperand,
        X_GRAD_TERMS: GridOperand, ENERGY_SUM_GRAD: GridOperand, bias: ThreadTile, weight: ThreadTile,
        beta: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        energy_sum = real(read(ENERGY_SUM, outer))
        energy = bias + weight * energy_sum
        root = sqrt(energy)
        y_grad = real(read(Y_GRAD, outer))
        part = sqrt(root)
        part_2 = root * part if beta_is_0_75 else root if beta_is_0_5 else power(energy, beta)
        x_grad_terms = y_grad / part_2
        x = real(read(X, outer))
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
                root_grad != real(0.0), select(part_4, real(0.5) * root_grad / root, real(0.0)), real(0.0),
            )
        )
        energy_sum_grad = select(energy_grad != real(0.0), energy_grad * weight, real(0.0))
        write(X_GRAD_TERMS, outer, x_grad_terms)
        write(ENERGY_SUM_GRAD, outer, energy_sum_grad)

    return kernel


# the gradient through energy[b, p] = bias + weight * sum(x[b, s] * x[b, s] for s in window(p))
# the gradient of x
def lrn_backward_x_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, ENERGY_SUM_GRAD: GridOperand, X: GridOperand, X_GRAD_TERMS: GridOperand,
        X_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        x_grad_terms = real(read(X_GRAD_TERMS, outer))
        running_x_grad_windows = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            energy_sum_grad = real(read(ENERGY_SUM_GRAD, inner))
            part = energy_sum_grad * x
            running_x_grad_windows = feed(
                running_x_grad_windows, inner, select(energy_sum_grad != real(0.0), part + part, real(0.0)),
            )
        x_grad_windows = outcome(running_x_grad_windows, outer, 0, 0)
        write(X_GRAD, outer, x_grad_terms + x_grad_windows)

    return kernel
