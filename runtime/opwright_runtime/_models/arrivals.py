"""The arrays that reach a segment, and which of their sizes and values its plan may leave open."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np

from .._adapters.node import TensorSequence
from .._dtypes import STORAGE
from .._ir.open_axes import CACHE_RANGES, RANGES, OpenAxis
from .._ir.views import View, constant, fresh, integers
from .._tensors import Quant

# For each tensor that arrives as an array: its shape, and its bytes if they decide the plan.
Arrivals = tuple[tuple[tuple[int, ...], bytes | None], ...]
# By a tensor's number and an axis or element of it, a name. Those of one name are expected to be equal.
Names = Mapping[tuple[int, int], Hashable]
Lengths = Mapping[str, int | None]  # of sequences; None for an empty optional


class Forms(NamedTuple):
    """All but the sizes and the values of some tensors and sequences."""

    tensors: tuple[tuple[str, str, Quant | None, int], ...]  # each a name, a dtype, a scale and a rank
    lengths: tuple[tuple[str, int | None], ...]


def member_names(name: str, length: int | None) -> list[str]:
    """Between segments, a sequence is its tensors."""
    return [f"{name}#member{number}" for number in range(length or 0)]


def gathered(lengths: Lengths, tensors: Mapping[str, Any]) -> dict[str, TensorSequence]:
    return {
        name: TensorSequence(None if length is None else (*map(tensors.get, member_names(name, length)),))
        for name, length in lengths.items()
    }


def spread(values: Mapping[str, Any]) -> tuple[dict[str, Any], Lengths]:
    """The tensors, with each sequence's members in its place, and the lengths."""
    tensors, lengths = dict[str, Any](), dict[str, int | None]()
    for name, value in values.items():
        if isinstance(value, TensorSequence):
            lengths[name] = None if value.members is None else len(value.members)
            tensors |= dict(zip(member_names(name, lengths[name]), value.members or ()))
        else:
            tensors[name] = value
    return tensors, lengths


@dataclass(frozen=True, eq=False)
class Rest:
    """The part of a graph that is still to be planned."""

    nodes: tuple[int, ...]
    wanted: tuple[str, ...]
    known: Mapping[str, View]  # tensors that earlier segments found to be constant
    types: Mapping[str, tuple[str, Quant | None]]  # tensors that arrive as arrays
    pinned: frozenset[str] = frozenset()  # those whose values, and not only shapes, decide the plan
    # Where there are any of these, nothing else differs from one arrival to the next.
    open_axes: Names = field(default_factory=dict)
    open_values: Names = field(default_factory=dict)
    key: str | None = None  # tells it from the model's other rests, in any process
    sequences: Lengths = field(default_factory=dict)  # their members are among `types`
    steps: bool = False  # its first node is a loop that runs turn by turn

    def taking(self, nodes: tuple[int, ...], forms: Forms) -> "Rest":
        """For these nodes, with further tensors that arrive, of any size."""
        types = dict(self.types) | {name: (dtype, quant) for name, dtype, quant, _ in forms.tensors}
        ranks = enumerate((rank for *_, rank in forms.tensors), len(self.types))
        return replace(
            self,
            nodes=nodes,
            types=types,
            open_axes={**self.open_axes, **{(n, axis): None for n, rank in ranks for axis in range(rank)}},
            key=self.key and repr((self.key, nodes[:1], forms)),
            sequences={**self.sequences, **dict(forms.lengths)},
            steps=False,
        )

    def sizes(self, arrivals: Arrivals) -> tuple[int, ...]:
        """Of the open axes, and then the open values."""
        sizes = [arrivals[number][0][axis] for number, axis in self.open_axes]
        return (*sizes, *(self._values(arrivals, number)[place] for number, place in self.open_values))

    def axes(self, sizes: Sequence[int]) -> list[OpenAxis]:
        """A first axis is taken for the batch. If another is 1, the call is a step of a decoder."""
        lengths = {n for n, (_, axis) in enumerate(self.open_axes) if axis > 0}
        is_step = any(sizes[n] == 1 for n in lengths)
        names = [*self.open_axes.values(), *self.open_values.values()]
        return [
            OpenAxis(size, name, CACHE_RANGES if is_step and n in lengths else RANGES)
            for n, (size, name) in enumerate(zip(sizes, names))
        ]

    def resized(self, arrivals: Arrivals, sizes: Sequence[int]) -> Arrivals:
        shapes = [list(shape) for shape, _ in arrivals]
        for (number, axis), size in zip(self.open_axes, sizes):
            shapes[number][axis] = size
        return tuple((tuple(shape), data) for shape, (_, data) in zip(shapes, arrivals))

    def views(self, arrivals: Arrivals, sizes: Sequence[int]) -> tuple[dict[str, View], dict[str, View]]:
        """With these sizes: the tensors that the program takes, and those whose values are known."""
        values = {number: self._values(arrivals, number) for number, _ in self.open_values}
        for (number, place), size in zip(self.open_values, sizes[len(self.open_axes) :]):
            values[number][place] = size
        inputs, known = {}, dict(self.known)
        for number, (name, (shape, data)) in enumerate(zip(self.types, self.resized(arrivals, sizes))):
            dtype, quant = self.types[name]
            if data is None:
                inputs[name] = fresh(shape, dtype, quant)
            elif number in values:
                known[name] = integers(values[number], shape, dtype)
            else:
                known[name] = constant(np.frombuffer(data, STORAGE[dtype]).reshape(shape), quant)
        return inputs, known

    def _values(self, arrivals: Arrivals, number: int) -> list[int]:
        dtype, _ = list(self.types.values())[number]
        return list(np.frombuffer(arrivals[number][1] or b"", STORAGE[dtype]).tolist())
