# Generated from indexing/gather_elements.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of GatherElementsBackward."""

from typing import Any
from opwright_runtime._cuda.emit.functions import converter, int64, select
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.tiles import Tile
from opwright_runtime._cuda.frames.launch import Variant
from opwright_runtime._cuda.frames.records import Nest, Operand


# the gradient of x
def gather_elements_backward_x_grad_part_start_nest(variant: Variant) -> Any:
    [real, uint8] = map(converter, variant.types)

    def kernel(nest: Nest, X_GRAD_PART: Operand) -> None:
        outer = outer_place(nest)
        write(X_GRAD_PART, outer, uint8(0))

    return kernel


# the gradient of x
def gather_elements_backward_x_grad_part_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, INDICES: Operand, Y_GRAD: Operand, X_GRAD_PART: Operand, K: Tile, x_length: Tile, x_grad_part_length: Tile, x_grad_part_stride: Tile) -> None:
        outer = outer_place(nest)
        part = -K
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            indices = int64(read(INDICES, inner))
            y_grad = real(read(Y_GRAD, inner))
            add_to(X_GRAD_PART, inner, y_grad, checked(1, inner, checked(0, inner, select((indices < int64(0)) & (indices >= part), indices + K, indices), x_length), x_grad_part_length) * x_grad_part_stride)

    return kernel


# the gradient of x
def gather_elements_backward_x_grad_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, X_GRAD_PART: Operand, X_GRAD: Operand) -> None:
        outer = outer_place(nest)
        x_grad_part = real(read(X_GRAD_PART, outer))
        write(X_GRAD, outer, x_grad_part)

    return kernel
