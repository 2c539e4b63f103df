# Generated from indexing/gather_elements.yaml by templates/cpu/nest.py.j2. Do not edit.
"""The CPU kernels of GatherElementsBackwardBackward."""

from typing import Any

from opwright_runtime._cpu.emit.bridge import Static
from opwright_runtime._cpu.emit.functions import converter, int64, select
from opwright_runtime._cpu.emit.nest import (
    Variant, checked, open_nest, operands, outer_steps, read, scalar, status, write,
)


# the gradient of y_grad
def gather_elements_backward_backward_y_grad_grad_nest(variant: Variant) -> Any:
    nest = Static(variant)
    [INDICES, X_GRAD_GRAD, Y_GRAD_GRAD] = operands(variant)
    [real] = map(converter, variant.types)

    def kernel(frame: Any, data: Any, lo: Any, hi: Any, scratch: Any) -> Any:
        open_nest(nest, frame, data, scratch)
        K = scalar(0, int64)
        x_length = scalar(1, int64)
        x_grad_grad_stride = scalar(2, int64)
        for outer in outer_steps(lo, hi):
            indices = read(INDICES, outer, int64)
            x_grad_grad = read(
                X_GRAD_GRAD,
                outer,
                real,
                checked(
                    1,
                    outer,
                    checked(
                        0,
                        outer,
                        select((indices < int64(0)) & (indices >= -K), indices + K, indices),
                        x_length,
                    ),
                    K,
                )
                * x_grad_grad_stride,
            )
            write(Y_GRAD_GRAD, outer, x_grad_grad)
        return status()

    return kernel
