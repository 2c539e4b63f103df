# Generated from contraction/conv2d_filter_grad.yaml by templates/cuda/{product,nest}.py.j2. Do not edit.
"""The CUDA kernels of Conv2dFilterGrad."""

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


# dw[g, m, c, k] = sum(dy[n, g, m, p] * padded(x[n, g, c, step * p + gap * k - before], 0) for n in N for p in
#     P)
def conv2d_filter_grad_dw_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(product: GridProduct, DY: GridOperand, X: GridOperand, DW: GridOperand) -> None:
        block = open_block(product, DY, X)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            dw_sum = result_at(outer)
            write(DW, outer, dw_sum)

    return kernel


def conv2d_filter_grad_dw_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, DY: GridOperand, X: GridOperand, DW: GridOperand) -> None:
        outer = outer_place(nest)
        running_dw_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            dy = real(read(DY, inner))
            x = real(read(X, inner))
            running_dw_sum = feed(running_dw_sum, inner, dy * x)
        dw_sum = outcome(running_dw_sum, outer, 0, 0)
        write(DW, outer, dw_sum)

    return kernel
