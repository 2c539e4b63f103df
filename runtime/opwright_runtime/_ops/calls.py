"""Calls of one op: finds the plan that suits the arguments, or makes it, and runs it."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from marshal import dumps
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy import ndarray

from .._critical import critical_section
from .._dtypes import NAMES
from .._errors import ArgumentError, Error
from .._tensors import QTensor
from .arrays import Constant, host_array, is_aligned, is_dask, is_on_gpu, is_torch, viewed_tensor
from .destinations import run_into
from .inputs import is_python, members, regrouped, typed
from .keys import MARSHAL_VERSION, frozen_key, is_literal, remember
from .prepared import Argument, Prepared, ValuesNeeded
from .registry import array_key

if TYPE_CHECKING:
    from .op import Op

_LITERALS = frozenset({type(None), int, bool, list, tuple, range})
_HALF_MAX = 65504  # no dtype overflows up to here


class _Plan(NamedTuple):
    prepared: Prepared
    run: Callable[..., Any]  # takes the arguments, one by one


class _Layout:
    """What is known of one layout of the arguments, which are named by number."""

    def __init__(
        self, floats: Mapping[int, np.dtype[Any]], fixed: Sequence[int], read: Sequence[int]
    ) -> None:
        self.floats = tuple(floats.items())  # Python floats that go in as arrays, so that any value will do
        self.fixed = fixed  # those of `constant`
        self.read = read  # those whose values are part of the plan
        self.plan: _Plan | None = None  # if none is read


class Calls:
    def __init__(self, op: "Op", shortcuts: dict[Any, Callable[..., Any]]) -> None:
        self._op, self._signature = op, op.signature
        self._shortcuts = shortcuts  # the generated function looks here first
        self._plans: dict[Any, Any] = {}
        self._lists = [number for number, tensor in enumerate(op.signature.inputs) if tensor.is_list][::-1]

    def call(
        self,
        inputs: Sequence[Any],
        attrs: dict[str, Any],
        out: Any = None,
        out_quant: Any = None,
        spell: Callable[[Any, int], Any] = dumps,
    ) -> Any:
        """A call like an earlier one passes no check: all that could fail one is in its key."""
        try:
            key: list[Any] = []
            values, literals, plans, from_torch = [*inputs], [attrs], self._plans, False
            for number in self._lists:
                if number < len(values) and type(values[number]) in (list, tuple):
                    key.append(len(values[number]))
                    values[number : number + 1] = values[number]
            for number, value in enumerate(values):
                kind = type(value)
                if kind is QTensor:
                    key.append(value._quant)
                    value = values[number] = value._data
                    kind = type(value)
                if kind is ndarray:
                    key += value.dtype, value.shape, value.strides
                elif kind is float:
                    key.append(kind)
                elif kind in _LITERALS:
                    key.append(None)
                    literals.append(value)
                elif kind is Constant and value.plans is not None:
                    key += self, value.token
                    plans = value.plans if plans is self._plans else plans
                elif getattr(value, "is_cuda", False) is True:  # a launch has little time to spare
                    return _cuda_call()(self._op, inputs, attrs, out, out_quant)
                elif (array := viewed_tensor(value)) is not None:
                    key += array.dtype, array.shape, array.strides
                    values[number], from_torch = array, True
                else:
                    return self._with_other_arrays(inputs, attrs, out, out_quant)
            if out is not None and type(out) is not ndarray:
                first = out[0] if isinstance(out, tuple | list) and out else out
                if is_on_gpu(first):
                    return _cuda_call()(self._op, inputs, attrs, out, out_quant)
                if out_quant is None and isinstance(first, QTensor):
                    out_quant = first._quant
            try:
                key.append(spell((literals, out_quant), MARSHAL_VERSION))
            except ValueError:
                return self.call(inputs, attrs, out, out_quant, _frozen)
            layout = plans.get(tuple(key))
            if layout is None:
                if spell is dumps and not is_literal([*attrs.values(), *literals[1:], out_quant]):
                    return self.call(inputs, attrs, out, out_quant, _frozen)
                if from_torch or not all(map(_is_whole, values)):
                    return self._with_other_arrays(inputs, attrs, out, out_quant)
                layout = remember(plans, tuple(key), self._layout(inputs))
            for number, dtype in layout.floats:
                value = values[number]
                values[number] = np.array(value, dtype) if abs(value) <= _HALF_MAX else _rounded(value, dtype)
            prepared, run = layout.plan or self._plan(plans, layout, inputs, values, attrs, out_quant)
            if out is None:
                return _to_torch(run(*values)) if from_torch else run(*values)
            return run_into(prepared, [values[number] for number in prepared.taken], out)
        except Error:
            with self._op.named_errors():
                raise

    def _with_other_arrays(
        self, inputs: Sequence[Any], attrs: dict[str, Any], out: Any, out_quant: Any
    ) -> Any:
        listed = inputs
        if self._lists:
            listed = [m for v in inputs for m in (v if isinstance(v, list | tuple) else (v,))]
        for value in listed:
            if is_on_gpu(value):
                return _cuda_call()(self._op, inputs, attrs, out, out_quant)
        if any(map(is_dask, listed)):
            with critical_section():
                from .._dask import lazy

            return lazy.call(self._op, inputs, attrs, out, out_quant)
        declared = self._signature.inputs
        if len(inputs) == len(declared) and not self._lists:
            plain = [_plain(tensor.name, value) for tensor, value in zip(declared, inputs)]
        else:
            given = members(self._signature, inputs)
            plain = regrouped(self._signature, [t for t, _ in given], [_plain(t.name, v) for t, v in given])
        result = self.call(plain, attrs, out, out_quant)
        return _to_torch(result) if out is None and any(map(is_torch, listed)) else result

    def _layout(self, inputs: Sequence[Any]) -> _Layout:
        given = members(self._signature, inputs)
        types, values = typed(self._signature, "cpu", given, lambda v: NAMES.get(v.dtype, v.dtype))
        numbers = [n for n, (_, value) in enumerate(given) if type(value) is float]
        floats = {n: values[n].dtype for n in numbers if types.get(given[n][0].type, "").startswith("float")}
        stored = [value._data if type(value) is QTensor else value for _, value in given]
        fixed = [number for number, value in enumerate(stored) if type(value) is Constant]
        return _Layout(floats, fixed, [number for number in numbers if number not in floats])

    def _plan(
        self,
        plans: dict[Any, Any],
        layout: _Layout,
        inputs: Sequence[Any],
        values: list[Any],
        attrs: Mapping[str, Any],
        out_quant: Any,
    ) -> _Plan:
        while True:
            read = layout.read
            key = layout, *[v.hex() if type(v := values[number]) is float else v.tobytes() for number in read]
            if (known := plans.get(key)) is not None:
                return known  # type: ignore[no-any-return]
            given: list[Argument] = [
                (
                    tensor,
                    values[n] if n < len(values) else None,
                    each._quant if type(each) is QTensor else None,
                )
                for n, (tensor, each) in enumerate(members(self._signature, inputs))
            ]
            try:
                prepared = Prepared(self._op, given, {*layout.fixed, *read}, attrs, out_quant)
                break
            except ValuesNeeded as needed:
                if not needed.numbers:
                    raise ArgumentError("its plan reads a tensor whose size depends on the data") from None
                layout.read = sorted({*read, *needed.numbers})
        plan = _Plan(prepared, prepared.runner(len(values)))
        if read:
            remember(plans, key, plan)
        else:
            layout.plan = plan
            if out_quant is None and len(inputs) == len(self._signature.inputs):
                self._offer_shortcut(inputs, attrs, plan.run)
        return plan

    def _offer_shortcut(
        self, inputs: Sequence[Any], attrs: Mapping[str, Any], run: Callable[..., Any]
    ) -> None:
        """Under the key that the generated function spells."""
        key: list[Any] = []
        for tensor, value in zip(self._signature.inputs, inputs):
            if tensor.is_list or value is not None and type(value) is not ndarray:
                return
            key += [array_key(value)] if tensor.optional else array_key(value)
        for attr in self._signature.attrs:
            value = attrs.get(attr.name, attr.default)
            if not is_literal(value) or isinstance(value, list | tuple) and "list" not in attr.type:
                return
            key += [dumps(value, MARSHAL_VERSION)] if "list" in attr.type else [value, type(value)]
        remember(self._shortcuts, tuple(key), run)


@cache
@critical_section()
def _cuda_call() -> Callable[..., Any]:
    from .._cuda.dispatch import call

    return call


def _frozen(spelt: Any, version: int) -> Any:
    """In place of `dumps`, which would take a NumPy value for its bytes alone, and refuses other objects."""
    (attrs, *literals), out_quant = spelt
    return tuple(attrs), frozen_key([*attrs.values(), literals, out_quant])


def _is_whole(value: Any) -> bool:
    return not isinstance(value, ndarray) or value.dtype in NAMES and is_aligned(value)


def _plain(name: str, value: Any) -> Any:
    """A value of one of the exact types that `call` knows."""
    if isinstance(value, QTensor):
        return QTensor._trusted(_plain(name, value._data), value._quant)
    if type(value) not in _LITERALS and is_python(value):
        return next(kind for kind in (int, float, list, tuple) if isinstance(value, kind))(value)
    array = host_array(name, value)
    return np.asarray(array) if isinstance(array, Constant) and array.plans is None else array


def _rounded(value: float, dtype: np.dtype[Any]) -> Any:
    with np.errstate(over="ignore"):
        return np.array(value, dtype)


def _to_torch(result: Any) -> Any:
    if type(result) is tuple:
        return tuple(map(_to_torch, result))
    return sys.modules["torch"].from_numpy(result) if type(result) is ndarray else result
