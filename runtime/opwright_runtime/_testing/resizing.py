"""Ways to change the length of one axis of a form, together with the axes that may have to follow it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from .._ir.signature import Dim, Signature, Tensor
from .forms import Form, Shape


class InputAxis(NamedTuple):
    """One axis of one member of an input."""

    tensor: str
    member: int
    axis: int
    rank: int
    size: int
    names: frozenset[tuple[str, int]]  # what the pattern calls it, with its place in a group


def slots(signature: Signature, form: Form) -> list[InputAxis]:
    return [
        InputAxis(tensor.name, member, axis, len(shape), size, names)
        for tensor in signature.inputs
        for member, shape in enumerate(form.shapes.get(tensor.name, ()))
        for axis, (size, names) in enumerate(zip(shape, _names(tensor, shape)))
    ]


def resize(
    signature: Signature, form: Form, slot: InputAxis, length: int, rng: np.random.Generator
) -> Iterator[Form]:
    """Candidates, the likeliest first. Patterns do not say where a plan picks axes, so most are guesses."""
    old, every = slot.size, slots(signature, form)
    coin = {other: rng.random() < 0.5 for other in every}

    def named(other: InputAxis) -> int:
        follows = other.names & slot.names and old and other.size % old == 0
        return other.size // old * length if follows else other.size

    def where(follows: Callable[[InputAxis], bool]) -> Callable[[InputAxis], int]:
        return lambda other: length if other.size == old and follows(other) else other.size

    rules = (
        named,
        where(lambda other: other.axis == slot.axis and other.tensor not in form.steering),
        where(lambda other: other.rank - other.axis == slot.rank - slot.axis),
        where(lambda other: False),
        where(lambda other: other[:2] != slot[:2]),
        where(lambda other: coin[other]),
    )
    seen = []
    for rule in rules:
        sizes = {other[:3]: length if other == slot else rule(other) for other in every}
        if sizes not in seen:
            seen.append(sizes)
            yield (changed := replace(form, shapes=_with_sizes(form, sizes)))
            if (updated := _with_shape_arguments(changed, slot, length)) is not None:
                yield updated


def _with_sizes(form: Form, sizes: Mapping[tuple[str, int, int], int]) -> dict[str, tuple[Shape, ...]]:
    return {
        name: tuple(tuple(sizes[name, m, a] for a in range(len(shape))) for m, shape in enumerate(members))
        for name, members in form.shapes.items()
    }


def _with_shape_arguments(form: Form, slot: InputAxis, length: int) -> Form | None:
    """The form with the new length also in the inputs and attrs that look like the tensor's shape."""

    def names_it(values: Any) -> bool:
        return np.shape(values) == (slot.rank,) and int(values[slot.axis]) == slot.size

    def updated(values: Any) -> list[int]:
        return [length if axis == slot.axis else int(n) for axis, n in enumerate(values)]

    steering = {name: np.array(updated(v)) for name, v in form.steering.items() if names_it(v)}
    flat = {
        n: v for n, v in form.attrs.items() if isinstance(v, list | tuple) and all(type(i) is int for i in v)
    }
    attrs = {name: updated(v) for name, v in flat.items() if names_it(v)}
    if not steering and not attrs:
        return None
    return replace(form, steering={**form.steering, **steering}, attrs={**form.attrs, **attrs})


def _names(tensor: Tensor, shape: Shape) -> list[frozenset[tuple[str, int]]]:
    dims = (Dim(("*",), group=True),) if tensor.dims == "elementwise" else tensor.dims
    unknown: list[frozenset[tuple[str, int]]] = [frozenset()] * len(shape)
    if isinstance(dims, str) or sum(dim.group for dim in dims) > 1:
        return unknown
    names = [
        frozenset((factor, place) for factor in dim.factors if isinstance(factor, str))
        for dim in dims
        for place in reversed(range(len(shape) - len(dims) + 1 if dim.group else 1))
    ]
    return names if len(names) == len(shape) else unknown
