"""`out=` on a GPU: checked before anything is written, and written directly only where that is safe."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from ..._calls.overlap import refuse_self_overlap
from ..._critical import critical_section
from ..._cuda.device import Cuda
from ..._cuda.run.program import CardProgram
from ..._dtypes import itemsize
from ..._errors import ArgumentError, ArgumentTypeError
from ..._ir.views import View, fresh
from ..._plan.planner import Planner
from ..._tensors import TensorType
from .gpu_call import GpuCall
from .gpu_plan import placed
from .libraries import ArrayLayout, ArrayLibrary

Described = tuple[int, ArrayLayout]  # as `ArrayLibrary.describe` gives it


class _Extent(NamedTuple):
    """Of the arrays of one layout. `low` and `high` are bytes from the first element."""

    view: View
    before: int
    low: int
    high: int
    is_dense: bool


@lru_cache(maxsize=1024)
def _extent(library: ArrayLibrary, layout: ArrayLayout) -> _Extent:
    view, before = placed(library, "out", layout)
    item = itemsize(view.dtype) if view.size else 0
    spans = [stride * (size - 1) * item for size, stride in zip(view.shape, view.strides)]
    low = sum(span for span in spans if span < 0)
    return _Extent(view, before, low, low + sum(map(abs, spans)) + item, view.is_dense)


@lru_cache(maxsize=256)
@critical_section()
def copier(library: ArrayLibrary, layout: ArrayLayout, gathers: bool = False) -> CardProgram:
    """From a dense array to one of this layout, or if it `gathers` the other way."""
    own = _extent(library, layout).view
    source, target = (own, fresh(own.shape, own.dtype))[:: 1 if gathers else -1]
    planner = Planner({}, device := Cuda(library.card(layout[0])))
    planner.copy(source, target)
    return device.link(planner.launches, [source.buffer], [target.buffer])


def _may_overlap(library: ArrayLibrary, a: Described, b: Described) -> bool:
    first, second = _extent(library, a[1]), _extent(library, b[1])
    return max(a[0] + first.low, b[0] + second.low) < min(a[0] + first.high, b[0] + second.high)


def updated_inputs(
    library: ArrayLibrary, arrays: Mapping[int, Described], outs: Sequence[Described]
) -> tuple[tuple[int, int], ...]:
    """Each result whose `out` is an argument that shares memory with no other, and that one's number."""
    found = []
    for result, target in enumerate(outs):
        shared = [number for number, array in arrays.items() if _may_overlap(library, array, target)]
        if len(shared) == 1 and arrays[shared[0]] == target:
            found.append((result, shared[0]))
    return tuple(found)


def _check(target: _Extent, result: TensorType) -> None:
    view = target.view
    if not target.is_dense:
        refuse_self_overlap(view.shape, view.strides, 1)
    if view.dtype != result.dtype:
        raise ArgumentTypeError(f"out is {view.dtype}, but the result is {result.dtype}")
    if view.shape != result.shape:
        raise ArgumentError(f"out has shape {view.shape}, but the result has {result.shape}")


def run_into(
    call: GpuCall,
    arrays: list[Any],
    inputs: Sequence[Described],
    outs: list[Any],
    targets: Sequence[Described],
) -> None:
    library, plan, first = call.library, call.plan, (arrays + outs)[0]
    if len(outs) != len(call.results):
        raise ArgumentTypeError(f"out has {len(outs)} arrays, but there are {len(call.results)} results")
    extents = [_extent(library, layout) for _, layout in targets]
    for number, (out, target, extent) in enumerate(zip(outs, targets, extents)):
        library.check_writable(out)
        _check(extent, call.results[number])
        for earlier, other in zip(targets[:number], extents):
            # Strided arrays may interleave without sharing an element.
            is_certain = target == earlier or (extent.is_dense and other.is_dense)
            if is_certain and _may_overlap(library, target, earlier):
                raise ArgumentError("the arrays of out overlap each other")

    def is_direct(target: Described, extent: _Extent) -> bool:
        overlapping = (each for each in inputs if _may_overlap(library, each, target))
        is_safe = all(plan.is_one_pass and each == target for each in overlapping)
        return is_safe and extent.is_dense and not (extent.before or plan.can_fail)

    places = [address - extent.before for (address, _), extent in zip(targets, extents)]
    copies = {
        number: call.allocate(number, first)
        for number, pair in enumerate(zip(targets, extents))
        if not (number in plan.in_place or is_direct(*pair))
    }
    written = [library.address(copies[n]) if n in copies else place for n, place in enumerate(places)]
    stream = library.stream(call.device, arrays + outs)
    call.launch([address for address, _ in inputs], written, first, stream)
    for number in copies:
        copier(library, targets[number][1]).run([written[number], places[number]], 0, stream)
    library.hand_back(call.device, stream, arrays + outs)
    library.mark_written(outs)
