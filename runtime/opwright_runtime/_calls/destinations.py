"""`out=`: checked before anything is written, and written directly only where that is safe."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from .._arrays import as_array, check_writable, is_torch, mark_written, refuse_mask, viewed_tensor
from .._dtypes import NAMES, Array, dtype_name
from .._errors import ArgumentError, ArgumentTypeError
from .._host.memory import address_of
from .._ir.views import View
from .._tensors import QTensor
from .host_call import HostCall
from .overlap import refuse_self_overlap


def updated_inputs(inputs: Sequence[Any], values: Sequence[Any], out: Any) -> dict[int, int]:
    """By result, the input that is given as its `out` and shares memory with no other input."""
    found = {}
    for result, each in enumerate(out if isinstance(out, tuple | list) else [out]):
        target = _array(each, inputs, values)
        if isinstance(target, np.ndarray):
            arrays = ((n, value) for n, value in enumerate(values) if type(value) is np.ndarray)
            shared = [n for n, array in arrays if _may_overlap(array, target)]
            if len(shared) == 1 and _is_same(values[shared[0]], target):
                found[result] = shared[0]
    return found


def run_into(prepared: HostCall, inputs: Sequence[Any], values: Sequence[Any], out: Any) -> Any:
    """`values` are the caller's `inputs` as arrays."""
    arrays = [values[number] for number in prepared.taken]
    if type(out) is np.ndarray and (out.dtype, out.shape) == prepared.simple_out and out.flags.carray:
        for array in arrays:
            if not prepared.is_one_pass if array is out else _may_overlap(array, out):
                break
        else:
            prepared.launch(*arrays, out)
            return out
    given = list(out) if isinstance(out, tuple | list) else [out]
    if prepared.trims:
        raise ArgumentError("out= cannot be used, since the result's size depends on the data")
    if len(given) != len(prepared.results):
        raise ArgumentTypeError(f"out has {len(given)} arrays, but there are {len(prepared.results)} results")
    tensors = [each for each in given if is_torch(each)]
    for tensor in tensors:
        check_writable(tensor)
    targets = [
        _checked(each, _array(each, inputs, values), view) for each, view in zip(given, prepared.results)
    ]
    for number, target in enumerate(targets[1:]):
        if any(
            _may_overlap(target, other) and np.shares_memory(target, other) for other in targets[: number + 1]
        ):
            raise ArgumentError("the arrays of out overlap each other")
    written = [
        target
        if number in prepared.in_place or _is_direct(prepared, target, arrays)
        else prepared.allocate(number)
        for number, target in enumerate(targets)
    ]
    prepared.launch(*arrays, *written)
    for target, result in zip(targets, written):
        if target is not result:
            np.copyto(target, result)
    if tensors:
        mark_written(tensors)
    return tuple(given) if prepared.is_tuple else given[0]


def _array(out: Any, inputs: Sequence[Any], values: Sequence[Any]) -> Any:
    """Its memory. Where it is an input too, that has been looked at already."""
    if isinstance(out, QTensor):
        return out.data
    if not is_torch(out):
        return out
    for given, value in zip(inputs, values):
        if given is out and len(inputs) == len(values):
            return value
    memory = viewed_tensor(out)
    return as_array("out", out) if memory is None else memory


def _checked(out: Any, array: Any, view: View) -> Array:
    refuse_mask("out", array)
    quant = out._quant if isinstance(out, QTensor) else None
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


def _is_direct(prepared: HostCall, target: Array, arrays: Sequence[Array]) -> bool:
    if prepared.can_fail or not target.flags.carray:
        return False
    overlapping = (array for array in arrays if _may_overlap(array, target))
    return all(prepared.is_one_pass and _is_same(array, target) for array in overlapping)


def _is_same(a: Array, b: Array) -> bool:
    return a is b or (a.dtype, a.shape, a.strides, address_of(a)) == (
        b.dtype,
        b.shape,
        b.strides,
        address_of(b),
    )


def _may_overlap(a: Array, b: Array) -> bool:
    return a is b or (a.base is not None or b.base is not None) and np.may_share_memory(a, b)
