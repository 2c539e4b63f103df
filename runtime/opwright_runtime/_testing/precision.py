"""The reference and the kernel in more precision, to tell a wrong formula from rounding."""

from dataclasses import replace
from functools import cache
from types import ModuleType
from typing import Any

import numpy as np

from .._calls.op import Op
from .._compiler import compiler
from .._dtypes import kind_of
from .._errors import Error, ExecutionError
from .._tensors import QTensor
from .calls import SampleCall
from .values import leaves, mapped


def widened(call: SampleCall) -> SampleCall:
    """For a reference that overflows or cancels itself. An 80-bit float holds `exp(1e4)`."""

    def wider(tensor: Any) -> Any:
        if isinstance(tensor, QTensor) or tensor.dtype.kind == "b" or tensor.dtype == np.uint64:
            return tensor
        return tensor.astype(np.longdouble if kind_of(tensor.dtype) == "f" else np.int64)

    with np.errstate(invalid="ignore"):  # a signalling NaN
        return call._replace(inputs=mapped(wider, call.inputs))


def float64_results(op: Op, call: SampleCall) -> list[Any] | None:
    """What the op's kernels give in float64, even if it does not offer that dtype. None if they cannot."""

    def as_float64(tensor: Any) -> Any:
        is_float = not isinstance(tensor, QTensor) and kind_of(tensor.dtype) == "f"
        return tensor.astype(np.float64) if is_float else tensor

    try:
        with compiler.watched(lambda kernels: None):  # outside a quick check's budget
            return list(leaves(_with_float64(op)(*mapped(as_float64, call.inputs), **call.keywords)))
    except ExecutionError:
        raise
    except Error:
        return None


@cache
def _with_float64(op: Op) -> Op:
    signature = op.signature
    module = ModuleType(op._module.__name__)
    types = {name: (*dtypes, "float64") for name, dtypes in signature.types.items()}
    wider = replace(signature, dtypes={"cpu": ("float64", *signature.dtypes["cpu"])}, types=types)
    vars(module).update(vars(op._module), SIGNATURE=wider)
    return Op(op.registry, module, {})
