# Generated from quantize/ascend_dequant.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AscendDequantBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer, status, write,
)


# once[b, k] = x[b, k] * scale[k]
# v[b, k] = once[b, k] * scale[k] if sqrt_mode else once[b, k]
# the gradient through v[b, k] = once[b, k] * scale[k] if sqrt_mode else once[b, k]
# the gradient through once[b, k] = x[b, k] * scale[k]
# the gradient through the gradient through once[b, k] = x[b, k] * scale[k]
# the gradient through the gradient through v[b, k] = once[b, k] * scale[k] if sqrt_mode else once[b, k]
# the gradient of scale
# the gradient of y_grad
def ascend_dequant_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, SCALE, Y_GRAD, SCALE_GRAD_GRAD, SCALE_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real, int32] = map(converter, variant.types)
    [sqrt_mode, relu_flag] = variant.flags
    running_scale_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            scale = read(SCALE, outer, real)
            scale_grad_grad = read(SCALE_GRAD_GRAD, outer, real)
            for inner in inner_steps(running_scale_grad_sum):
                x = read(X, inner, int32)
                x_as_real = real(x)
                once = x_as_real * scale
                v = once * scale if sqrt_mode else once
                part = (
                    (v > real(0.0))
                    | (v == real(0.0)) & ((once + once if sqrt_mode else x_as_real) < real(0.0))
                )
                y_grad = read(Y_GRAD, inner, real)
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
                feed(
                    running_scale_grad_sum,
                    select(
                        part_3,
                        select(part_2, once_grad_grad * v_grad if sqrt_mode else real(0.0), real(0.0)),
                        real(0.0),
                    )
                    + select(once_grad_2 != real(0.0), once_grad_2 * x_as_real, real(0.0)),
                )
            scale_grad_sum = outcome(running_scale_grad_sum)
            write(SCALE_GRAD, outer, scale_grad_sum)
        return status()

    return kernel
