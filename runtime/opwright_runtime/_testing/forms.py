"""A form is a call without its data: shapes, attrs, and the values that steer the op, such as indices."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from .._dtypes import HALVES, INTEGERS, STORAGE, Array
from .._ir.signature import REQUIRED, Dim, Signature, Tensor
from .attr_values import other_values

Shape = tuple[int, ...]

_GUESSES = 12


@dataclass(frozen=True)
class Form:
    shapes: Mapping[str, tuple[Shape, ...]]  # of each input's members; an absent input is left out
    attrs: Mapping[str, Any]
    steering: Mapping[str, Array] = field(default_factory=dict)
    types: Mapping[str, str] = field(default_factory=dict)  # each further type variable: a dtype, or "T"

    @property
    def size(self) -> int:
        return sum(math.prod(shape) for members in self.shapes.values() for shape in members)


def usual_dtype(dtypes: tuple[str, ...]) -> str:
    return next((dtype for dtype in ("float32", "float64", *HALVES) if dtype in dtypes), dtypes[0])


def example_dtype(signature: Signature, example: Mapping[str, Any]) -> str:
    return str(example.get("T") or usual_dtype(next(iter(signature.dtypes.values()))))


def example_members(tensor: Tensor, example: Mapping[str, Any]) -> list[Any]:
    value = example.get(tensor.name)
    return [] if value is None else list(value) if tensor.is_list else [value]


def example_form(signature: Signature, example: Mapping[str, Any]) -> Form:
    given = {t: members for t in signature.inputs if (members := example_members(t, example))}
    types = {}
    for name, choices in signature.types.items():
        values = [member for tensor, members in given.items() if tensor.type == name for member in members]
        fitting = (dtype for dtype in choices if all(_holds(dtype, value) for value in values))
        like_t = example_dtype(signature, example) in choices and choices[0] != "bool"
        types[name] = example.get(name) or ("T" if like_t else next(fitting, usual_dtype(choices)))
    return Form(
        {tensor.name: tuple(map(np.shape, members)) for tensor, members in given.items()},
        {attr.name: example[attr.name] for attr in signature.attrs if attr.name in example},
        {
            tensor.name: np.array(members[0], np.int64)
            for tensor, members in given.items()
            if not tensor.is_list and types.get(tensor.type, tensor.type) in ("index", *INTEGERS)
        },
        types,
    )


def pattern_forms(signature: Signature, rng: np.random.Generator) -> Iterator[Form]:
    """Guesses from the tensors' patterns alone. An op with a plan may refuse any of them."""
    for guess in range(_GUESSES):
        sizes = _Sizes(rng, guess)
        shapes = {t.name: (sizes.shape(t),) * (3 if t.is_list else 1) for t in signature.inputs}
        attrs = {}
        for attr in signature.attrs:
            if attr.default is REQUIRED and (values := other_values(attr, None, signature.has_plan, rng)):
                attrs[attr.name] = values[guess % len(values)]
        steering = {
            t.name: rng.integers(0, 2, shapes[t.name][0]) for t in signature.inputs if t.type == "index"
        }
        types = {name: "bool" if choices[0] == "bool" else "T" for name, choices in signature.types.items()}
        yield Form(shapes, attrs, steering, types)


class _Sizes:
    def __init__(self, rng: np.random.Generator, guess: int) -> None:
        self._rng = rng
        self._rank = (2, 1, 3)[guess % 3]
        self._choices = (3, 4, 5, 7) if guess < _GUESSES // 2 else (4, 6, 12)
        self._known: dict[tuple[str | int, int], int] = {}

    def shape(self, tensor: Tensor) -> Shape:
        dims = (Dim(("*",), group=True),) if isinstance(tensor.dims, str) else tensor.dims
        return tuple(
            math.prod(self._size(factor, place) for factor in dim.factors)
            for dim in dims
            for place in range(self._rank if dim.group else 1)
        )

    def _size(self, factor: str | int, place: int) -> int:
        if isinstance(factor, int):
            return factor
        return self._known.setdefault((factor, place), int(self._rng.choice(self._choices)))


def _holds(dtype: str, value: Any) -> bool:
    values = np.asarray(value)
    with np.errstate(all="ignore"):
        return np.array_equal(values.astype(STORAGE[dtype]), values, equal_nan=True)
