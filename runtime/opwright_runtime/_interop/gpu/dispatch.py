"""Calls on device arrays: finds the plan that suits them, or makes it, and launches it on their stream."""

import math
from collections.abc import Mapping, Sequence
from marshal import dumps
from typing import TYPE_CHECKING, Any

import numpy as np

from ..._calls.arrays import host_array
from ..._calls.attrs import literal_attrs
from ..._calls.inputs import members
from ..._calls.keys import MARSHAL_VERSION, is_literal, is_short_literal, remember
from ..._calls.numbers import numbers_array
from ..._calls.prepared import ArgumentsRead
from ..._dtypes import Array
from ..._errors import ArgumentError, UnsupportedError
from ..._tensors import QTensor
from .destinations import run_into
from .gpu_call import GpuCall, on_the_host
from .libraries import ArrayLibrary, library_of

if TYPE_CHECKING:
    from ..._calls.op import Op

MOST_READ = 4096  # elements of a shape argument, which may come from the host or be read back
# By layout: the plan, or else the numbers of the arguments whose values it depends on.
_plans: dict[Any, GpuCall | tuple[int, ...]] = {}


def call(op: "Op", inputs: Sequence[Any], attrs: dict[str, Any], out: Any, out_quant: Any) -> Any:
    if out_quant is not None:
        raise UnsupportedError("out_quant is for quantised results, which have no CUDA kernels")
    declared = op.signature.inputs
    is_plain = len(inputs) == len(declared) and not op.signature.has_lists
    key: list[Any] = [op]
    arrays, addresses, plans = [], [], _plans
    for tensor, value in zip(declared, inputs) if is_plain else members(op.signature, inputs):
        if (library := library_of(value)) is not None:
            address, layout = library.describe(tensor.name, value)
            key += library, layout
            arrays.append(value)
            addresses.append(address)
        elif isinstance(value := _from_host(tensor.name, value), np.ndarray):
            key.append((value.dtype, value.shape, value.tobytes()))
        elif is_short_literal(value):
            key.append(dumps(value, MARSHAL_VERSION))
        else:
            plans = {}  # the plan will hold this list's data, so it serves one call
    outs = [] if out is None else list(out) if isinstance(out, tuple | list) else [out]
    if out is not None:
        if not outs or not all(map(library_of, outs)):
            raise on_the_host("out")
        key += _place([("out", each) for each in outs])
    if attrs:
        if not all(map(is_literal, attrs.values())):
            attrs = literal_attrs(op.signature, attrs)
        key.append(dumps(attrs, MARSHAL_VERSION))
    prepared = plans.get(whole_key := tuple(key))
    if type(prepared) is not GpuCall:
        prepared = _prepare(op, plans, whole_key, inputs, attrs, outs)
    if out is None:
        return prepared.run(arrays, addresses)
    run_into(op, prepared, arrays, addresses, outs)
    return tuple(outs) if prepared.is_tuple else outs[0]


def _from_host(name: str, value: Any) -> Any:
    value = host_array(name, value)
    if isinstance(value, int | float | list | tuple | range) and not is_literal(value):
        return numbers_array(name, value).tolist()
    if isinstance(value, QTensor) or (isinstance(value, np.ndarray) and value.size > MOST_READ):
        raise on_the_host(name)
    return value


def _place(named: Sequence[tuple[str, Any]]) -> tuple[ArrayLibrary, Any]:
    """The one library and the one device of those values that are device arrays."""
    found = [(name, own, own.describe(name, v)[1][0]) for name, v in named if (own := library_of(v))]
    first, library, device = found[0]
    for name, own, where in found:
        if own.name != library.name:
            raise ArgumentError(
                f"{first} is from {library.name}, but {name} is from {own.name}; each has its own current "
                "stream, so convert one with torch.as_tensor or cupy.asarray, which make no copy"
            )
        if where != device:
            raise ArgumentError(
                f"{first} is on cuda:{device}, but {name} is on cuda:{where}; move them to one GPU"
            )
    return library, device


def _prepare(
    op: "Op",
    plans: dict[Any, GpuCall | tuple[int, ...]],
    key: Any,
    inputs: Sequence[Any],
    attrs: Mapping[str, Any],
    outs: Sequence[Any],
) -> GpuCall:
    given = [(t, v if library_of(v) else _from_host(t.name, v)) for t, v in members(op.signature, inputs)]
    library, device = _place(
        [(tensor.name, value) for tensor, value in given] + [("out", out) for out in outs]
    )
    layouts = {
        n: library.describe(t.name, value)[1] for n, (t, value) in enumerate(given) if library_of(value)
    }
    while True:
        known = plans.get(key, ())
        if isinstance(known, GpuCall):
            return known
        read = {number: read_back(given[number][0].name, given[number][1]) for number in known}
        whole_key = (key, *(values.tobytes() for values in read.values())) if read else key
        if isinstance(found := plans.get(whole_key), GpuCall):
            return found
        try:
            prepared = GpuCall(op, library, device, given, layouts, read, attrs)
        except ArgumentsRead as needed:
            if needed.through_launches or not needed.numbers:
                raise UnsupportedError(
                    "its plan reads a computed tensor, which only the CPU can do"
                ) from None
            remember(plans, key, (*known, *needed.numbers))
        else:
            remember(plans, whole_key, prepared)
            return prepared


def read_back(name: str, array: Any) -> Array:
    """The values of a small device array that decides a plan."""
    library, size = library_of(array), math.prod(array.shape)
    assert library is not None
    if size > MOST_READ:
        raise ArgumentError(f"{name} has {size:,} elements, but a plan reads back at most {MOST_READ:,}")
    return library.to_host(array)
