"""The calls that test one op in one dtype, the most telling first."""

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

import numpy as np

from .._calls.op import Op
from .._dtypes import FLOATS, HALVES, QUANTIZED, STORAGE, Array, kind_of
from .._tensors import QTensor
from . import magnitudes, values
from .calls import SampleCall
from .domains import confine, within_domains
from .exploring import Explorer, generator
from .forms import Form, example_dtype, example_form, example_members
from .gradients import GradientCase
from .judging import Data
from .values import Spread, filled, leaves, mapped, stored, with_stored

_OTHER_SPREADS: tuple[Spread, ...] = ("landmarks", "positive", "unit")
_SPREADS: tuple[Spread, ...] = ("signed", "signed", "landmarks", "signed", "positive", "signed", "unit")
_GRADIENT_SPREADS: tuple[Spread, ...] = ("signed", "unit")
_ORDINARY = 8  # up to this magnitude, a result that is very sensitive to its inputs gets a warning
_SETTING_RANGES = (magnitudes.TINY, magnitudes.THOUSANDS, magnitudes.HIGH_OFFSET)


class Case(NamedTuple):
    label: str
    call: SampleCall
    data: Data = "random"
    required: bool = False  # the op may not refuse it
    stated: Mapping[str, Any] | None = None  # an example's outputs
    out: Literal["fresh", "input"] | None = None
    link: GradientCase | None = None
    repeats_range: bool = False  # another case has values of this range, in all the inputs of the first form

    @property
    def is_one_of_many(self) -> bool:
        return self.repeats_range or _is_one_of_many(self.label)


class Cases:
    def __init__(self, op: Op, seed: int) -> None:
        self._op, self._signature, self._seed = op, op.signature, seed
        explorer = Explorer(op, seed)
        self._bases, self.refusal = explorer.bases, explorer.refusal
        self._shapes, self._settings = list(explorer.shapes()), list(explorer.settings())
        self._forward: list[Form] = []
        if op.signature.gradient is not None:
            forward = Explorer(op.registry[op.signature.gradient.of], seed)
            self._forward = [*forward.bases, *(form for _, form in forward.settings())]

    def of(self, dtype: str) -> Iterator[Case]:
        return self._within_domains(self._of(dtype))

    def for_gradient(self, dtype: str) -> Iterator[Case]:
        """Calls at which to check the op's own gradient."""
        for case in self._within_domains(self._for_gradient(dtype)):
            yield case._replace(label=f"the derived gradient, {case.label}")

    def _within_domains(self, cases: Iterator[Case]) -> Iterator[Case]:
        for case in cases:
            if case.stated is not None:  # `check` has seen to it, before it was rounded to the dtype
                yield case
            elif within_domains(self._signature, inputs := confine(self._signature, case.call.inputs)):
                yield case._replace(call=case.call._replace(inputs=inputs))

    def _for_gradient(self, dtype: str) -> Iterator[Case]:
        rng, signature = generator(self._signature.name, dtype, self._seed, "gradient"), self._signature
        for form, spread in itertools.product(self._bases, _GRADIENT_SPREADS):
            yield Case(
                f"{spread} values", SampleCall(filled(signature, form, dtype, rng, spread), form.attrs)
            )
        # In 16 bits, the shares of a gradient may overflow or cancel although their sum does not.
        for form in self._bases[:1] if dtype not in HALVES else ():
            for band in (magnitudes.TINY, magnitudes.TENS, magnitudes.THOUSANDS):
                yield from self._wide("", form, dtype, [band], rng)
        for label, form in self._settings:
            yield Case(label, SampleCall(filled(signature, form, dtype, rng), form.attrs))

    def _of(self, dtype: str) -> Iterator[Case]:
        rng, signature = generator(self._signature.name, dtype, self._seed), self._signature
        free = signature.is_elementwise and not signature.has_plan

        def case(label: str, form: Form, spread: Spread = "signed") -> Case:
            call = SampleCall(confine(signature, filled(signature, form, dtype, rng, spread)), form.attrs)
            return Case(label, call, "exact" if spread == "landmarks" else "random")

        plain = [case("ordinary", form)._replace(required=free) for form in self._bases]
        yield from plain[:1]
        yield from self._examples(dtype)
        yield from plain[1:]
        for form, spread in itertools.product(self._bases[:2], _OTHER_SPREADS):
            yield case(f"{spread} values", form, spread)
        for form in self._forward if dtype in FLOATS else ():
            if (link := GradientCase.of(self._op, form, dtype, rng)) is not None:
                yield Case("a gradient", link.backward, link=link)
        for (label, form), spread in zip(self._settings, itertools.cycle(_SPREADS)):
            yield case(label, form, spread)
        for label, form in self._shapes:
            yield case(label, form)
        for first in plain[:1]:
            yield from self._whole_range(first.call, rng) if signature.is_elementwise else ()
            yield from self._layouts(first)
        for each in plain:
            yield from self._special_values(each.call, rng)
            yield from self._other_quantization(each.call, rng)
        yield from self._wide_cases(dtype, rng)

    def _wide_cases(self, dtype: str, rng: np.random.Generator) -> Iterator[Case]:
        """On forms that have run before, so that they need no further kernel."""
        is_elementwise = self._signature.is_elementwise
        for form in self._bases[:1]:
            yield from self._wide("", form, dtype, magnitudes.EVERY_RANGE, rng, singly=True)
            if is_elementwise:
                yield from self._sweeps(
                    SampleCall(filled(self._signature, form, dtype, rng), form.attrs), rng
                )
        ranges = (magnitudes.MIXED,) if is_elementwise else _SETTING_RANGES
        others = [("", form) for form in self._bases[1:]]
        others += [(f"{label}, ", form) for label, form in self._settings if not _is_one_of_many(label)]
        for prefix, form in others:
            yield from self._wide(prefix, form, dtype, ranges, rng)

    def _wide(
        self,
        prefix: str,
        form: Form,
        dtype: str,
        ranges: Sequence[magnitudes.Band | magnitudes.Offset],
        rng: np.random.Generator,
        singly: bool = False,
    ) -> Iterator[Case]:
        """All the data in each range. `singly` adds each input by itself, among ordinary ones."""
        signature = self._signature
        ordinary = filled(signature, form, dtype, rng)
        # With no plan to take a size from them, integers that are not called an index may be data.
        data = [
            tensor.name
            for tensor in signature.inputs
            if tensor.name in form.shapes and tensor.type not in ("index", "bool")
            if tensor.name not in form.steering or not signature.has_plan
        ]
        groups = [("", data)] if data else []
        if singly and len(data) > 1:
            groups += [(f" in {name}", [name]) for name in data]
        for band, (suffix, names) in itertools.product(ranges, groups):
            redraw = partial(magnitudes.redraw, values=band, rng=rng)
            inputs = tuple(
                mapped(redraw, [value])[0] if tensor.name in names else value
                for tensor, value in zip(signature.inputs, ordinary)
            )
            repeats = form is not self._bases[0] or names != data
            yield Case(
                prefix + band.label + suffix, SampleCall(inputs, form.attrs), "wide", repeats_range=repeats
            )

    def _sweeps(self, call: SampleCall, rng: np.random.Generator) -> Iterator[Case]:
        """For an elementwise op, which can take many values at little cost."""
        if kinds := list(self._free_inputs(call).values()):
            columns = [magnitudes.sweep(kind, rng) for kind in kinds]
            yield Case(magnitudes.MIXED.label, self._with_columns(call, columns, rng), "wide")
            columns = [magnitudes.round_numbers(self._signature, call.attrs, kind) for kind in kinds]
            yield Case("round numbers", self._with_columns(call, columns, rng), "round")

    def _free_inputs(self, call: SampleCall) -> dict[int, np.dtype[Any]]:
        """By position, how each elementwise input is stored."""
        given = enumerate(zip(self._signature.inputs, call.inputs))
        return {n: stored(value).dtype for n, (tensor, value) in given if tensor.dims and value is not None}

    def _with_columns(
        self, call: SampleCall, columns: Sequence[Array], rng: np.random.Generator
    ) -> SampleCall:
        """Every combination of values for the elementwise inputs, or a sample if there are too many."""
        if np.prod([len(column) for column in columns], dtype=float) <= 1 << 16:
            columns = [grid.ravel() for grid in np.meshgrid(*columns)]
        else:
            columns = [rng.choice(column, 1 << 14) for column in columns]
        changed = {n: with_stored(call.inputs[n], c) for n, c in zip(self._free_inputs(call), columns)}
        return call._replace(inputs=tuple(changed.get(n, each) for n, each in enumerate(call.inputs)))

    def _examples(self, dtype: str) -> Iterator[Case]:
        signature = self._signature
        for number, example in enumerate(signature.examples, 1):
            if example_dtype(signature, example) != dtype:
                continue
            form, inputs = example_form(signature, example), []
            for tensor in signature.inputs:
                kind = values.dtype_of(signature, tensor, form, dtype)
                members = [_example_input(value, kind) for value in example_members(tensor, example)]
                inputs.append(members if tensor.is_list else members[0] if members else None)
            stated = {
                tensor.name: example[tensor.name] for tensor in signature.outputs if tensor.name in example
            }
            yield Case(f"example {number}", SampleCall(tuple(inputs), form.attrs), "exact", True, stated)

    def _layouts(self, case: Case) -> Iterator[Case]:
        for label, change in _LAYOUTS.items():
            inputs = mapped(partial(_change_layout, change), case.call.inputs)
            yield case._replace(label=label, call=case.call._replace(inputs=inputs))
        yield case._replace(label="out=", out="fresh")
        yield Case("in place", case.call, out="input")

    def _whole_range(self, call: SampleCall, rng: np.random.Generator) -> Iterator[Case]:
        """For an elementwise op: every pair of landmarks or extremes, or every value of its one input."""
        kinds = list(self._free_inputs(call).values())
        with_columns = partial(self._with_columns, call, rng=rng)
        if not kinds:
            return
        landmarks = [np.unique(values.random_tensor((256,), kind.name, rng, "landmarks")) for kind in kinds]
        yield Case("landmarks", with_columns(landmarks), "exact")
        if len(kinds) == 1 or all(kind.itemsize == 1 for kind in kinds):
            columns = [values.every_magnitude(kind, rng) for kind in kinds]
            yield Case("the whole range", with_columns(columns), "special")
            with np.errstate(invalid="ignore"):
                sizes = [np.abs(column.astype(np.float64)) for column in columns]
            if kind_of(kinds[0]) == "f":
                ordinary = columns[0][(sizes[0] <= _ORDINARY) & (sizes[0] >= 1e-3)]
                yield Case("the ordinary range", with_columns([ordinary]))
        yield Case("extremes", with_columns([values.extremes(kind) for kind in kinds]), "special")

    def _special_values(self, call: SampleCall, rng: np.random.Generator) -> Iterator[Case]:
        floats = [
            tensor
            for tensor in leaves(call.inputs)
            if kind_of(stored(tensor).dtype) == "f" and tensor.size >= 8
        ]
        # Not in weights, which a kernel may multiply by the zeros of padding.
        chosen = floats if self._signature.is_elementwise else floats[:1]

        def plant(tensor: Any, special: Sequence[float]) -> Any:
            if not any(tensor is each for each in chosen):
                return tensor
            tensor = tensor.copy()
            count = max(2, tensor.size // 8 if self._signature.is_elementwise else 0)
            tensor.flat[rng.integers(0, tensor.size, count)] = np.resize(special, count)
            return tensor

        if chosen:
            for label, special in {"NaN": [np.nan], "infinities": [np.inf, -np.inf]}.items():
                inputs = mapped(partial(plant, special=special), call.inputs)
                yield Case(label, call._replace(inputs=inputs), "special")

    def _other_quantization(self, call: SampleCall, rng: np.random.Generator) -> Iterator[Case]:
        tensors = [tensor for tensor in leaves(call.inputs) if isinstance(tensor, QTensor)]
        for chosen in tensors[:2]:
            for axis in {0, chosen.ndim - 1} if chosen.ndim else ():
                scales = chosen.scale * rng.choice([0.5, 1, 1.5], chosen.shape[axis])
                other = QTensor(chosen.data, scales, chosen.zero_point, axis)
                inputs = mapped(partial(_replace_tensor, chosen, other), call.inputs)
                yield Case("a scale per channel", call._replace(inputs=inputs))
        if len(tensors) > 1:
            alike = mapped(
                lambda t: with_stored(tensors[0], t.data) if _is_like(t, tensors[0]) else t, call.inputs
            )
            yield Case("equal scales", call._replace(inputs=alike))


def _is_one_of_many(label: str) -> bool:
    return label.startswith(("varied", "length", "empty", "a gradient")) or "broadcast" in label


def _change_layout(change: Callable[[Array], Array], tensor: Any) -> Any:
    return with_stored(tensor, change(stored(tensor))) if tensor.ndim else tensor


def _replace_tensor(old: Any, new: Any, tensor: Any) -> Any:
    return new if tensor is old else tensor


def _is_like(tensor: Any, other: QTensor) -> bool:
    return isinstance(tensor, QTensor) and tensor.dtype == other.dtype


def _example_input(value: Any, dtype: str) -> Any:
    """An example's input. A quantised one has real values."""
    if dtype not in QUANTIZED:
        return np.array(value, STORAGE[dtype])
    real = np.array(value, np.float64)
    scale = 2.0 ** np.ceil(np.log2(max(np.abs(real).max(initial=0), 1) / 127))
    return values.quantized(real, dtype, scale, 128 if dtype == "quint8" else 0)


def _read_only(array: Array) -> Array:
    array = array.copy()
    array.flags.writeable = False
    return array


def _misalign(array: Array) -> Array:
    """Rows with gaps between them, which start off any vector's boundary."""
    return np.pad(array, [(0, 0)] * (array.ndim - 1) + [(1, 2)], constant_values=1)[..., 1:-2]


_LAYOUTS: dict[str, Callable[[Array], Array]] = {
    "read-only": _read_only,
    "a slice": _misalign,
    "strided": lambda array: np.repeat(array, 2, -1)[..., ::2],
    "reversed": lambda array: np.flip(np.flip(array).copy()),
    "Fortran order": np.asfortranarray,
    "a repeated row": lambda array: (
        np.broadcast_to(array[..., :1, :], array.shape) if array.ndim > 1 else array
    ),
}
