"""A plan for given input shapes: one native program, or a chain of them where a shape depends on data."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .._cpu.run.program import NativeProgram
from .._dtypes import Array
from .._ir.views import View
from .._tensors import Quant
from .graph import Node
from .memo import Memo


class Trim(NamedTuple):
    """A tensor of which only a part is used: along `axis`, as much as result number `result` says."""

    tensor: str
    axis: int
    result: int


@dataclass(frozen=True, eq=False)
class Segment:
    """The program takes arrays for `inputs`, then one from each allocator: `outputs`, then the counts."""

    program: NativeProgram
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    allocators: tuple[Callable[[], Array], ...]
    trims: tuple[Trim, ...]
    origins: tuple[tuple[Node, ...], ...]  # the nodes behind each of the program's launches
    memo: Memo
    rest: "Rest | None"

    def finish(self, results: list[Array]) -> dict[str, Array]:
        tensors = dict(zip(self.outputs, results))
        for tensor, axis, count in self.trims:
            kept = (*[slice(None)] * axis, slice(results[count].item()))
            tensors[tensor] = np.ascontiguousarray(tensors[tensor][kept])
        return tensors


@dataclass(frozen=True, eq=False)
class Rest:
    """The part of a graph that is still to be planned."""

    nodes: tuple[int, ...]
    wanted: tuple[str, ...]
    known: Mapping[str, View]  # tensors that earlier segments found to be constant
    types: Mapping[str, tuple[str, Quant | None]]  # tensors that arrive as arrays
    pinned: frozenset[str] = frozenset()  # those whose values, and not only shapes, decide the plan
