"""`out=`: checked before anything is written, and written directly only where that is safe."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from .._arrays import as_array, check_writable, is_torch, mark_written, refuse_mask, viewed_tensor
from .._dtypes import NAMES, Array, dtype_name
from .._errors import ArgumentError, ArgumentTypeError
from .._ir.views import View
from .._tensors import QTensor
from .host_call import HostCall
from .overlap import refuse_self_overlap


def run_into(prepared: HostCall, arrays: Sequence[Array], out: Any) -> Any:
    if type(out) is np.ndarray and (out.dtype, out.shape) == prepared.simple_out and out.flags.carray:
        for array in arrays:
            if not prepared.is_one_pass if array is out else _may_overlap(array, out):
                break
        else:
            prepared.launch(*arrays, out)
            return out
    if is_torch(out) and not prepared.is_tuple:
        run_into(prepared, arrays, _memory(out))
        mark_written(out)
        return out
    given = list(out) if isinstance(out, tuple | list) else [out]
    if prepared.trims:
        raise ArgumentError("out= cannot be used, since the result's size depends on the data")
    if len(given) != len(prepared.results):
        raise ArgumentTypeError(f"out has {len(given)} arrays, but there are {len(prepared.results)} results")
    targets = [_checked(each, view) for each, view in zip(given, prepared.results)]
    for number, target in enumerate(targets[1:]):
        if any(np.shares_memory(target, earlier) for earlier in targets[: number + 1]):
            raise ArgumentError("the arrays of out overlap each other")
    if not prepared.can_fail and all(_is_direct(target, arrays, prepared.is_one_pass) for target in targets):
        prepared.launch(*arrays, *targets)
    else:
        for target, result in zip(targets, prepared.run(arrays)):
            np.copyto(target, result)
    for each in given:
        if is_torch(each):
            mark_written(each)
    return tuple(given) if prepared.is_tuple else given[0]


def _memory(tensor: Any) -> Array:
    check_writable(tensor)
    memory = viewed_tensor(tensor)
    return as_array("out", tensor) if memory is None else memory


def _checked(out: Any, view: View) -> Array:
    out = _memory(out) if is_torch(out) else out
    refuse_mask("out", out)
    array, quant = (out.data, out._quant) if isinstance(out, QTensor) else (out, None)
    if not isinstance(array, np.ndarray):
        raise ArgumentTypeError(f"out has the type {type(out).__name__}, but must be an array on the CPU")
    dtype = dtype_name(array.dtype, quant is not None) if array.dtype in NAMES else str(array.dtype)
    if dtype != view.dtype:
        raise ArgumentTypeError(f"out is {dtype}, but the result is {view.dtype}")
    if array.shape != view.shape:
        raise ArgumentError(f"out has shape {array.shape}, but the result has {view.shape}")
    if quant != view.quant:
        raise ArgumentError("out has another scale or zero point than out_quant")
    if not array.flags.writeable:
        raise ArgumentError("out is read-only")
    if not array.flags.c_contiguous:
        refuse_self_overlap(array.shape, array.strides, array.itemsize)
    return np.asarray(array)


def _is_direct(target: Array, arrays: Sequence[Array], is_one_pass: bool) -> bool:
    if not (target.flags.c_contiguous and target.flags.aligned):
        return False
    return all(
        (is_one_pass and array is target) or not np.may_share_memory(array, target) for array in arrays
    )


def _may_overlap(a: Array, b: Array) -> bool:
    return (a.base is not None or b.base is not None) and np.may_share_memory(a, b)
