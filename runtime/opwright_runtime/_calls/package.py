"""What every generated package offers besides its ops."""

from typing import Any

import numpy as np

from .._cpu.run.program import NativeProgram
from .._dtypes import FLOATS, NAMES, QUANTIZED
from .._errors import ArgumentTypeError
from .._host.results import allocator
from .._plan.planner import Planner
from .._tensors import QTensor, checked_quant
from .arrays import host_array
from .numbers import numbers_array
from .open_call import argument_view
from .registry import Registry


def quantize(registry: Registry, x: Any, scale: Any, zero_point: Any, dtype: Any, axis: Any) -> QTensor:
    if not isinstance(dtype, str) or dtype not in QUANTIZED:
        raise ArgumentTypeError(f"quantize: dtype is {dtype!r}, but must be one of {', '.join(QUANTIZED)}")
    value = host_array("quantize: x", x)
    if isinstance(value, QTensor):
        value = value.dequantize()
    array = value if isinstance(value, np.ndarray) else np.asarray(numbers_array("quantize: x", value) * 1.0)
    if NAMES[array.dtype] not in FLOATS:
        raise ArgumentTypeError(f"quantize: x is {array.dtype}, but must be one of {', '.join(FLOATS)}")
    quant = checked_quant("quantize", dtype, array.shape, scale, zero_point, axis)
    planner, source = Planner(registry), argument_view(array, None)
    target = planner.allocate(array.shape, dtype, quant)
    planner.quantize(source, target)
    data = allocator(array.shape, dtype)()
    NativeProgram(planner.launches, [source.buffer], [target.buffer]).run(np.asarray(array), data)
    return QTensor._trusted(data, quant)
