"""Calls of one op: finds the plan that suits the arguments, or makes it, and runs it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from marshal import dumps
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy import ndarray

from .._arrays import Loan, as_tensor, is_dask, is_on_gpu, is_torch, viewed_tensor
from .._dtypes import FLOATS, HALVES, NAMES
from .._errors import ArgumentError, Error
from .._host import target
from .._tensors import QTensor, Quant
from .arrays import Constant, host_array, host_dtype, is_aligned
from .attrs import NUMBER_TYPES, checked_out_quant, literal_attrs
from .destinations import run_into, updated_inputs
from .host_call import HostCall
from .inputs import is_python, lists_as_arrays, members, regrouped, typed, variable_of
from .keys import MARSHAL_VERSION, MOST_PLANS, attr_key, is_literal, is_short_literal, remember
from .libraries import dispatcher
from .numbers import as_compared, compares, numbers_array
from .open_attrs import OpenAttrs
from .open_call import Argument, OpenCall, planned_call
from .open_shapes import pattern_of
from .prepared import ArgumentsRead
from .registry import array_key
from .repeats import Repeats

if TYPE_CHECKING:
    from .op import Op

_LITERALS = frozenset({type(None), int, bool, list, tuple})
_LISTS = (list, tuple, range)
_MOST_CALLS = 64  # in one family
_HALF_MAX = 65504  # no dtype overflows up to here


class _Plan(NamedTuple):
    prepared: HostCall
    run: Callable[..., Any]  # takes the arguments, one by one


class _Family:
    """What is known of the layouts that have one pattern. Arguments are named by number."""

    def __init__(self, key: tuple[Any, ...]) -> None:
        self.key = key  # without the attrs
        # Python floats that go in as arrays, so that any value will do.
        self.floats: list[tuple[int, np.dtype[Any]]] = []
        self.halves: dict[int, str] = {}  # those of them that count as a 16-bit float, and as which
        self.compared: dict[int, str] = {}  # the same, if the op compares
        self.fixed: list[int] = []  # those of `constant`
        self.updated: Mapping[int, int] = {}  # by result, those that are also given as `out`
        self.read: list[int] = []  # those whose values are part of the plan
        self.calls: list[OpenCall] = []  # if none is read; the newest first, and replaced whole


class _Layout:
    """One layout of the arguments."""

    __slots__ = ("family", "plan", "sizes")

    def __init__(self, family: _Family, sizes: tuple[int, ...]) -> None:
        self.family, self.sizes = family, sizes
        self.plan: _Plan | None = None  # if no argument is read


class Calls:
    def __init__(self, op: "Op", shortcuts: dict[Any, Callable[..., Any]]) -> None:
        self._op, self._signature = op, op.signature
        self._shortcuts = shortcuts  # the generated function looks here first
        self._plans: dict[Any, Any] = {}
        self.repeats = Repeats()
        self._seen: set[int] = set()  # hashes of the keys that have come once
        self._lists = [number for number, tensor in enumerate(op.signature.inputs) if tensor.is_list][::-1]
        self._numbers = [attr.name for attr in op.signature.attrs if attr.type in NUMBER_TYPES]
        self._is_elementwise = op.signature.is_elementwise
        self._viewed: int | None = None  # the input of which the result may be a view
        if op.signature.kind == "reshape":
            self._viewed = [tensor.dims for tensor in op.signature.inputs].index("elementwise")

    def call(
        self,
        inputs: Sequence[Any],
        attrs: dict[str, Any],
        out: Any = None,
        out_quant: Any = None,
    ) -> Any:
        """A call like an earlier one passes no check: all that could fail one is in its key."""
        try:
            may_repeat = self.repeats.runs and inputs and out_quant is None
            if may_repeat and (result := self.repeats.call(inputs, attrs, out)) is not None:
                return result
            key: list[Any] = []
            literals: list[Any] = [attrs]
            values, plans, from_torch = [*inputs], self._plans, False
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
                    return dispatcher("gpu").call(self._op, inputs, attrs, out, out_quant)
                elif (array := viewed_tensor(value)) is not None:
                    key += array.dtype, array.shape, array.strides
                    values[number], from_torch = array, True
                else:
                    return self._with_other_arrays(inputs, attrs, out, out_quant)
            if out is not None and type(out) is not ndarray:
                first = out[0] if isinstance(out, tuple | list) and out else out
                if is_on_gpu(first):
                    return dispatcher("gpu").call(self._op, inputs, attrs, out, out_quant)
                if out_quant is None and isinstance(first, QTensor):
                    out_quant = first._quant
            updated = {} if out is None or self._is_elementwise else updated_inputs(inputs, values, out)
            if updated:
                literals.append(updated)
            if type(out_quant) is Quant:
                key.append(out_quant)
            else:
                literals.append(out_quant)
            try:
                key.append(dumps(literals, MARSHAL_VERSION))
                layout = plans.get(exact := tuple(key))
            except ValueError:  # which `dumps` raises for most that is no literal
                layout = None
            if layout is not None:
                family = layout.family
            else:
                pattern, sizes = pattern_of(values)
                shapeless = pattern, *[part for part in key if type(part) is not tuple]
                family = plans.get(shapeless)
            if family is None:
                if not all(map(is_literal, attrs.values())):
                    return self.call(inputs, literal_attrs(self._signature, attrs), out, out_quant)
                if type(out_quant) is not Quant and not is_literal(out_quant):
                    return self.call(inputs, attrs, out, checked_out_quant(out_quant))
                if from_torch or not all(map(_is_ready, values)):
                    return self._with_other_arrays(inputs, attrs, out, out_quant)
                family = self._family(inputs, (*shapeless[:-1], dumps(literals[1:], MARSHAL_VERSION)))
                family.updated = updated
            for number in family.compared:
                values[number] = as_compared(values[number], family.compared[number])
            for number, dtype in family.floats:
                value = values[number]
                values[number] = np.array(value, dtype) if abs(value) <= _HALF_MAX else _rounded(value, dtype)
            if layout is None:
                if out is None and (result := self._at_first_sight(family, exact, sizes, values)) is not None:
                    return self._to_torch(result, inputs) if from_torch else result
                layout = remember(plans, exact, _Layout(family, sizes))
                plans.pop(shapeless, None)
                remember(plans, shapeless, family)  # as the newest, or its layouts would crowd it out
            prepared, run = layout.plan or self._plan(plans, layout, inputs, values, attrs, out_quant)
            if out is None and not from_torch:
                return run(*values)
            result = (
                self._to_torch(run(*values), inputs)
                if out is None
                else run_into(prepared, inputs, values, out)
            )
            if layout.plan is not None and inputs and out_quant is None:
                self.repeats.learn(prepared, inputs, attrs, out, values)
            return result
        except Error:
            with self._op.named_errors():
                raise

    def _at_first_sight(self, family: _Family, key: Any, sizes: tuple[int, ...], values: list[Any]) -> Any:
        """The result, if a plan is there and these sizes are new. Most such never come again."""
        if family.calls and (mark := hash(key)) not in self._seen:
            if len(self._seen) > MOST_PLANS:
                self._seen.clear()
            self._seen.add(mark)
            for call in family.calls:
                if call.runs_unbound and (result := call.run_unbound(sizes, values)) is not None:
                    return result
        return None

    def _with_other_arrays(
        self, inputs: Sequence[Any], attrs: dict[str, Any], out: Any, out_quant: Any
    ) -> Any:
        listed = inputs
        if self._lists:
            listed = [m for v in inputs for m in (v if isinstance(v, list | tuple) else (v,))]
        for value in listed:
            if is_on_gpu(value):
                return dispatcher("gpu").call(self._op, inputs, attrs, out, out_quant)
        if any(map(is_dask, listed)):
            return dispatcher("dask").call(self._op, inputs, attrs, out, out_quant)
        declared = self._signature.inputs
        if len(inputs) == len(declared) and not self._lists and not any(map(_is_list, inputs)):
            plain = [_plain(tensor.name, value) for tensor, value in zip(declared, inputs)]
        else:
            given = [(t, _plain(t.name, v)) for t, v in members(self._signature, inputs)]
            values = [value for _, value in given]
            if not all(map(_is_ready, values)):
                values = lists_as_arrays(self._signature, given, host_dtype)
            plain = regrouped(self._signature, [tensor for tensor, _ in given], values)
        result = self.call(plain, attrs, out, out_quant)
        return self._to_torch(result, inputs) if out is None and any(map(is_torch, listed)) else result

    def _to_torch(self, result: Any, inputs: Sequence[Any]) -> Any:
        if type(result) is not ndarray:
            return tuple(self._to_torch(each, inputs) for each in result) if type(result) is tuple else result
        if self._viewed is not None and is_torch(inputs[self._viewed]):
            owner: Any = getattr(result.base, "base", None)
            owner = owner.tensor if type(owner) is Loan else owner
            if is_torch(owner):
                # Only PyTorch's own view shares the version, by which autograd notices a write through it.
                return owner.view(inputs[self._viewed].dtype).reshape(result.shape)
        return as_tensor(result)

    def _family(self, inputs: Sequence[Any], key: tuple[Any, ...]) -> _Family:
        given, family = members(self._signature, inputs), _Family(key)
        types, _ = typed(self._signature, "cpu", given, host_dtype)
        for number, (tensor, value) in enumerate(given):
            dtype = types.get(variable_of(tensor), "")
            if type(value._data if type(value) is QTensor else value) is Constant:
                family.fixed.append(number)
            elif type(value) is not float:
                continue
            elif dtype not in FLOATS:
                family.read.append(number)
            elif dtype in HALVES:
                family.floats.append((number, np.dtype(np.float32)))
                family.halves[number] = dtype
            else:
                family.floats.append((number, np.dtype(dtype)))
        if compares(self._signature):
            family.compared = family.halves
        return family

    def _plan(
        self,
        plans: dict[Any, Any],
        layout: _Layout,
        inputs: Sequence[Any],
        values: list[Any],
        attrs: Mapping[str, Any],
        out_quant: Any,
    ) -> _Plan:
        family = layout.family
        while True:
            read = family.read
            if call := next((each for each in family.calls if not read and each.serves(layout.sizes)), None):
                break
            key = layout, *[v.hex() if type(v := values[number]) is float else v.tobytes() for number in read]
            if (known := plans.get(key)) is not None:
                return known  # type: ignore[no-any-return]
            given = [
                Argument(
                    tensor,
                    values[n] if n < len(values) else None,
                    each._quant if type(each) is QTensor else None,
                    family.halves.get(n),
                )
                for n, (tensor, each) in enumerate(members(self._signature, inputs))
            ]
            planned = partial(
                planned_call,
                self._op,
                given,
                {*family.fixed, *read},
                out_quant=out_quant,
                updated=family.updated,
            )
            try:
                shared = None if read else self._with_open_attrs(plans, layout, attrs, planned)
                call = shared or planned(attrs)
                if call.is_open and not read:
                    family.calls = [call, *family.calls[: _MOST_CALLS - 1]]
                break
            except ArgumentsRead as needed:
                if not needed.numbers:
                    raise ArgumentError("its plan reads a tensor whose size depends on the data") from None
                family.read = sorted({*read, *needed.numbers})
        prepared = call.at(layout.sizes)
        plan = _Plan(prepared, prepared.runner(len(values)))
        if read:
            remember(plans, key, plan)
        else:
            layout.plan = plan
            if out_quant is None and not family.updated and len(inputs) == len(self._signature.inputs):
                self._offer_shortcut(inputs, attrs, plan.run)
        return plan

    def _with_open_attrs(
        self,
        plans: dict[Any, Any],
        layout: _Layout,
        attrs: Mapping[str, Any],
        planned: Callable[..., OpenCall],
    ) -> OpenCall | None:
        numbers = {name: attrs[name] for name in self._numbers if type(attrs.get(name)) in (int, float)}
        if not numbers or target.BOUNDS_CHECKED or self._signature.kind == "algorithm":
            return None
        others = {**attrs, **{name: type(number).__name__ for name, number in numbers.items()}}
        key = OpenAttrs, layout.family.key, dumps(others, MARSHAL_VERSION), *numbers
        known: OpenAttrs = plans.pop(key, None) or OpenAttrs(numbers)
        remember(plans, key, known)  # as the newest, or its own calls would crowd it out
        return known.call(numbers, layout.sizes, lambda opened: planned({**attrs, **opened}))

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
            key += attr_key(attr, value)
        remember(self._shortcuts, tuple(key), run)


def _is_list(value: Any) -> bool:
    return isinstance(value, _LISTS)


def _is_ready(value: Any) -> bool:
    """Whether a plan can be filed for the value as it is."""
    if isinstance(value, ndarray):
        return value.dtype in NAMES and is_aligned(value)
    return isinstance(value, QTensor) or is_short_literal(value)


def _plain(name: str, value: Any) -> Any:
    """A value of one of the exact types that `call` knows."""
    if isinstance(value, QTensor):
        return QTensor._trusted(_plain(name, value._data), value._quant)
    if type(value) in _LITERALS or not is_python(value):
        return host_array(name, value if (array := viewed_tensor(value)) is None else array)
    if _is_list(value):
        return list(value) if not isinstance(value, range) else numbers_array(name, value).tolist()
    return int(value) if isinstance(value, int) else float(value)


def _rounded(value: float, dtype: np.dtype[Any]) -> Any:
    with np.errstate(over="ignore"):
        return np.array(value, dtype)
