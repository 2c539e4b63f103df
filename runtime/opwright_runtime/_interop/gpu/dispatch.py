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
from .destinations import run_into, updated_inputs
from .gpu_call import GpuCall
from .gpu_plan import Arguments, GpuPlan, on_the_host, open_pattern, placed, planned_on
from .libraries import ArrayLayout, ArrayLibrary, library_of

if TYPE_CHECKING:
    from ..._calls.op import Op

MOST_READ = 4096  # elements of a shape argument, which may come from the host or be read back
_MOST_IN_FAMILY = 64
# By layout, the call, or else the numbers of the arguments whose values it depends on. By pattern, the plans.
_plans: dict[Any, Any] = {}


def call(op: "Op", inputs: Sequence[Any], attrs: dict[str, Any], out: Any, out_quant: Any) -> Any:
    if out_quant is not None:
        raise UnsupportedError("out_quant is for quantised results, which have no CUDA kernels")
    declared = op.signature.inputs
    is_plain = len(inputs) == len(declared) and not op.signature.has_lists
    key: list[Any] = [op]
    arrays, addresses, layouts, plans = [], [], [], _plans
    for tensor, value in zip(declared, inputs) if is_plain else members(op.signature, inputs):
        if (library := library_of(value)) is not None:
            address, layout = library.describe(tensor.name, value)
            key.append(library)
            layouts.append(layout)
            arrays.append(value)
            addresses.append(address)
        elif isinstance(value := _from_host(tensor.name, value), np.ndarray):
            key.append((value.dtype, value.shape, value.tobytes()))
        elif is_short_literal(value):
            key.append(dumps(value, MARSHAL_VERSION))
        else:
            key.append(None)
            plans = {}  # the plan will hold this list's data, so it serves one call
    if attrs:
        if not all(map(is_literal, attrs.values())):
            attrs = literal_attrs(op.signature, attrs)
        key.append(dumps(attrs, MARSHAL_VERSION))
    if out is None:
        found = plans.get((*key, *layouts))
        if type(found) is not GpuCall:
            found = _prepare(op, plans, tuple(key), layouts, inputs, attrs, ())
        result = found.run(arrays, addresses)
        if found.is_new and type(plans.get((*key, *layouts))) is GpuCall:  # else it depends on values
            found.is_new = False
            if (run := found.repeated()) is not None:
                op.calls.repeats.offer(inputs, attrs, run)
        return result
    outs = list(out) if isinstance(out, tuple | list) else [out]
    if not outs or not all(map(library_of, outs)):
        raise on_the_host("out")
    library, _ = place = place_of([("out", each) for each in outs])
    described, targets = [*zip(addresses, layouts)], [library.describe("out", each) for each in outs]
    numbers = [number for number, part in enumerate(key[1:]) if isinstance(part, ArrayLibrary)]
    may_update = not op.signature.is_elementwise and all(key[1 + number] is library for number in numbers)
    updated = updated_inputs(library, dict(zip(numbers, described)), targets) if may_update else ()
    key += place, updated
    found = plans.get((*key, *layouts))
    if type(found) is not GpuCall:
        found = _prepare(op, plans, tuple(key), layouts, inputs, attrs, outs, dict(updated))
    run_into(found, arrays, described, outs, targets)
    return tuple(outs) if found.plan.is_tuple else outs[0]


def _from_host(name: str, value: Any) -> Any:
    value = host_array(name, value)
    if isinstance(value, int | float | list | tuple | range) and not is_literal(value):
        return numbers_array(name, value).tolist()
    if isinstance(value, QTensor) or (isinstance(value, np.ndarray) and value.size > MOST_READ):
        raise on_the_host(name)
    return value


def place_of(named: Sequence[tuple[str, Any]]) -> tuple[ArrayLibrary, Any]:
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
    plans: dict[Any, Any],
    shapeless: tuple[Any, ...],
    layouts: Sequence[ArrayLayout],
    inputs: Sequence[Any],
    attrs: Mapping[str, Any],
    outs: Sequence[Any],
    updated: Mapping[int, int] = {},
) -> GpuCall:
    given = [(t, v if library_of(v) else _from_host(t.name, v)) for t, v in members(op.signature, inputs)]
    library, device = place_of(
        [(tensor.name, value) for tensor, value in given] + [("out", out) for out in outs]
    )
    numbers = [number for number, (_, value) in enumerate(given) if library_of(value)]
    on_card = {n: placed(library, given[n][0].name, layout) for n, layout in zip(numbers, layouts)}
    key, opened = (*shapeless, *layouts), open_pattern([each.view for each in on_card.values()])
    family = shapeless, opened and opened[0], *(layout[:3] for layout in layouts)
    while True:
        known = plans.get(key, ())
        if isinstance(known, GpuCall):
            return known
        read = {number: read_back(given[number][0].name, given[number][1]) for number in known}
        whole_key = (key, *(values.tobytes() for values in read.values())) if read else key
        if isinstance(found := plans.get(whole_key), GpuCall):
            return found
        sizes = opened[1] if opened and not read else ()
        others: list[GpuPlan] = plans.get(family, []) if sizes else []
        try:
            if (plan := next((each for each in others if each.shapes_at(*sizes) is not None), None)) is None:
                arguments = Arguments(given, on_card, read, attrs, updated)
                plan = planned_on(op, library.card(device), arguments, opened if sizes else None)
        except ArgumentsRead as needed:
            if needed.through_launches or not needed.numbers:
                raise UnsupportedError(
                    "its plan reads a computed tensor, which only the CPU can do"
                ) from None
            remember(plans, key, (*known, *needed.numbers))
            continue
        if plan.region.is_open:
            plans.pop(family, None)  # as the newest, or its layouts would crowd it out
            remember(plans, family, others if plan in others else [plan, *others[: _MOST_IN_FAMILY - 1]])
        made: GpuCall = remember(plans, whole_key, GpuCall(plan, sizes, library, device, [*on_card.values()]))
        return made


def read_back(name: str, array: Any) -> Array:
    """The values of a small device array that decides a plan."""
    library, size = library_of(array), math.prod(array.shape)
    assert library is not None
    if size > MOST_READ:
        raise ArgumentError(f"{name} has {size:,} elements, but a plan reads back at most {MOST_READ:,}")
    return library.to_host(array)
