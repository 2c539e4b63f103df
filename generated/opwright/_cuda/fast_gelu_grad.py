# Generated from activation/fast_gelu_grad.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of FastGeluGrad."""

from typing import Any

from opwright_runtime._cuda.emit.functions import converter, maximum, minimum, sigmoid
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import GridVariant
from opwright_runtime._cuda.frames.records import GridNest, GridOperand


# t = 1.702 * clip(x, -500, 500)
# s = sigmoid(t)
# dx = g * (s * (1 + t * (1 - s)))
def fast_gelu_grad_dx_nest(variant: GridVariant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: GridNest, X: GridOperand, G: GridOperand, DX: GridOperand) -> None:
        outer = outer_place(nest)
        x = real(read(X, outer))
        t = real(1.702) * minimum(maximum(x, real(-500.0)), real(500.0))
        s = sigmoid(t)
        g = real(read(G, outer))
        write(DX, outer, g * (s * (real(1.0) + t * (real(1.0) - s))))

    return kernel
