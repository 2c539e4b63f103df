"""The arrays that reach a segment, and which of their sizes and values its plan may leave open."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from .._dtypes import STORAGE
from .._ir.open_axes import CACHE_RANGES, RANGES, OpenAxis
from .._ir.views import View, constant, fresh, integers
from .._tensors import Quant

# For each tensor that arrives as an array: its shape, and its bytes if they decide the plan.
Arrivals = tuple[tuple[tuple[int, ...], bytes | None], ...]
# By a tensor's number and an axis or element of it, a name. Those of one name are expected to be equal.
Names = Mapping[tuple[int, int], Hashable]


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
