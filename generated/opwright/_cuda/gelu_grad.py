# Generated from activation/gelu_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of GeluGrad."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, exp, maximum, minimum, normal_cdf, sigmoid
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# t = clip(x, -40, 40)
# square = t * t
# normal = normal_cdf(t) + 0.3989422804014327 * t * exp(-0.5 * square)
# s = sigmoid(t * (1.5957691216057308 + 0.07135481627260025 * square))
# fitted = s * (1 + t * (1.5957691216057308 + 0.21406444881780073 * square) * (1 - s))
# dx = g * (normal if approximate == "none" else fitted)
def gelu_grad_dx_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)
    [approximate_is_none] = variant.flags

    def kernel(nest: GridNest, X: GridOperand, G: GridOperand, DX: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        t = minimum(maximum(x, real(-40.0)), real(40.0))
        square = t * t
        normal = normal_cdf(t) + real(0.3989422804014327) * t * exp(real(-0.5) * square)
        s = sigmoid(t * (real(1.5957691216057308) + real(0.07135481627260025) * square))
        fitted = (
            s
            * (
                real(1.0)
                + t * (real(1.5957691216057308) + real(0.21406444881780073) * square) * (real(1.0) - s)
            )
        )
        g = real(read(G, outer))
        write(DX, outer, g * (normal if approximate_is_none else fitted))

    return kernel
