"""One plan for the calls whose device arrays have one pattern, and sizes within one region."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import as_strided

from ..._calls.open_shapes import Pattern, layout_at, pattern_of
from ..._calls.prepared import Prepared
from ..._critical import critical_section
from ..._cuda.device import Cuda
from ..._cuda.frames.launch import ALIGNMENT
from ..._cuda.run.card import Card
from ..._cuda.run.program import CardProgram
from ..._cuda.schedules.encoding import QUANTISED
from ..._dtypes import UNQUANTIZED, Array, itemsize
from ..._errors import ArgumentError, ArgumentTypeError, UnsupportedError
from ..._ir.open_axes import OpenAxis, Region, planned
from ..._ir.signature import Tensor
from ..._ir.sizes import sameness
from ..._ir.views import Buffer, View, constant
from ..._plan.updates import NotInPlace
from .libraries import ArrayLayout, ArrayLibrary

if TYPE_CHECKING:
    from ..._calls.op import Op


class Placed(NamedTuple):
    view: View
    before: int  # the bytes from the start of its buffer to its first element


def placed(library: ArrayLibrary, name: str, layout: ArrayLayout) -> Placed:
    _, misalignment, kind, shape, strides = layout
    dtype = library.dtype_name(kind)
    if dtype not in UNQUANTIZED:
        raise ArgumentTypeError(
            f"{name} is {dtype}, which has no CUDA kernels; convert it to float16 or float32"
        )
    item = itemsize(dtype)
    if library.strides_count_bytes:
        if any(count % item for count in (misalignment, *strides)):
            raise ArgumentError(f"the elements of {name} are not aligned; pass a copy")
        strides = [stride // item for stride in strides]
    return _laid_out(dtype, tuple(shape), tuple(strides), misalignment)


def _laid_out(dtype: str, shape: tuple[int, ...], strides: tuple[int, ...], misalignment: int) -> Placed:
    item = itemsize(dtype)
    spans = [stride * (size - 1) for size, stride in zip(shape, strides)] if math.prod(shape) else []
    before = -sum(span for span in spans if span < 0) * item
    before += (misalignment - before) % ALIGNMENT
    elements_onwards = sum(span for span in spans if span > 0) + 1 if math.prod(shape) else 0
    return Placed(
        View(Buffer(before + elements_onwards * item), dtype, shape, strides, before // item), before
    )


def open_pattern(views: Sequence[View]) -> tuple[Pattern, tuple[int, ...]] | None:
    """As for arrays on the host. None where a first element's place would depend on the sizes."""
    if any(not view.size or min(view.strides, default=0) < 0 for view in views):
        return None
    return pattern_of([as_strided(np.empty(1, np.uint8), view.shape, view.strides) for view in views])


def on_the_host(name: str) -> ArgumentError:
    return ArgumentError(f"{name} is on the CPU, but other arrays are on a GPU; move them all to one device")


class Arguments(NamedTuple):
    """Those that are not `on_card` are constants of the plan."""

    given: Sequence[tuple[Tensor, Any]]
    on_card: Mapping[int, Placed]
    read: Mapping[int, Array]  # the values of some of those on the card
    attrs: Mapping[str, Any]
    updated: Mapping[int, int]  # by result, the argument that is given as its `out`


class GpuPlan(Prepared):
    region: Region

    def __init__(self, op: "Op", card: Card, arguments: Arguments) -> None:
        given, on_card, read, attrs, updated = arguments
        on_host = {n: constant(np.array(v)) for n, (_, v) in enumerate(given) if isinstance(v, np.ndarray)}
        known = (
            {n: each.view for n, each in on_card.items()}
            | on_host
            | {n: constant(v) for n, v in read.items()}
        )
        views = [(tensor, known.get(n, value)) for n, (tensor, value) in enumerate(given)]
        taken = [number for number in on_card if number not in read]
        super().__init__(op, Cuda(card), views, taken, attrs, None, updated)
        # A run is given every device array, even one that the plan has read.
        self._card, self.views = card, [each.view for each in on_card.values()]
        self.aliases = self.aliases and taken[0] == min(on_card) and self.views[0].is_dense
        if any(view.quant for view in self.results):
            raise UnsupportedError(QUANTISED)
        loaded = {view.buffer for launch in self.launches for view in launch.reads}
        for number, view in on_host.items():
            if view.ndim and view.buffer in loaded:
                raise on_the_host(given[number][0].name)

    @cached_property
    def shapes_at(self) -> Callable[..., Any]:
        """From the open sizes to the results' shapes, or to None if the plan does not serve them."""
        sizes = ("".join(f"{size}, " for size in sameness(*view.shape)) for view in self.results)
        return self.region.evaluator([f"({each})" for each in sizes])

    def program_at(self, sizes: Sequence[int]) -> CardProgram:
        program, evaluate = self._linked
        return program.at(evaluate(*sizes))

    @cached_property
    @critical_section()
    def _linked(self) -> tuple[CardProgram, Callable[..., Any]]:
        buffers = [view.buffer for view in (*self.views, *self.results)]
        program = CardProgram(
            self._card, self.launches, buffers, [self.results[n].buffer for n in self.in_place]
        )
        return program, self.region.evaluator(program.open_sizes)


@critical_section()
def planned_on(
    op: "Op", card: Card, arguments: Arguments, opened: tuple[Pattern, tuple[int, ...]] | None
) -> GpuPlan:
    """With as many of the sizes open as can be."""
    pattern, sizes = opened or ((), ())

    def plan(open_sizes: Sequence[int]) -> GpuPlan:
        on_card = dict(arguments.on_card)
        for (number, (view, before)), (named, steps) in zip(arguments.on_card.items(), pattern):
            on_card[number] = _laid_out(view.dtype, *layout_at(named, steps, 1, open_sizes), before)
        try:
            return GpuPlan(op, card, arguments._replace(on_card=on_card))
        except NotInPlace:
            return GpuPlan(op, card, arguments._replace(on_card=on_card, updated={}))

    found, region = planned([OpenAxis(size, size, ranges=()) for size in sizes], plan)
    found.region = region
    return found
