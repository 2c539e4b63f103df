"""The calls that test one op in one dtype, the most telling first."""

import itertools
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, Literal, NamedTuple

import numpy as np

from .._dtypes import FLOATS, QUANTIZED, STORAGE, Array
from .._ops.op import Op
from .._tensors import QTensor
from . import values
from .calls import Call
from .exploring import Explorer, generator
from .forms import Form, example_dtype, example_form, example_members
from .gradients import Link
from .values import Spread, filled, leaves, mapped, stored, with_stored

_OTHER_SPREADS: tuple[Spread, ...] = ("landmarks", "positive", "unit")
_SPREADS: tuple[Spread, ...] = ("signed", "signed", "landmarks", "signed", "positive", "signed", "unit")
_ORDINARY = 8  # the largest magnitude at which every formula must be right


class Case(NamedTuple):
    label: str
    call: Call
    # "exact" inputs have few digits. A miss on "special" ones is a warning.
    data: Literal["random", "exact", "special"] = "random"
    required: bool = False  # the op may not refuse it
    stated: Mapping[str, Any] | None = None  # an example's outputs
    out: Literal["fresh", "input"] | None = None
    link: Link | None = None

    @property
    def is_one_of_many(self) -> bool:
        return self.label.startswith(("varied", "length", "empty", "a gradient")) or "broadcast" in self.label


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
        rng, signature = generator(self._signature.name, dtype, self._seed), self._signature
        free = signature.is_elementwise and not signature.has_plan

        def case(label: str, form: Form, spread: Spread = "signed") -> Case:
            call = Call(filled(signature, form, dtype, rng, spread), form.attrs)
            return Case(label, call, "exact" if spread == "landmarks" else "random")

        plain = [case("ordinary", form)._replace(required=free) for form in self._bases]
        yield from plain[:1]
        yield from self._examples(dtype)
        yield from plain[1:]
        for form, spread in itertools.product(self._bases[:2], _OTHER_SPREADS):
            yield case(f"{spread} values", form, spread)
        for form in self._forward if dtype in FLOATS else ():
            if (link := Link.of(self._op, form, dtype, rng)) is not None:
                yield Case("a gradient", link.backward, link=link)
        for (label, form), spread in zip(self._settings, itertools.cycle(_SPREADS)):
            yield case(label, form, spread)
        for label, form in self._shapes:
            yield case(label, form)
        for first in plain[:1]:
            yield from self._whole_range(first.call, rng) if signature.is_elementwise else ()
            yield from self._layouts(first)
        for each in plain:
            yield from self._planted(each.call, rng)
            yield from self._other_quantization(each.call, rng)

    def _examples(self, dtype: str) -> Iterator[Case]:
        signature = self._signature
        for number, example in enumerate(signature.examples, 1):
            if example_dtype(signature, example) != dtype:
                continue
            form, inputs = example_form(signature, example), []
            for tensor in signature.inputs:
                kind = values.dtype_of(signature, tensor, form, dtype)
                members = [_written(value, kind) for value in example_members(tensor, example)]
                inputs.append(members if tensor.is_list else members[0] if members else None)
            stated = {
                tensor.name: example[tensor.name] for tensor in signature.outputs if tensor.name in example
            }
            yield Case(f"example {number}", Call(tuple(inputs), form.attrs), "exact", True, stated)

    def _layouts(self, case: Case) -> Iterator[Case]:
        for label, change in _LAYOUTS.items():
            inputs = mapped(partial(_laid_out, change), case.call.inputs)
            yield case._replace(label=label, call=case.call._replace(inputs=inputs))
        yield case._replace(label="out=", out="fresh")
        copies = mapped(lambda tensor: with_stored(tensor, stored(tensor).copy()), case.call.inputs)
        yield Case("in place", case.call._replace(inputs=copies), out="input")

    def _whole_range(self, call: Call, rng: np.random.Generator) -> Iterator[Case]:
        """For an elementwise op: every pair of landmarks or extremes, or every value of its one input."""
        free = [n for n, t in enumerate(self._signature.inputs) if t.dims and call.inputs[n] is not None]
        kinds = [stored(call.inputs[number]).dtype for number in free]

        def with_columns(columns: Sequence[Array]) -> Call:
            count = int(np.prod([len(column) for column in columns], dtype=float))
            if count <= 1 << 16:
                columns = [grid.ravel() for grid in np.meshgrid(*columns)]
            else:
                columns = [rng.choice(column, 1 << 14) for column in columns]
            changed = {n: with_stored(call.inputs[n], column) for n, column in zip(free, columns)}
            return call._replace(inputs=tuple(changed.get(n, each) for n, each in enumerate(call.inputs)))

        if not free:
            return
        landmarks = [np.unique(values.random_tensor((256,), kind.name, rng, "landmarks")) for kind in kinds]
        yield Case("landmarks", with_columns(landmarks), "exact")
        if len(free) == 1 or all(kind.itemsize == 1 for kind in kinds):
            columns = [values.every_magnitude(kind, rng) for kind in kinds]
            yield Case("the whole range", with_columns(columns), "special")
            with np.errstate(invalid="ignore"):
                sizes = [np.abs(column.astype(np.float64)) for column in columns]
            if kinds[0].kind == "f":
                ordinary = columns[0][(sizes[0] <= _ORDINARY) & (sizes[0] >= 1e-3)]
                yield Case("the ordinary range", with_columns([ordinary]))
        yield Case("extremes", with_columns([values.extremes(kind) for kind in kinds]), "special")

    def _planted(self, call: Call, rng: np.random.Generator) -> Iterator[Case]:
        floats = [
            tensor for tensor in leaves(call.inputs) if stored(tensor).dtype.kind == "f" and tensor.size >= 8
        ]
        # Not in weights, which a kernel may multiply by the zeros of padding.
        chosen = floats if self._signature.is_elementwise else floats[:1]

        def planted(tensor: Any, special: Sequence[float]) -> Any:
            if not any(tensor is each for each in chosen):
                return tensor
            tensor = tensor.copy()
            count = max(2, tensor.size // 8 if self._signature.is_elementwise else 0)
            tensor.flat[rng.integers(0, tensor.size, count)] = np.resize(special, count)
            return tensor

        if chosen:
            for label, special in {"NaN": [np.nan], "infinities": [np.inf, -np.inf]}.items():
                inputs = mapped(partial(planted, special=special), call.inputs)
                yield Case(label, call._replace(inputs=inputs), "special")

    def _other_quantization(self, call: Call, rng: np.random.Generator) -> Iterator[Case]:
        tensors = [tensor for tensor in leaves(call.inputs) if isinstance(tensor, QTensor)]
        for chosen in tensors[:2]:
            for axis in {0, chosen.ndim - 1} if chosen.ndim else ():
                scales = chosen.scale * rng.choice([0.5, 1, 1.5], chosen.shape[axis])
                other = QTensor(chosen.data, scales, chosen.zero_point, axis)
                inputs = mapped(partial(_replaced, chosen, other), call.inputs)
                yield Case("a scale per channel", call._replace(inputs=inputs))
        if len(tensors) > 1:
            alike = mapped(
                lambda t: with_stored(tensors[0], t.data) if _is_like(t, tensors[0]) else t, call.inputs
            )
            yield Case("equal scales", call._replace(inputs=alike))


def _laid_out(change: Callable[[Array], Array], tensor: Any) -> Any:
    return with_stored(tensor, change(stored(tensor))) if tensor.ndim else tensor


def _replaced(old: Any, new: Any, tensor: Any) -> Any:
    return new if tensor is old else tensor


def _is_like(tensor: Any, other: QTensor) -> bool:
    return isinstance(tensor, QTensor) and tensor.dtype == other.dtype


def _written(value: Any, dtype: str) -> Any:
    """An example's input. A quantised one has real values."""
    if dtype not in QUANTIZED:
        return np.array(value, STORAGE[dtype])
    real = np.array(value, np.float64)
    scale = 2.0 ** np.ceil(np.log2(max(np.abs(real).max(initial=0), 1) / 127))
    return values.quantized(real, dtype, scale, 128 * (dtype == "quint8"))


def _read_only(array: Array) -> Array:
    array = array.copy()
    array.flags.writeable = False
    return array


def _shifted(array: Array) -> Array:
    """Rows with gaps between them, which start off any vector's boundary."""
    return np.pad(array, [(0, 0)] * (array.ndim - 1) + [(1, 2)], constant_values=1)[..., 1:-2]


_LAYOUTS: dict[str, Callable[[Array], Array]] = {
    "read-only": _read_only,
    "a slice": _shifted,
    "strided": lambda array: np.repeat(array, 2, -1)[..., ::2],
    "reversed": lambda array: np.flip(np.flip(array).copy()),
    "Fortran order": np.asfortranarray,
    "a repeated row": lambda array: (
        np.broadcast_to(array[..., :1, :], array.shape) if array.ndim > 1 else array
    ),
}
