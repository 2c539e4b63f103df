"""A tensor whose axes have been matched with its pattern, so that subscripts give offsets."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from .._ir.signature import Tensor
from .._ir.views import View
from .patterns import Patterns, Places


class TensorAxis(NamedTuple):
    extent: int
    stride: int


@dataclass(frozen=True)
class Bound:
    view: View
    subscripts: tuple[tuple[TensorAxis, ...], ...]  # for each, a step for each axis of its group
    broadcasts: tuple[bool, ...]
    axes: tuple[str | int, ...] = ()
    ring: tuple[int, int] | None = None  # of a recurrence's state: the step's subscript, and steps kept

    @staticmethod
    def elementwise(view: View) -> "Bound":
        return Bound(view, (tuple(map(TensorAxis, view.shape, view.strides)),), (True,), ("*",))

    @staticmethod
    def matched(tensor: Tensor, view: View, order: Sequence[int], places: Places, known: Patterns) -> "Bound":
        """`places` count in `order`, the tensor's axes as the pattern has them."""
        assert not isinstance(tensor.dims, str)
        subscripts: list[tuple[TensorAxis, ...]] = []
        for dim, own in zip(tensor.dims, places):
            steps = tuple(TensorAxis(view.shape[order[place]], view.strides[order[place]]) for place in own)
            if len(dim.factors) == 1:
                subscripts.append(steps)
                continue
            factors = [known.of(factor) for factor in dim.factors]
            subscripts += [
                tuple(
                    TensorAxis(sizes[n], step.stride * math.prod(later[n] for later in factors[number + 1 :]))
                    for n, step in enumerate(steps)
                )
                for number, sizes in enumerate(factors)
            ]
        broadcasts = tuple(dim.broadcasts for dim in tensor.dims for _ in dim.factors)
        return Bound(view, tuple(subscripts), broadcasts, tensor.axes)

    def extent(self, subscript: int) -> int:
        return math.prod(step.extent for step in self.subscripts[subscript])

    def stride(self, subscript: int) -> int | None:
        """The stride of a row-major position in the subscript's group, if one stride will do."""
        steps = [step for step in self.subscripts[subscript] if step.extent != 1]
        if self.view.size and any(a.stride != b.extent * b.stride for a, b in zip(steps, steps[1:])):
            return None
        return steps[-1].stride if steps else 0

    def packed(self, view: View, order: Sequence[int]) -> "Bound":
        """The same subscripts on a dense buffer, in `order` from the slowest to the fastest."""
        subscripts, stride = list(self.subscripts), 1
        for number in reversed(order):
            steps = []
            for step in reversed(subscripts[number]):
                steps.append(TensorAxis(step.extent, stride))
                stride *= max(step.extent, 1)
            subscripts[number] = tuple(reversed(steps))
        return Bound(view, tuple(subscripts), self.broadcasts, self.axes).flattened()

    def moved_to(self, view: View) -> "Bound":
        """The same subscripts on a view that has one axis for each step."""
        steps = map(TensorAxis, view.shape, view.strides)
        subscripts = tuple(tuple(next(steps) for _ in group) for group in self.subscripts)
        return Bound(view, subscripts, self.broadcasts, self.axes)

    def flattened(self) -> "Bound":
        """With a view that has one axis for each step."""
        steps = [step for group in self.subscripts for step in group]
        shape, strides = tuple(step.extent for step in steps), tuple(step.stride for step in steps)
        view = View(self.view.buffer, self.view.dtype, shape, strides, self.view.offset, self.view.quant)
        return Bound(view, self.subscripts, self.broadcasts, self.axes)


@dataclass(frozen=True)
class BoundList:
    """Tensors end to end along one subscript."""

    members: tuple[Bound, ...]
    along: int
