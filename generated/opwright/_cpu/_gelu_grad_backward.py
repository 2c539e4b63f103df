# Generated from activation/gelu_grad.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of GeluGradBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, exp, maximum, minimum, normal_cdf, select, sigmoid
from opwright_runtime._cpu.emit.nest import Variant, open_nest, operands, outer_steps, read, status, write


# t = clip(x, -40, 40)
# square = t * t
# normal = normal_cdf(t) + 0.3989422804014327 * t * exp(-0.5 * square)
# s = sigmoid(t * (1.5957691216057308 + 0.07135481627260025 * square))
# fitted = s * (1 + t * (1.5957691216057308 + 0.21406444881780073 * square) * (1 - s))
# the gradient through fitted = s * (1 + t * (1.5957691216057308 + 0.21406444881780073 * square) * (1 - s))
# the gradient through s = sigmoid(t * (1.5957691216057308 + 0.07135481627260025 * square))
# the gradient through normal = normal_cdf(t) + 0.3989422804014327 * t * exp(-0.5 * square)
# the gradient through square = t * t
# the gradient through t = clip(x, -40, 40)
# the gradient of g
# the gradient of x
def gelu_grad_backward_x_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [X, DX_GRAD, G, G_GRAD, X_GRAD] = operands(variant)
    [real] = map(converter, variant.types)
    [approximate_is_none] = variant.flags

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        for outer in outer_steps(lo, hi):
            x = read(X, outer, real)
            part = maximum(x, real(-40.0))
            t = minimum(part, real(40.0))
            square = t * t
            part_2 = real(0.3989422804014327) * t
            part_3 = exp(real(-0.5) * square)
            normal = normal_cdf(t) + part_2 * part_3
            part_4 = real(1.5957691216057308) + real(0.07135481627260025) * square
            s = sigmoid(t * part_4)
            part_5 = real(1.5957691216057308) + real(0.21406444881780073) * square
            part_6 = t * part_5
            part_7 = real(1.0) - s
            part_8 = real(1.0) + part_6 * part_7
            fitted = s * part_8
            dx_grad = read(DX_GRAD, outer, real)
            g = read(G, outer, real)
            part_9 = dx_grad * g
            fitted_grad = real(0.0) if approximate_is_none else part_9
            part_10 = fitted_grad != real(0.0)
            part_11 = fitted_grad * s
            s_grad = select(part_10, fitted_grad * part_8 - part_11 * part_6, real(0.0))
            normal_grad = part_9 if approximate_is_none else real(0.0)
            part_12 = part_11 * part_7
            part_13 = s_grad != real(0.0)
            part_14 = s_grad * (s * part_7)
            part_15 = normal_grad != real(0.0)
            part_16 = normal_grad * part_2
            square_grad = (
                select(part_10, part_12 * t * real(0.21406444881780073), real(0.0))
                + select(part_13, part_14 * t * real(0.07135481627260025), real(0.0))
                + select(
                    part_15,
                    select(part_16 != real(0.0), part_16 * part_3, real(0.0)) * real(-0.5),
                    real(0.0),
                )
            )
            part_17 = select(square_grad != real(0.0), square_grad * t, real(0.0))
            t_grad = (
                select(part_10, part_12 * part_5, real(0.0))
                + select(part_13, part_14 * part_4, real(0.0))
                + select(part_15, real(0.3989422804014327) * normal_grad * exp(real(-0.5) * t * t), real(0.0))
                + select(part_15, normal_grad * part_3 * real(0.3989422804014327), real(0.0))
                + part_17
                + part_17
            )
            write(G_GRAD, outer, dx_grad * (normal if approximate_is_none else fitted))
            write(
                X_GRAD,
                outer,
                select(
                    t_grad != real(0.0),
                    select(real(40.0) >= part, select(x > real(-40.0), t_grad, real(0.0)), real(0.0)),
                    real(0.0),
                ),
            )
        return status()

    return kernel
