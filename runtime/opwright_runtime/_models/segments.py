"""A plan for given input shapes: one native program, or a chain of them where a shape depends on data."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import NamedTuple

import numpy as np

from .._cpu.run.open_words import NO_BINDING, Binding
from .._cpu.run.program import NativeProgram
from .._dtypes import Array
from .._host.results import allocator
from .._ir.open_axes import Region
from .._ir.sizes import sameness
from .._ir.views import View
from .._plan.memo import Memo
from .arrivals import Rest
from .graph import Node


class Trim(NamedTuple):
    """A tensor of which only a part is used: along `axis`, as much as result number `result` says."""

    tensor: str
    axis: int
    result: int


@dataclass(frozen=True, eq=False)
class SegmentPlan:
    """The program takes arrays for `inputs`, then one for each of `results`: `outputs`, then the counts."""

    program: NativeProgram
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    results: tuple[View, ...]
    trims: tuple[Trim, ...]
    origins: tuple[tuple[Node, ...], ...]  # the nodes behind each of the program's launches
    memo: Memo
    rest: Rest | None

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
        return Segment(plan, plan.program.run, [allocator(view.shape, view.dtype) for view in plan.results])


class OpenSegment:
    """A plan with open sizes, and the region of sizes that it serves."""

    def __init__(self, plan: SegmentPlan, region: Region) -> None:
        self._plan, self._words = plan, len(plan.program.open_words.sizes)
        types = {(sameness(*view.shape), view.dtype): view for view in plan.results}
        # Many results have one type, as a decoder's caches do.
        self._numbers = [list(types).index((sameness(*view.shape), view.dtype)) for view in plan.results]
        self._types = [(view.ndim, view.dtype) for view in types.values()]
        sizes = [size for view in types.values() for size in view.shape]
        self._evaluate = region.evaluator([*plan.program.open_words.sizes, *sizes])

    def at(self, axes: tuple[int, ...]) -> Segment | None:
        if (values := self._evaluate(*axes)) is None:
            return None
        binding, sizes = Binding(axes, values[: self._words]), iter(values[self._words :])
        allocators = [allocator(tuple(islice(sizes, rank)), dtype) for rank, dtype in self._types]
        run = partial(self._plan.program.run_at, binding)
        return Segment(self._plan, run, [allocators[number] for number in self._numbers], binding)
