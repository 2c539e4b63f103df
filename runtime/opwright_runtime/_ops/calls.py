"""Calls of one op: finds the plan that suits the arguments, or makes it, and runs it."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np

from .._dtypes import NAMES
from .._errors import ArgumentError
from .._tensors import QTensor
from .arrays import host_array, is_dask, is_on_gpu, is_torch
from .destinations import run_into
from .inputs import is_python, members, typed
from .keys import frozen_key, remember
from .prepared import Argument, Prepared, ValuesNeeded
from .registry import array_key

if TYPE_CHECKING:
    from .op import Op


class _Known:
    """What is known of one layout of the arguments: the dtypes of Python numbers, and which are read."""

    def __init__(self, dtypes: Mapping[int, np.dtype[Any]], fixed: frozenset[int]) -> None:
        self.dtypes, self.fixed = dtypes, fixed
        self.read: tuple[int, ...] = ()


class Calls:
    def __init__(self, op: "Op", shortcuts: dict[Any, Callable[..., Any]]) -> None:
        self._op, self._signature = op, op.signature
        self._shortcuts = shortcuts  # the generated function looks here first
        self._plans: dict[Any, Any] = {}
        self._has_lists = any(tensor.is_list for tensor in op.signature.inputs)

    def call(
        self, inputs: Sequence[Any], attrs: Mapping[str, Any], out: Any = None, out_quant: Any = None
    ) -> Any:
        try:
            return self._call(inputs, attrs, out, out_quant)
        except Exception:
            with self._op.named_errors():
                raise

    def _call(self, inputs: Sequence[Any], attrs: Mapping[str, Any], out: Any, out_quant: Any) -> Any:
        declared = self._signature.inputs
        is_plain = len(inputs) == len(declared) and not self._has_lists
        pairs = list(zip(declared, inputs)) if is_plain else members(self._signature, inputs)
        given: list[Argument] = []
        layout: list[Any] = []
        plans, from_torch = self._plans, False
        for tensor, value in pairs:
            quant = None
            if type(value) is QTensor:
                value, quant = value._data, value._quant
            if type(value) is not np.ndarray or value.dtype not in NAMES or not value.flags.aligned:
                if is_on_gpu(value):
                    return _cuda_call()(self._op, inputs, attrs, out, out_quant)
                if is_dask(value):
                    from .._dask import lazy

                    return lazy.call(self._op, inputs, attrs, out, out_quant)
                from_torch = from_torch or is_torch(value)
                value = host_array(tensor.name, value)
                if getattr(value, "plans", None) is not None:
                    plans = value.plans if plans is self._plans else plans
                    layout.append((self._op, value.token))
            given.append((tensor, value, quant))
            is_array = isinstance(value, np.ndarray)
            layout.append((value.dtype, value.shape, value.strides, quant) if is_array else _weak(value))
        first = out[0] if isinstance(out, tuple | list) and out else out
        if first is not None and type(first) is not np.ndarray and is_on_gpu(first):
            return _cuda_call()(self._op, inputs, attrs, out, out_quant)
        if out_quant is None and isinstance(first, QTensor):
            out_quant = first._quant
        key = (*layout, *attrs, *map(frozen_key, attrs.values()), frozen_key(out_quant))
        known = plans.get(key) or remember(plans, key, self._known(given))
        for number, dtype in known.dtypes.items():
            with np.errstate(over="ignore"):
                given[number] = given[number][0], np.array(given[number][1], dtype), None
        prepared = self._prepared(plans, key, known, given, attrs, out_quant)
        arrays = [np.asarray(given[number][1]) for number in prepared.taken]
        if out is not None:
            return run_into(prepared, arrays, out)
        if is_plain and out_quant is None and not (known.read or known.fixed):
            self._offer_shortcut(inputs, attrs, prepared)
        results = prepared.wrapped(prepared.run(arrays))
        if from_torch:
            results = [sys.modules["torch"].from_numpy(a) if type(a) is np.ndarray else a for a in results]
        return tuple(results) if prepared.is_tuple else results[0]

    def _known(self, given: Sequence[Argument]) -> _Known:
        """A Python float goes in as an array, so that each new value needs no new plan."""
        pairs = [(t, a if quant is None else QTensor._trusted(a, quant)) for t, a, quant in given]
        types, values = typed(self._signature, "cpu", pairs, lambda v: NAMES.get(v.dtype, v.dtype))
        floats = [n for n, (_, value) in enumerate(pairs) if isinstance(value, float)]
        dtypes = {n: values[n].dtype for n in floats if types.get(pairs[n][0].type, "").startswith("float")}
        fixed = frozenset(
            n for n, (_, array, _) in enumerate(given) if getattr(array, "plans", None) is not None
        )
        return _Known(dtypes, fixed)

    def _prepared(
        self,
        plans: dict[Any, Any],
        key: tuple[Any, ...],
        known: _Known,
        given: Sequence[Argument],
        attrs: Mapping[str, Any],
        out_quant: Any,
    ) -> Prepared:
        # Those that stay Python numbers are constants of the plan, and so part of its key.
        numbers = [frozen_key(value) for _, value, _ in given if is_python(value)]
        while True:
            read = known.read
            whole_key = (key, read, *numbers, *(given[number][1].tobytes() for number in read))
            if (found := plans.get(whole_key)) is not None:
                return found  # type: ignore[no-any-return]
            try:
                return remember(
                    plans, whole_key, Prepared(self._op, given, {*known.fixed, *read}, attrs, out_quant)
                )
            except ValuesNeeded as needed:
                if not needed.numbers:
                    raise ArgumentError("its plan reads a tensor whose size depends on the data") from None
                known.read = tuple(sorted({*read, *needed.numbers}))

    def _offer_shortcut(self, inputs: Sequence[Any], attrs: Mapping[str, Any], prepared: Prepared) -> None:
        """Under the key that templates/functions.py.j2 spells."""
        key: list[Any] = []
        for tensor, value in zip(self._signature.inputs, inputs):
            if value is not None and (type(value) is not np.ndarray or value.dtype not in NAMES):
                return
            if value is not None and any(stride % value.itemsize for stride in value.strides):
                return
            key += [array_key(value)] if tensor.optional else array_key(value) or ()
        for attr in self._signature.attrs:
            value = attrs.get(attr.name, attr.default)
            if isinstance(value, list | np.ndarray):
                return
            key += [value, type(value)]
        if all(value is None or value.flags.aligned for value in inputs):
            remember(self._shortcuts, (*key, None, None), prepared.shortcut(len(inputs)))


@cache
def _cuda_call() -> Callable[..., Any]:
    from .._cuda.dispatch import call

    return call


def _weak(value: Any) -> Any:
    return float if isinstance(value, float) else type(value)
