# Generated from pooling/max_pool_grad_grad_with_argmax.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of MaxPoolGradGradWithArgmaxBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, int64
from opwright_runtime._cuda.emit.operands import add_to, checked, read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.tiles import ThreadTile
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# the gradient of g
def max_pool_grad_grad_with_argmax_backward_g_grad_start_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, G_GRAD: GridOperand) -> None:
        outer = outer_place(nest)
        write(G_GRAD, outer, real(0.0))

    return kernel


# the gradient of g
def max_pool_grad_grad_with_argmax_backward_g_grad_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(
        nest: GridNest, ARGMAX: GridOperand, DY_GRAD: GridOperand, G_GRAD: GridOperand, g_length: ThreadTile,
        g_grad_length: ThreadTile, g_grad_stride: ThreadTile,
    ) -> None:
        outer = outer_place(nest)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            argmax = int64(read(ARGMAX, inner))
            dy_grad = real(read(DY_GRAD, inner))
            add_to(
                G_GRAD,
                inner,
                dy_grad,
                checked(1, inner, checked(0, inner, argmax, g_length), g_grad_length) * g_grad_stride,
            )

    return kernel
