# Generated from arithmetic/add.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of AddBackward."""

from typing import Any
from opwright_runtime._cuda.emit.functions import converter
from opwright_runtime._cuda.emit.operands import read, write
from opwright_runtime._cuda.emit.places import outer_place
from opwright_runtime._cuda.frames.launch import Variant
from opwright_runtime._cuda.frames.records import Nest, Operand


# the gradient of a
# the gradient of b
def add_backward_b_grad_nest(variant: Variant) -> Any:
    [real] = map(converter, variant.types)

    def kernel(nest: Nest, Y_GRAD: Operand, A_GRAD: Operand, B_GRAD: Operand) -> None:
        outer = outer_place(nest)
        y_grad = real(read(Y_GRAD, outer))
        write(A_GRAD, outer, y_grad)
        write(B_GRAD, outer, y_grad)

    return kernel
