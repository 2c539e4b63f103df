# Generated from quantize/ascend_dequant.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AscendDequantBackwardBackward."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, select
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import inner_place, inner_steps, outer_place
from opwright_runtime._cuda.emit.reductions import feed, outcome, start
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# once[b, k] = x[b, k] * scale[k]
# v[b, k] = once[b, k] * scale[k] if sqrt_mode else once[b, k]
# the gradient through v[b, k] = once[b, k] * scale[k] if sqrt_mode else once[b, k]
# the gradient through once[b, k] = x[b, k] * scale[k]
# the gradient through the gradient through once[b, k] = x[b, k] * scale[k]
# the gradient through the gradient through v[b, k] = once[b, k] * scale[k] if sqrt_mode else once[b, k]
# the gradient of scale
# the gradient of y_grad
def ascend_dequant_backward_backward_y_grad_grad_nest(variant: GridVariant) -> Any:
    [real, int32] = map(converter, variant.types)
    [sqrt_mode, relu_flag] = variant.flags

    def kernel(
        nest: GridNest, X: GridOperand, SCALE: GridOperand, Y_GRAD: GridOperand, SCALE_GRAD_GRAD: GridOperand,
        SCALE_GRAD: GridOperand, Y_GRAD_GRAD: GridOperand,
    ) -> None:
        outer = outer_place(nest)
        scale = real(read(SCALE, outer))
        scale_grad_grad = real(read(SCALE_GRAD_GRAD, outer))
        running_scale_grad_sum = start(outer, "sum", real)
        for step in range(inner_steps(outer, 0)):
            inner = inner_place(outer, step)
            x = int32(read(X, inner))
            x_as_real = real(x)
            once = x_as_real * scale
            v = once * scale if sqrt_mode else once
            part = (
                (v > real(0.0)) | (v == real(0.0)) & ((once + once if sqrt_mode else x_as_real) < real(0.0))
            )
            y_grad = real(read(Y_GRAD, inner))
            v_grad = (
                (select(part, y_grad, real(0.0)) if relu_flag else real(0.0))
                + (real(0.0) if relu_flag else y_grad)
            )
            part_2 = v_grad != real(0.0)
            once_grad = select(
                part_2,
                (v_grad * scale if sqrt_mode else real(0.0)) + (real(0.0) if sqrt_mode else v_grad),
                real(0.0),
            )
            once_grad_grad = select(once_grad != real(0.0), scale_grad_grad * x_as_real, real(0.0))
            part_3 = once_grad_grad != real(0.0)
            v_grad_grad = (
                select(part_2, scale_grad_grad * once if sqrt_mode else real(0.0), real(0.0))
                + select(
                    part_3,
                    select(
                        part_2,
                        (once_grad_grad * scale if sqrt_mode else real(0.0))
                        + (real(0.0) if sqrt_mode else once_grad_grad),
                        real(0.0),
                    ),
                    real(0.0),
                )
            )
            once_grad_2 = select(part_2, scale_grad_grad * v_grad if sqrt_mode else real(0.0), real(0.0))
            write(
                Y_GRAD_GRAD,
                inner,
                select(
                    v_grad_grad != real(0.0),
                    (select(part, v_grad_grad, real(0.0)) if relu_flag else real(0.0))
                    + (real(0.0) if relu_flag else v_grad_grad),
                    real(0.0),
                ),
            )
            running_scale_grad_sum = feed(
                running_scale_grad_sum,
                inner,
                select(
                    part_3,
                    select(part_2, once_grad_grad * v_grad if sqrt_mode else real(0.0), real(0.0)),
                    real(0.0),
                )
                + select(once_grad_2 != real(0.0), once_grad_2 * x_as_real, real(0.0)),
            )
        scale_grad_sum = outcome(running_scale_grad_sum, outer, 0, 0)
        write(SCALE_GRAD, outer, scale_grad_sum)

    return kernel
