# Generated from contraction/matmul_8_bits.yaml by templates/cuda/{nest,product}.py.j2. Do not edit.
"""The CUDA kernels of MatMul8Bits."""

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


# weight[n, g, j] = (float(w[n, g, j]) - zero_point[n, g]) * scale[n, g]
def matmul_8_bits_weight_nest(variant: GridVariant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(
        nest: GridNest, W: GridOperand, ZERO_POINT: GridOperand, SCALE: GridOperand, WEIGHT: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        w = uint8(read(W, outer))
        zero_point = real(read(ZERO_POINT, outer))
        scale = real(read(SCALE, outer))
        weight = (real(w) - zero_point) * scale
        write(WEIGHT, outer, weight)

    return kernel


# y[m, n] = sum(x[m, g, j] * weight[n, g, j] for g in G for j in J)
def matmul_8_bits_y_product(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(product: GridProduct, X: GridOperand, WEIGHT: GridOperand, Y: GridOperand) -> None:
        block = open_block(product, X, WEIGHT)
        totals = zero_totals(block)
        fill_pipeline(block)
        for step in range(depth_steps(block)):
            await_panels(block)
            fetch_ahead(block, step)
            totals = multiply_panels(block, step, totals)
        share_totals(block, totals)
        for step in range(result_steps(block)):
            outer = result_place(block, step)
            y_sum = result_at(outer)
            write(Y, outer, y_sum)

    return kernel


def matmul_8_bits_y_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, WEIGHT: GridOperand, Y: GridOperand) -> None:
        outer = outer_place(nest)
        running_y_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = real(read(X, inner))
            weight = real(read(WEIGHT, inner))
            running_y_sum = feed(running_y_sum, inner, x * weight)
        y_sum = outcome(running_y_sum, outer, 0, 0)
        write(Y, outer, y_sum)

    return kernel
