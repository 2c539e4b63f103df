# Generated from contraction/full_connection.yaml by templates/cuda/{product,nest}.py.j2. Do not edit.
"""The CUDA kernels of FullConnection."""

from typing import Any

from opwright_runtime._cuda.emit.engines import multiply_panels, share_totals, zero_totals
from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.panels import (
    await_panels, depth_steps, fetch_ahead, fill_pipeline, open_block, result_at, result_place, result_steps,
)
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand, GridProduct


# y[b, n] = bias[n] + sum(x[b, k] * w[n, k] for k in K)
def full_connection_y_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        product: GridProduct, X: GridOperand, W: GridOperand, BIAS: GridOperand, Y: GridOperand,
    ) -> None:
        block = open_block(product, X, W)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            bias = real(read(BIAS, outer))
            y_sum = result_at(outer)
            write(Y, outer, bias + y_sum)

    return kernel


def full_connection_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, W: GridOperand, BIAS: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        bias = real(read(BIAS, outer))
        running_y_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            w = real(read(W, inner))
            running_y_sum = feed(running_y_sum, inner, x * w)
        y_sum = outcome(running_y_sum, outer, 0, 0)
        write(Y, outer, bias + y_sum)

    return kernel
