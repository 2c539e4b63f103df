# Generated from quantize/ascend_dequant.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of AscendDequantBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, select
from opwright_runtime._cpu.emit.nest import (
    Variant, feed, inner_steps, open_nest, operands, outcome, outer_steps, read, reducer,
    save_partial_results, status, write,
)


# once[b, k] = x[b, k] * scale[k]
# v[b, k] = once[b, k] * scale[k] if sqrt_mode else once[b, k]
# the gradient through v[b, k] = once[b, k] * scale[k] if sqrt_mode else once[b, k]
# the gradient through once[b, k] = x[b, k] * scale[k]
# the gradient of scale
def ascend_dequant_backward_scale_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, SCALE, Y_GRAD, SCALE_GRAD] = operands(variant)
    [real, int32] = map(converter, variant.types)
    [sqrt_mode, relu_flag] = variant.flags
    running_scale_grad_sum = reducer(variant, 0, "sum", real)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            scale = read(SCALE, outer, real)
            for inner in inner_steps(running_scale_grad_sum):
                x = read(X, inner, int32)
                x_as_real = real(x)
                once = x_as_real * scale
                v = once * scale if sqrt_mode else once
                y_grad = read(Y_GRAD, inner, real)
                v_grad = (
                    (
                        select(
                            (v > real(0.0))
                            | (v == real(0.0)) & ((once + once if sqrt_mode else x_as_real) < real(0.0)),
                            y_grad,
                            real(0.0),
                        )
                        if relu_flag
                        else real(0.0)
                    )
                    + (real(0.0) if relu_flag else y_grad)
                )
                part = v_grad != real(0.0)
                once_grad = select(
                    part,
                    (v_grad * scale if sqrt_mode else real(0.0)) + (real(0.0) if sqrt_mode else v_grad),
                    real(0.0),
                )
                feed(
                    running_scale_grad_sum,
                    select(part, v_grad * once if sqrt_mode else real(0.0), real(0.0))
                    + select(once_grad != real(0.0), once_grad * x_as_real, real(0.0)),
                )
            if save_partial_results(nest):
                continue
            scale_grad_sum = outcome(running_scale_grad_sum)
            write(SCALE_GRAD, outer, scale_grad_sum)
        return status()

    return kernel
