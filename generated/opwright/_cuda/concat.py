# Generated from movement/concat.yaml by templates/cuda/nest.py.j2. Do not edit.
"""The CUDA kernels of Concat."""

from typing import Any
from opwright_runtime._cuda.device.maths import converter
from opwright_runtime._cuda.device.operands import read, write
from opwright_runtime._cuda.device.places import outer_place
from opwright_runtime._cuda.launch import Variant
from opwright_runtime._cuda.records import Nest, Operand


# y[a, k, b] = xs[a, k, b]
def concat_y_nest(variant: Variant) -> Any:
    [real, T] = map(converter, variant.types)

    def kernel(nest: Nest, XS: Operand, Y: Operand) -> None:
        outer = outer_place(nest)
        xs = T(read(XS, outer))
        write(Y, outer, xs)

    return kernel
