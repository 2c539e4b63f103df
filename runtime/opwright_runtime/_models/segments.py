"""A plan for given input shapes: one native program, or a chain of them where a shape depends on data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

import numpy as np

from .._cpu.run.executable import Executable
from .._cpu.run.open_words import NO_BINDING, Binding
from .._dtypes import Array
from .._host.results import allocator
from .._ir.open_axes import Region
from .arrivals import Lengths, Rest
from .graph import Node

MOST_PLANS = 64


class ResultType(NamedTuple):
    shape: tuple[Any, ...]  # an open size is its source
    dtype: str


class Trim(NamedTuple):
    """A tensor of which only a part is used: along `axis`, as much as result number `result` says."""

    tensor: str
    axis: int
    result: int


@dataclass(frozen=True, eq=False)
class SegmentPlan:
    """The program takes arrays for `inputs`, then one for each of `results`: `outputs`, then the counts."""

    program: Executable
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    results: tuple[ResultType, ...]
    trims: tuple[Trim, ...]
    origins: tuple[tuple[Node, ...], ...]  # the nodes behind each of the program's launches
    rest: Rest | None
    sequences: Lengths  # their members are among the outputs
    has_loop: bool  # which the data may keep from ending
    region: Region = Region(0, (), is_open=False)

    def finish(self, results: list[Array]) -> dict[str, Array]:
        tensors = dict(zip(self.outputs, results))
        for tensor, axis, count in self.trims:
            kept = (*[slice(None)] * axis, slice(results[count].item()))
            tensors[tensor] = np.ascontiguousarray(tensors[tensor][kept])
        return tensors


class Segment(NamedTuple):
    """A plan at one set of sizes."""

    plan: SegmentPlan
    run: Callable[..., None]
    allocators: Sequence[Callable[[], Array]]
    binding: Binding = NO_BINDING

    @staticmethod
    def fixed(plan: SegmentPlan) -> "Segment":
        return Segment(plan, plan.program.run, [allocator(*each) for each in plan.results])


class OpenSegment:
    """A plan with open sizes, ready to be bound to any in its region."""

    def __init__(self, plan: SegmentPlan) -> None:
        self._plan, self._words = plan, len(plan.program.open_sizes)
        types = list(dict.fromkeys(plan.results))  # many results have one, as a decoder's caches do
        self._numbers = [types.index(each) for each in plan.results]
        self._types = [(len(shape), dtype) for shape, dtype in types]
        sizes = [size for shape, _ in types for size in shape]
        self._evaluate = plan.region.evaluator([*plan.program.open_sizes, *sizes])

    def at(self, axes: tuple[int, ...]) -> Segment | None:
        if (values := self._evaluate(*axes)) is None:
            return None
        binding, sizes = Binding(axes, values[: self._words]), iter(values[self._words :])
        allocators = [allocator(tuple(islice(sizes, rank)), dtype) for rank, dtype in self._types]
        run = partial(self._plan.program.run_at, binding)
        return Segment(self._plan, run, [allocators[number] for number in self._numbers], binding)
