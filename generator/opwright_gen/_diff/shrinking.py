"""Makes a call smaller and plainer for as long as it keeps a property."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np

from opwright_runtime._dtypes import Array, kind_of
from opwright_runtime._ir.signature import REQUIRED, Signature
from opwright_runtime._testing.calls import SampleCall
from opwright_runtime._testing.domains import within_domains
from opwright_runtime._testing.exploring import generator
from opwright_runtime._testing.forms import Form, Shape
from opwright_runtime._testing.resizing import resize, slots
from opwright_runtime._testing.values import leaves, mapped, stored, with_stored

_MOST_TRIES = 600  # a count and not a time, so that every run shows the same call
_FEW_ELEMENTS = 16

_Step = Callable[[Signature, SampleCall], Iterator[SampleCall]]


def shrunk(signature: Signature, call: SampleCall, keeps: Callable[[SampleCall], bool]) -> SampleCall:
    tried = {_identity(call)}

    def improved(step: _Step) -> SampleCall | None:
        for other in step(signature, call):
            if len(tried) > _MOST_TRIES:
                break
            if (identity := _identity(other)) not in tried and within_domains(signature, other.inputs):
                tried.add(identity)
                if keeps(other):
                    return other
        return None

    # A later step may open the way for an earlier one, as an index of 0 does for a shorter axis.
    count = 0
    while count != len(tried):
        count = len(tried)
        for step in (_fewer_arguments, _smaller_shapes, _plainer_attrs, _plainer_values):
            while (better := improved(step)) is not None:
                call = better
    return call


def _identity(call: SampleCall) -> str:
    arrays = mapped(lambda tensor: (tensor.shape, hash(stored(tensor).tobytes())), call.inputs)
    return repr((arrays, call.attrs))


def _with_input(call: SampleCall, position: int, value: Any) -> SampleCall:
    return call._replace(inputs=(*call.inputs[:position], value, *call.inputs[position + 1 :]))


def _fewer_arguments(signature: Signature, call: SampleCall) -> Iterator[SampleCall]:
    for attr in signature.attrs:
        if attr.default is not REQUIRED:
            yield call._replace(attrs={key: value for key, value in call.attrs.items() if key != attr.name})
    for position, (tensor, value) in enumerate(zip(signature.inputs, call.inputs)):
        if tensor.optional:
            yield _with_input(call, position, None)
        if isinstance(value, list) and len(value) > 1:
            yield from (_with_input(call, position, rest) for rest in (value[:-1], value[1:]))


def _smaller_shapes(signature: Signature, call: SampleCall) -> Iterator[SampleCall]:
    given = {tensor.name: value for tensor, value in zip(signature.inputs, call.inputs) if value is not None}
    form = Form(
        {name: tuple(each.shape for each in leaves(value)) for name, value in given.items()},
        call.attrs,
        {name: v for name, v in given.items() if isinstance(v, np.ndarray) and v.dtype.kind in "iu"},
    )
    for slot in sorted(slots(signature, form), key=lambda slot: -slot.size):
        lengths = sorted({1, (slot.size + 1) // 2, slot.size - 1}) if slot.size > 1 else []
        for smaller in (each for n in lengths for each in resize(signature, form, slot, n, generator())):
            if smaller.size < form.size:
                yield from (_cropped(signature, call, smaller, from_end) for from_end in (False, True))
    rank = max((tensor.ndim for tensor in leaves(call.inputs)), default=0)

    def without_first_axis(tensor: Any) -> Any:
        is_spare = tensor.ndim == rank and tensor.shape[:1] == (1,)
        return with_stored(tensor, stored(tensor)[0, ...]) if is_spare else tensor

    yield call._replace(inputs=mapped(without_first_axis, call.inputs))


def _cropped(signature: Signature, call: SampleCall, form: Form, from_end: bool) -> SampleCall:
    def crop(tensor: Any, shape: Shape) -> Any:
        cuts = (slice(max(old - n, 0), old) if from_end else slice(n) for old, n in zip(tensor.shape, shape))
        return with_stored(tensor, stored(tensor)[(*cuts, ...)].copy())

    inputs = []
    for tensor, value in zip(signature.inputs, call.inputs):
        if tensor.name in form.steering:
            value = form.steering[tensor.name].astype(value.dtype)
        members = list(map(crop, leaves(value), form.shapes.get(tensor.name, ())))
        inputs.append(members if tensor.is_list else members[0] if members else None)
    return call._replace(inputs=tuple(inputs), attrs=form.attrs)


def _plainer_attrs(signature: Signature, call: SampleCall) -> Iterator[SampleCall]:
    for name, value in call.attrs.items():
        if np.asarray(value, object).size and all(type(each) in (int, float) for each in leaves(value)):
            for plainer in _plainer(np.array(list(leaves(value)))):
                yield call._replace(attrs={**call.attrs, name: _nested(value, iter(plainer.tolist()))})


def _nested(like: Any, numbers: Iterator[float]) -> Any:
    return [_nested(each, numbers) for each in like] if isinstance(like, list | tuple) else next(numbers)


def _plainer_values(signature: Signature, call: SampleCall) -> Iterator[SampleCall]:
    for tensor in leaves(call.inputs):
        for plainer in _plainer(stored(tensor)):
            swap = partial(_swapped, tensor, with_stored(tensor, plainer))
            yield call._replace(inputs=mapped(swap, call.inputs))


def _swapped(old: Any, new: Any, tensor: Any) -> Any:
    return new if tensor is old else tensor


def _plainer(array: Array) -> Iterator[Array]:
    """With all elements at once, and then each of a few, as 0, as 1, or with fewer digits."""
    targets: Sequence[Array] = [np.zeros_like(array), np.ones_like(array)]
    if kind_of(array.dtype) == "f":
        with np.errstate(all="ignore"):
            rounded = (np.asarray(np.round(array.astype(np.float64), digits)) for digits in (0, 1, 2, 4))
            targets = [*targets, *(each.astype(array.dtype) for each in rounded)]
    steps, is_plain = [], np.zeros(array.shape, bool)
    for target in targets:
        is_plain = is_plain | (array == target) | (array != array)
        steps.append((target, ~is_plain))
    yield from (np.where(can_change, target, array) for target, can_change in steps)
    for place in np.ndindex(array.shape) if 1 < array.size <= _FEW_ELEMENTS else ():
        for target in (target for target, can_change in steps if can_change[place]):
            changed = array.copy()
            changed[place] = target[place]
            yield changed
